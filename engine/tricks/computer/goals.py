"""What a search plays for: one number for each world's finished deal."""

from collections.abc import Callable
from functools import lru_cache
from math import sqrt
from typing import TypeAlias

import numpy as np

from engine.arrays import Array
from engine.tricks.computer.aims import scatter
from engine.tricks.computer.position import Position
from engine.tricks.computer.stakes import Stakes
from engine.tricks.rules import Kind, TrickRules, has_bids
from engine.tricks.views import SeatView

Goal: TypeAlias = Callable[[Position], Array]

_POINTS = 0.3  # how much points count beside the chance of first place, in a level game
_GUMBEL = 0.78  # the softmax's temperature that stands for a standard deviation of one


def weighed(view: SeatView, spite: list[float]) -> Goal:
    """Our side's points, less so much of each other seat's."""
    side, stakes = view.public.sheet.side_of(view.seat), Stakes(view.public)
    weights = np.array([1 if seat in side else -each for seat, each in enumerate(spite)])
    return lambda end: np.einsum("s,sw->w", weights, stakes.gains(end))


def points(view: SeatView) -> Goal:
    """Our own; in pairs, our side's lead."""
    return weighed(view, [bool(view.public.rules.sides)] * view.public.cloth.players)


def first_place(view: SeatView) -> Goal:
    """The chance to win the game. Points count a little too, and alone where that chance hardly moves.

    Early on this is the lead over the other seats' mean. Later it turns against whoever is near us at
    the top, takes risks from behind, and avoids them from ahead.
    """
    public, stakes = view.public, Stakes(view.public)
    sides, ours = public.sheet.contenders, public.sheet.contenders.index(public.sheet.side_of(view.seat))
    membership = np.array([[seat in side for seat in range(public.cloth.players)] for side in sides], float)
    totals = np.einsum("cs,s->c", membership, public.sheet.totals)[:, None]
    plans = public.rules.schedule(public.cloth.players)[public.number - 1 :]
    this, *later = (
        len(sides[0]) * _variance(public.rules, plan.kind, plan.cards, public.cloth.players) for plan in plans
    )
    temperature = _GUMBEL * sqrt(sum(later)) + 0.01
    level = 1 / len(sides)
    in_points = _GUMBEL * sqrt(this + sum(later)) / (level * (1 - level))

    def goal(end: Position) -> Array:
        gains = np.einsum("cs,sw->cw", membership, stakes.gains(end))
        odds = np.exp((totals + gains - (totals + gains).max(axis=0)) / temperature)
        lead = gains[ours] - (gains.sum(axis=0) - gains[ours]) / (len(sides) - 1) ** 2
        value: Array = in_points * odds[ours] / odds.sum(axis=0) + _POINTS * lead
        return value

    return goal


@lru_cache(maxsize=1024)
def _variance(rules: TrickRules, kind: Kind, cards: int, players: int) -> float:
    """Of a seat's points in a deal to come, if three bids in five are made and the rest missed by one."""
    results, chances = [], []
    for taken, chance in enumerate(scatter(cards, cards / players, 2)):
        for miss, share in ((0, 0.6), (-1, 0.2), (1, 0.2)):
            bid = min(max(taken + miss, 0), cards) if has_bids(kind) else None
            results.append(rules.points(kind, cards, bid, taken))
            chances.append(chance * share)
    return float(np.cov(results, aweights=chances, ddof=0))
