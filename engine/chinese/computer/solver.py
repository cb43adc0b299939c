"""The exact best setting of a fantasy or closed hand."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from engine.cards import Card, rank_of
from engine.chinese.board import BOTTOM, MIDDLE, ROW_SIZES, TOP, Board
from engine.chinese.computer.worth import row_worth, win_chance
from engine.chinese.hands import Strength, strength
from engine.chinese.rules import NOT_LOW, Rules
from engine.chinese.showdown import SPECIAL_POINTS

_TIE_BREAK = 0.1  # small enough that three won rows never outweigh a point of royalties


class _Choice(NamedTuple):
    """Cards that could fill a row."""

    worth: float
    stay: float  # the worth of staying, if this row earns it
    strength: Strength
    mask: int  # a bit for each card of the hand
    cards: tuple[Card, ...]


def solve(rules: Rules, hand: Sequence[Card], *, stay: float) -> Board | None:
    """The legal board with the most royalties plus `stay` if it stays, then the best chances in its rows.

    In the closed game, or without royalties, those chances count at their full worth. None if every setting
    fouls, as it may in Pineapple 2-7.
    """
    cards = sorted(hand, key=rank_of, reverse=True)
    subsets = {size: _subsets(cards, size) for size in set(ROW_SIZES)}
    tops, middles, bottoms = (
        sorted(
            (
                _Choice(setting_worth(rules, row, value), stay * rules.stays(row, value), value, mask, chosen)
                for value, mask, chosen in subsets[ROW_SIZES[row]]
                if not (row == MIDDLE and rules.low_middle and value >= NOT_LOW)
            ),
            key=lambda choice: choice.worth,
            reverse=True,
        )
        for row in (TOP, MIDDLE, BOTTOM)
    )
    moons = [bottom for bottom in bottoms if rules.shoots_moon(bottom.strength)]
    moon, _ = _search(rules, tops, middles, moons)
    usual, worth = _search(rules, tops, middles, bottoms)
    return moon if moon and worth < SPECIAL_POINTS["moon"] else usual


def setting_worth(rules: Rules, row: int, value: Strength) -> float:
    if rules.closed or not rules.royalties:
        return row_worth(rules, row, value)
    return rules.royalty(row, value) + _TIE_BREAK * win_chance(row, value, rules.low_middle)


def _subsets(cards: Sequence[Card], size: int) -> list[tuple[Strength, int, tuple[Card, ...]]]:
    masks = map(sum, combinations([1 << index for index in range(len(cards))], size))
    return [
        (strength(chosen), mask, chosen)
        for mask, chosen in zip(masks, combinations(cards, size), strict=True)
    ]


def _search(
    rules: Rules, tops: list[_Choice], middles: list[_Choice], bottoms: list[_Choice]
) -> tuple[Board | None, float]:
    """Branch and bound. Rows come best first, and a better row never earns less of a stay."""
    best, best_worth, low = None, -1.0, rules.low_middle
    for bottom in bottoms:
        beside = _first(tops, bottom.mask, bottom.strength)
        if beside is None:
            continue
        for middle in middles:
            below, stay = bottom.worth + middle.worth, max(bottom.stay, middle.stay)
            if below + beside.worth + max(stay, beside.stay) <= best_worth:
                break
            if middle.mask & bottom.mask or (middle.strength > bottom.strength and not low):
                continue
            top = _first(tops, bottom.mask | middle.mask, bottom.strength if low else middle.strength)
            if top and (worth := below + top.worth + max(stay, top.stay)) > best_worth:
                best, best_worth = Board(top.cards, middle.cards, bottom.cards), worth
    return best, best_worth


def _first(tops: list[_Choice], used: int, ceiling: Strength) -> _Choice | None:
    for top in tops:
        if not top.mask & used and top.strength <= ceiling:
            return top
    return None
