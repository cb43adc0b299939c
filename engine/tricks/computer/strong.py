"""The `strong` player: tries each move in worlds that fit what it has seen, and plays for first place."""

from collections.abc import Callable, Sequence
from random import Random

from engine.game import Advice, Move
from engine.tricks.computer import endings, goals, normal
from engine.tricks.computer.hints import explained
from engine.tricks.computer.position import Position
from engine.tricks.computer.race import race
from engine.tricks.computer.reading import Beliefs
from engine.tricks.computer.runners import worth_trying
from engine.tricks.views import SeatView

_LAPS = 4
_LAP_EFFORT = 450_000  # in cards looked at
_LAP_EFFORT_IN_A_PULKA = 340_000  # settling the premias takes the rest
_FEWEST_WORLDS, _MOST_WORLDS = 16, 600  # in a lap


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
    laps_run, lap_effort = 0, _LAP_EFFORT_IN_A_PULKA if root.rules.laws.pulkas else _LAP_EFFORT

    def next_lap(runners: int) -> Position | None:
        nonlocal laps_run
        if laps_run == _LAPS or (laps_run and hurry()):
            return None
        laps_run += 1
        effort = beliefs.effort + runners * root.players * root.left * (root.left + 8) // 2
        return beliefs.draw(min(max(lap_effort // effort, _FEWEST_WORLDS), _MOST_WORLDS), rng)

    best = race(view, moves, next_lap, goal)
    return explained(view, best.move, Position.joined(best.ends))
