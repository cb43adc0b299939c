"""Boards as NumPy arrays, so that thousands can be grown and judged at once.

A card is its index in the deck. A row is one code, for its ranks and for whether it is still of one suit.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations, combinations_with_replacement
from typing import Self

import numpy as np

from engine.arrays import Array
from engine.cards import DECK_52, RANKS, SUITS, Card
from engine.chinese.board import ROW_SIZES, Board
from engine.chinese.hands import strength_of_ranks

EMPTY, MIXED = len(SUITS), len(SUITS) + 1  # the states of a row besides being all of one suit
_SUIT_STATES = 8

_RANK_SETS = [ranks for size in range(6) for ranks in combinations_with_replacement(sorted(RANKS), size)]
COUNTS = np.array([[ranks.count(rank) for rank in RANKS] for ranks in _RANK_SETS], dtype=np.int8)
SIZES = COUNTS.sum(axis=1)


def _rank_steps() -> Array:
    """The set of ranks that each set becomes with one more. Where there is none, the result goes unused."""
    digits = 8 ** np.arange(len(RANKS), dtype=np.int64)
    keys = COUNTS @ digits
    order = np.argsort(keys)
    return order[np.searchsorted(keys[order], keys[:, None] + digits) % len(keys)].astype(np.int32)


def _strengths() -> Array:
    plain, suited = [], []
    for ranks in _RANK_SETS:
        kinds = len(set(ranks))
        plain.append(0 if len(ranks) == 5 and kinds == 1 else strength_of_ranks("".join(ranks), False))
        suited.append(strength_of_ranks("".join(ranks), True) if kinds == 5 else plain[-1])
    return np.array([suited if state < EMPTY else plain for state in range(_SUIT_STATES)]).T.ravel()


_RANK_STEPS = _rank_steps()
_SUIT_STEPS = np.array(
    [[suit if state in (suit, EMPTY) else MIXED for suit in range(len(SUITS))] for state in range(MIXED + 1)],
    dtype=np.int32,
)
# Every strength in ascending order, and for each code its grade: its place among them.
STRENGTHS, GRADES = np.unique(_strengths(), return_inverse=True)
_CARD_COUNTS = np.array(
    [[card[0] == rank for rank in RANKS] + [card[1] == suit for suit in SUITS] for card in DECK_52],
    dtype=np.float32,
)


def split(codes: Array) -> tuple[Array, Array]:
    """A row's index into `COUNTS`, and its suit state."""
    return codes // _SUIT_STATES, codes & _SUIT_STATES - 1


def numbered(cards: Iterable[Card]) -> Array:
    return np.array([DECK_52.index(card) for card in cards], dtype=np.int32)


def coded(board: Board) -> Array:
    codes = np.full(len(ROW_SIZES), EMPTY, dtype=np.int32)
    for row, cards in enumerate(board.rows):
        for card in numbered(cards):
            codes[row] = _with_card(codes[row], card)
    return codes


def counted(cards: Array) -> Array:
    """How many of each rank, then of each suit, along the last axis."""
    counts: Array = _CARD_COUNTS[cards].sum(axis=-2)
    return counts


def _with_card(codes: Array, cards: Array) -> Array:
    ranks, suits = split(codes)
    grown: Array = (
        _RANK_STEPS[ranks, cards % len(RANKS)] * _SUIT_STATES + _SUIT_STEPS[suits, cards // len(RANKS)]
    )
    return grown


@cache
def _ways(dealt: int, placed: int) -> tuple[list[tuple[int, ...]], Array]:
    """The parts of a hand that a row may take, and each placement as the parts that its three rows take."""
    parts = [part for size in range(placed + 1) for part in combinations(range(dealt), size)]
    placements = Board().placements(DECK_52[:dealt], placed)
    ways = [[parts.index(tuple(numbered(row))) for row in added.rows] for added in placements]
    return parts, np.array(ways)


@dataclass(frozen=True)
class Choices:
    """Every placement open to each of many boards. Placements share rows, so rows are kept apart."""

    rows: Array  # [board, row, part of the hand]: the code that the row would have
    ways: Array  # [placement, row]: the part that it takes
    allowed: Array  # [board, placement]
    parts: list[tuple[int, ...]]

    @classmethod
    def of(cls, boards: Array, hands: Array, placed: int) -> Self:
        parts, ways = _ways(hands.shape[1], placed)
        grown = {parts[0]: boards}
        for part in parts[1:]:
            grown[part] = _with_card(grown[part[:-1]], hands[:, part[-1], None])
        room = np.array(ROW_SIZES) - SIZES[split(boards)[0]]
        taken = np.array([len(part) for part in parts])[ways]
        allowed = np.logical_and.reduce([taken[:, row] <= room[:, row, None] for row in range(3)])
        return cls(np.stack(list(grown.values()), axis=-1), ways, allowed, parts)

    def boards(self, board: Array, placement: Array) -> Array:
        found: Array = self.rows[board[:, None], np.arange(3), self.ways[placement]]
        return found

    def added(self, placement: int, hand: tuple[Card, ...]) -> Board:
        return Board(*(tuple(hand[index] for index in self.parts[part]) for part in self.ways[placement]))
