"""Poker hands on one scale, whether a row holds three cards, five, or is still being built."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Literal, Self, TypeAlias, get_args

from engine.cards import RANKS, Card, rank_of

Category: TypeAlias = Literal[
    "high_card",
    "pair",
    "two_pair",
    "trips",
    "straight",
    "flush",
    "full_house",
    "quads",
    "straight_flush",
    "royal_flush",
]
CATEGORIES: tuple[Category, ...] = get_args(Category)

# Six hex digits: the category, then the ranks from the most telling down. A missing card is 0: lowest.
Strength: TypeAlias = int

_SHAPES: dict[tuple[int, ...], Category] = {
    (): "high_card",
    (2,): "pair",
    (2, 2): "two_pair",
    (3,): "trips",
    (3, 2): "full_house",
    (4,): "quads",
}
STRAIGHTS = tuple(("A" + RANKS)[low : low + 5] for low in range(10))
_DIGITS = "-A" + RANKS  # the ace of A-2-3-4-5 counts as 1


def strength(cards: Sequence[Card]) -> Strength:
    """The greater of two strengths wins; suits never break a tie."""
    flush = len(cards) == 5 and cards[0][1] == cards[1][1] == cards[2][1] == cards[3][1] == cards[4][1]
    return strength_of_ranks("".join(sorted([card[0] for card in cards])), flush)


@cache
def strength_of_ranks(letters: str, flush: bool = False) -> Strength:
    """The lookup. It fills as hands are met, and stays small as long as `letters` come sorted."""
    groups = sorted({(letters.count(letter), rank_of(letter)) for letter in letters}, reverse=True)
    ranks = [rank for count, rank in groups for _ in range(count)]
    category = _SHAPES[tuple(count for count, _ in groups if count > 1)]
    if ranks == [14, 5, 4, 3, 2]:
        ranks = [5, 4, 3, 2, 1]
    if len(groups) == 5 and ranks[0] - ranks[4] == 4:
        category = "straight" if not flush else "royal_flush" if ranks[0] == 14 else "straight_flush"
    elif flush:
        category = "flush"
    return _pack(category, ranks)


def least(category: Category, letters: str = "") -> Strength:
    """A bar that hands reach from these ranks up: `least("pair", "QQ")`."""
    return _pack(category, [rank_of(letter) for letter in letters])


def _pack(category: Category, ranks: Sequence[int]) -> Strength:
    return CATEGORIES.index(category) << 20 | sum(rank << 16 - 4 * place for place, rank in enumerate(ranks))


def category_of(value: Strength) -> Category:
    return CATEGORIES[value >> 20]


def lead_rank(value: Strength) -> int:
    """The rank that a hand is named for: its pair, its trips, or else its highest card."""
    return value >> 16 & 15


@dataclass(frozen=True)
class Hand:
    """A hand by name. The words for a category are `hand-<category>`."""

    category: Category
    ranks: str  # from the most telling down: `QQ7`, `99944`, `5432A`

    @classmethod
    def of(cls, value: Strength) -> Self:
        """Names a strength, such as the `best_hand` of a tally."""
        digits = (value >> shift & 15 for shift in range(16, -1, -4))
        return cls(category_of(value), "".join(_DIGITS[digit] for digit in digits if digit))

    @property
    def named_for(self) -> str:
        """The ranks that people say aloud: `K9` for kings and nines, `Q` for a queen-high flush."""
        return self.ranks[0] + (self.ranks[3] if self.category in ("two_pair", "full_house") else "")
