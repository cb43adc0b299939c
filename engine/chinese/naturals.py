"""The naturals of the closed game: thirteen cards that win however they are set."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import Literal, TypeAlias

from engine.cards import RANKS, Card, suit_of

Natural: TypeAlias = Literal["dragon", "three_flushes", "three_straights", "six_pairs"]

_LADDER = "A" + RANKS
_FLUSH_SPLITS = ([3, 5, 5], [5, 8], [3, 10], [13])  # rows may share a suit
_THREE_STRAIGHTS = frozenset(
    "".join(sorted(_LADDER[top : top + 3] + _LADDER[middle : middle + 5] + _LADDER[bottom : bottom + 5]))
    for top in range(len(_LADDER) - 2)
    for middle, bottom in combinations_with_replacement(range(len(_LADDER) - 4), 2)
)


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
