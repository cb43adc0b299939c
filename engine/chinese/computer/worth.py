"""Rough worths, in points against one opponent, of what the rules do not price."""

from bisect import bisect
from functools import cache

from engine.chinese.board import MIDDLE
from engine.chinese.computer.stacks import Stacks
from engine.chinese.hands import Category, Strength, least
from engine.chinese.rules import BEST_LOW, NOT_LOW, Rules
from engine.chinese.views import SeatView

_Curve = tuple[tuple[Strength, float], ...]


def _curve(*points: tuple[Category, str, float]) -> _Curve:
    inner = ((least(category, ranks), chance) for category, ranks, chance in points)
    return ((0, 0.0), *inner, (least("royal_flush", "AA"), 1.0))


# How often a row beats the same row of a well-set hand of thirteen cards.
_CHANCES = (
    _curve(
        ("high_card", "Q", 0.07),
        ("high_card", "A", 0.22),
        ("high_card", "AK", 0.38),
        ("pair", "", 0.52),
        ("pair", "88", 0.71),
        ("trips", "", 0.99),
    ),
    _curve(
        ("pair", "", 0.03),
        ("pair", "99", 0.16),
        ("two_pair", "", 0.48),
        ("trips", "", 0.68),
        ("straight", "", 0.78),
        ("flush", "", 0.91),
        ("full_house", "", 0.99),
    ),
    _curve(
        ("two_pair", "", 0.02),
        ("trips", "", 0.16),
        ("straight", "", 0.18),
        ("flush", "", 0.34),
        ("flush", "A", 0.50),
        ("full_house", "", 0.65),
        ("quads", "", 0.95),
    ),
)
_LOW_CHANCES = ((0, 1.0), (BEST_LOW, 1.0), (NOT_LOW, 0.0), (least("royal_flush", "AA"), 0.0))
_ROW_SWING = 3  # from losing a row to winning it, with its share in scoops

# What a fantasy hand of each size gains on an ordinary one, with royalties and without.
_FANTASY = {0: (0, 0), 13: (8, 3), 14: (8, 3), 15: (12, 4), 16: (16, 4.5), 17: (20, 5)}
_STAYS = {15: 0.2, 16: 0.3, 17: 0.45}  # about how often the larger hands earn another


def _hand_worth(rules: Rules, size: int) -> float:
    return _FANTASY[size][not rules.royalties]


def fantasy_worth(rules: Rules, size: int) -> float:
    """Of a fantasy hand, with the extra cards that a repeat of it would keep."""
    worth = _hand_worth(rules, size)
    if size in _STAYS and rules.fantasy_repeat == "same":
        return worth + _STAYS[size] * (worth - _hand_worth(rules, rules.fantasy_sizes[0]))
    return worth


def stay_worth(view: SeatView) -> float:
    """Of another fantasy hand after the one that a seat is setting."""
    rules, stacks = view.public.rules, Stacks.of(view)
    if not rules.may_stay(view.streak):
        return 0
    size = rules.repeat_size(view.public.fantasy[view.seat])
    worth = fantasy_worth(rules, size) if rules.may_stay(view.streak + 1) else _hand_worth(rules, size)
    return stacks.fantasy_worth(worth) if stacks else worth


@cache
def win_chance(row: int, value: Strength, low_middle: bool) -> float:
    curve = _LOW_CHANCES if low_middle and row == MIDDLE else _CHANCES[row]
    above = bisect(curve, value, key=lambda point: point[0])
    (low, below_chance), (high, above_chance) = curve[above - 1], curve[above]
    return below_chance + (above_chance - below_chance) * (value - low) / (high - low)


def row_worth(rules: Rules, row: int, value: Strength) -> float:
    """A finished row of a legal board: its royalties and its chance to win."""
    return rules.royalty(row, value) + _ROW_SWING * win_chance(row, value, rules.low_middle)
