"""Whether a move was a mistake, for all that its seat could see."""

from itertools import islice
from random import Random
from statistics import fmean

from engine.game import Better, Move
from engine.tricks.computer import normal
from engine.tricks.computer.position import Position
from engine.tricks.computer.race import race
from engine.tricks.computer.stakes import Stakes
from engine.tricks.computer.strong import runner_for, runners
from engine.tricks.computer.worlds import worlds
from engine.tricks.views import SeatView

_DEALS = 240
_ERRORS = 3.0  # standard errors
_LEAST_LOSS = 0.05  # of what a made bid of one pays; the play-outs cannot be trusted with less


def judge(view: SeatView, played: Move, rng: Random) -> Better | None:
    root, stakes = Position.seen_in(view), Stakes(view)
    deals = worlds(view, root, rng)
    others = [each for each in runners(view, root, normal.move(view)) if each.move != played]
    best = race(root, [runner_for(view, played), *others], deals, stakes.value, lambda: False).move
    if best == played:
        return None
    # The best of several flatters itself on the deals that chose it, so the gap is measured on new ones.
    ours, theirs = runner_for(view, played), runner_for(view, best)
    for hands in islice(deals, _DEALS):
        ours.run(root, hands, stakes.value)
        theirs.run(root, hands, stakes.value)
    own = Stakes(view, has_spite=False).value
    loss = fmean(map(own, theirs.ends)) - fmean(map(own, ours.ends))
    least = _LEAST_LOSS * abs(view.public.rules.points("plain", 2, 1, 1))
    return Better(best, loss) if loss > least and ours.trails(theirs, _ERRORS) else None
