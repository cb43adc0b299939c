"""Rough chances for a single card, from counts that a player can keep in their head.

`unseen` cards are in other hands or the stock, and each hand holds `left`. Of the unseen, `higher` and
`lower` are of the card's suit, and `trumps` could ruff it.
"""

from functools import lru_cache
from math import comb


@lru_cache(maxsize=1 << 15)
def holds(unseen: int, left: int, eager: int, shy: int, higher: int, lower: int, trumps: int) -> float:
    """The chance that the best card so far stands: the `eager` beat it if they can, the `shy` if forced."""
    void = _none_of(higher + lower, left, unseen)
    ruffs = void * (1 - _none_of(trumps, left, unseen))
    cornered = _none_of(lower, left, unseen) - void + ruffs
    return _none_of(higher, eager * left, unseen) * (1 - ruffs) ** eager * (1 - cornered) ** shy


@lru_cache(maxsize=1 << 15)
def worth(unseen: int, left: int, rivals: int, higher: int, lower: int, trumps: int, is_trump: bool) -> float:
    """The chance that a card kept in hand takes a later trick. The constants come from self-play."""
    dealt = min(1.0, rivals * left / unseen) if unseen else 0
    if is_trump:
        # The more tricks are left, the likelier a higher trump is spent on another one.
        return float((1 - dealt * left**-0.65) ** higher)
    gets_led = 1 - 0.78**left
    ruffs = _none_of(lower, left, unseen) * (1 - _none_of(trumps, left, unseen))
    return float(gets_led * (1 - dealt * left**-0.05) ** higher * (1 - ruffs) ** (1.5 * rivals))


def _none_of(cards: int, among: int, unseen: int) -> float:
    """The chance that none of some cards is among so many of the unseen."""
    return comb(max(unseen - among, 0), cards) / comb(unseen, cards)
