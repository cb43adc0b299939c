"""The naturals of the closed game: thirteen cards that win however they are set."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Literal, TypeAlias

from engine.cards import RANKS, Card, rank_of, suit_of
from engine.chinese.board import Board
from engine.chinese.hands import strength

Natural: TypeAlias = Literal["dragon", "three_flushes", "three_straights", "six_pairs"]

_LADDER = "A" + RANKS
_FLUSH_SPLITS = ([3, 5, 5], [5, 8], [3, 10], [13])  # rows may share a suit
_STRAIGHTS = (
    (_LADDER[top : top + 3], _LADDER[middle : middle + 5], _LADDER[bottom : bottom + 5])
    for top in reversed(range(len(_LADDER) - 2))
    for middle, bottom in combinations_with_replacement(range(len(_LADDER) - 4), 2)
)
# By all their ranks, sorted. Where there is a choice, the one with the lowest top comes last, and so stays.
_THREE_STRAIGHTS = {"".join(sorted("".join(rows))): rows for rows in _STRAIGHTS}


def natural(cards: Sequence[Card]) -> Natural | None:
    """The best natural among thirteen cards."""
    ranks = "".join(sorted(card[0] for card in cards))
    if len(set(ranks)) == len(RANKS):
        return "dragon"
    if sorted(Counter(map(suit_of, cards)).values()) in _FLUSH_SPLITS:
        return "three_flushes"
    if ranks in _THREE_STRAIGHTS:
        return "three_straights"
    if sum(count // 2 for count in Counter(ranks).values()) == 6:
        return "six_pairs"
    return None


def shown_off(cards: Sequence[Card]) -> Board | None:
    """A natural laid out so that it can be seen, with the stronger five at the bottom."""
    if (kind := natural(cards)) is None:
        return None
    cards = sorted(cards, key=rank_of, reverse=True)
    top, *fives = _LAYOUTS[kind](cards)
    return Board(tuple(top), *sorted(map(tuple, fives), key=strength))


# Each takes the cards from the highest down, and returns the top row and then the other two.
_Rows: TypeAlias = Sequence[Sequence[Card]]


def _in_a_run(cards: Sequence[Card]) -> _Rows:
    return cards[10:], cards[5:10], cards[:5]


def _by_suit(cards: Sequence[Card]) -> _Rows:
    counts = Counter(map(suit_of, cards))
    # The suit that gives the top its three cards goes last.
    return _in_a_run(sorted(cards, key=lambda card: (counts[suit_of(card)] % 5, suit_of(card))))


def _by_straight(cards: Sequence[Card]) -> _Rows:
    of_rank = {rank: [card for card in cards if card[0] == rank] for rank in RANKS}
    straights = _THREE_STRAIGHTS["".join(sorted(card[0] for card in cards))]
    return [[of_rank[rank].pop() for rank in reversed(straight)] for straight in straights]


def _by_pair(cards: Sequence[Card]) -> _Rows:
    """The rows have room for five pairs. The sixth, or three of a kind if there is one, fills them up."""
    counts = Counter(card[0] for card in cards)
    paired = sorted(cards, key=lambda card: (counts[card[0]] == 1, counts[card[0]] == 3))
    return (*paired[8:10], paired[12]), (*paired[4:8], paired[11]), (*paired[:4], paired[10])


_LAYOUTS = {
    "dragon": _in_a_run,
    "three_flushes": _by_suit,
    "three_straights": _by_straight,
    "six_pairs": _by_pair,
}
