"""The `strong` player: tries each move in worlds that fit what it has seen, and plays for first place."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from engine.game import Advice, Move
from engine.tricks.computer import endings, goals, network, normal
from engine.tricks.computer.hints import explained
from engine.tricks.computer.position import Position
from engine.tricks.computer.race import race
from engine.tricks.computer.reading import Beliefs
from engine.tricks.computer.runners import worth_trying
from engine.tricks.views import SeatView

_FEWEST_WORLDS = 16  # in a lap


class _Budget(NamedTuple):
    """About a quarter of a second's work."""

    laps: int
    effort: int  # a lap, in cards looked at
    most_worlds: int  # in a lap


_USUAL = _Budget(4, 450_000, 600)
_IN_A_PULKA = _Budget(4, 340_000, 600)  # settling the premias takes the rest
_BY_NETWORK = _Budget(2, 115_000, 250)


def advise(view: SeatView, rng: Random, hurry: Callable[[], bool]) -> Advice:
    if hurry():
        return Advice(normal.move(view))
    root = Position.seen_in(view)
    return search(view, root, worth_trying(view, root), Beliefs(view, root), rng, hurry)


def search(
    view: SeatView,
    root: Position,
    moves: Sequence[Move],
    beliefs: Beliefs,
    rng: Random,
    hurry: Callable[[], bool],
) -> Advice:
    """The first of the moves stands unless another is shown to be better."""
    goal = goals.first_place(view)
    if every_world := beliefs.all(endings.most_worlds(view, root)):
        move, ends = endings.solve(view, moves, *every_world, goal)
        return explained(view, move, ends, chances=every_world[1])
    budget = _BY_NETWORK if network.knows(root) else _IN_A_PULKA if root.rules.laws.pulkas else _USUAL
    laps_run = 0

    def next_lap(runners: int) -> Position | None:
        nonlocal laps_run
        if laps_run == budget.laps or (laps_run and hurry()):
            return None
        laps_run += 1
        effort = beliefs.effort + runners * root.players * root.left * (root.left + 8) // 2
        return beliefs.draw(min(max(budget.effort // effort, _FEWEST_WORLDS), budget.most_worlds), rng)

    best = race(view, moves, next_lap, goal)
    return explained(view, best.move, Position.joined(best.ends))
