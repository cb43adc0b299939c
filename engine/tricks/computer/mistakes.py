"""Whether a move was a mistake, for all that its seat could see."""

from random import Random

from engine.game import Better, Move
from engine.tricks.computer import goals
from engine.tricks.computer.position import Position
from engine.tricks.computer.race import Runner, race, run_lap
from engine.tricks.computer.reading import Beliefs
from engine.tricks.computer.runners import worth_trying
from engine.tricks.views import SeatView

_CHOOSING_WORLDS, _MEASURING_WORLDS = 200, 400
_ERRORS = 3.0  # standard errors
_LEAST_LOSS = 0.05  # of what a made bid of one pays; the play-outs cannot be trusted with less


def judge(view: SeatView, played: Move, rng: Random) -> Better | None:
    """A mistake costs both points and chances of first place: to give up one for the other is none."""
    root, goal = Position.seen_in(view), goals.first_place(view)
    beliefs, moves = Beliefs(view, root), list(dict.fromkeys([played, *worth_trying(view, root)]))
    laps = iter([beliefs.draw(_CHOOSING_WORLDS, rng)])
    points = goals.points(view)
    best = race(view, moves, lambda _: next(laps, None), lambda end: goal(end) + points(end)).move
    if best == played:
        return None
    # The best of several flatters itself in the worlds that chose it, so the gap is measured in new ones.
    ours, theirs = Runner(played), Runner(best)
    run_lap(view, [ours, theirs], beliefs.draw(_MEASURING_WORLDS, rng), goal)
    loss = float((points(theirs.ends[0]) - points(ours.ends[0])).mean())
    least = _LEAST_LOSS * abs(view.public.rules.points("plain", 2, 1, 1))
    return Better(best, loss) if loss > least and ours.trails(theirs, _ERRORS) else None
