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


class _Lap(NamedTuple):
    effort: int  # in cards looked at
    most_worlds: int


# Each is about a quarter of a second's work.
_USUAL = [_Lap(450_000, 600)] * 4
_IN_A_PULKA = [_Lap(340_000, 600)] * 4  # settling the premias takes the rest
_BY_NETWORK = [_Lap(65_000, 100), _Lap(175_000, 500)]  # a lap is dear to start, and the first settles most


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
    laps = _BY_NETWORK if network.knows(root) else _IN_A_PULKA if root.rules.laws.pulkas else _USUAL
    laps_run = 0

    def next_lap(runners: int) -> Position | None:
        nonlocal laps_run
        if laps_run == len(laps) or (laps_run and hurry()):
            return None
        lap = laps[laps_run]
        laps_run += 1
        effort = beliefs.effort + runners * root.players * root.left * (root.left + 8) // 2
        return beliefs.draw(min(max(lap.effort // effort, _FEWEST_WORLDS), lap.most_worlds), rng)

    best = race(view, moves, next_lap, goal)
    return explained(view, best.move, Position.joined(best.ends))
