"""Whether a move was a mistake, for all that its seat could see."""

from copy import copy
from random import Random

from engine.game import Better, Move
from engine.tricks.computer import goals
from engine.tricks.computer.position import Position
from engine.tricks.computer.prospects import prospects
from engine.tricks.computer.race import race
from engine.tricks.computer.reading import Beliefs
from engine.tricks.computer.runners import worth_trying
from engine.tricks.views import SeatView

_WORLDS = 200


def judge(view: SeatView, played: Move, rng: Random) -> Better | None:
    # The best of several flatters itself in the worlds that chose it, so `rng` is kept for measuring it.
    choosing = Random(copy(rng).getrandbits(64))
    root, goal, points = Position.seen_in(view), goals.first_place(view), goals.points(view)
    moves = list(dict.fromkeys([played, *worth_trying(view, root)]))
    laps = iter([Beliefs(view, root).draw(_WORLDS, choosing)])
    best = race(view, moves, lambda _: next(laps, None), lambda end: goal(end) + points(end)).move
    if best == played:
        return None
    _, ours = prospects(view, [best, played], rng)
    return Better(best, ours.loss) if ours.is_mistake else None
