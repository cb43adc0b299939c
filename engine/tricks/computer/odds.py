"""Rough chances for a single card, from counts that a player can keep in their head.

`unseen` cards are in other hands or the stock, and each hand holds `left`. Of the unseen, `higher` and
`lower` are of the card's suit and `trumps` could ruff it.
"""

from functools import lru_cache
from math import comb

K = {
    "A": 0.6,
    "B": 0.05,
    "F": 0.28,
    "C": 1.15,
    "T": 1.0,
    "JW": 1.0,
    "JC": 0.6,
    "JD": 0.4,
    "BIAS": 0.5,
    "DUCK": 1.5,
    "GRAB": 1.0,
    "MIS": 1.0,
    "SIG": 0.35,
    "SIG2": 0.12,
    "BOOST": 1.5,
    "PULL": 0.3,
    "MU": 1.0,
    "W": 1.0,
    "JG": 0.0,
    "JL": 0.3,
}


def _none_of(cards: int, among: int, unseen: int) -> float:
    """The chance that none of some cards is among so many of the unseen."""
    cards = min(cards, unseen)
    return comb(max(unseen - among, 0), cards) / comb(unseen, cards)


@lru_cache(maxsize=1 << 16)
def holds(unseen: int, left: int, eager: int, shy: int, higher: int, lower: int, trumps: int) -> float:
    """The chance that the best card so far stands: the `eager` beat it if they can, the `shy` if forced."""
    void = _none_of(higher + lower, left, unseen)
    ruffs = void * (1 - _none_of(trumps, left, unseen))
    cornered = _none_of(lower, left, unseen) - void + ruffs
    return _none_of(higher, eager * left, unseen) * (1 - ruffs) ** eager * (1 - cornered) ** shy


@lru_cache(maxsize=1 << 16)
def worth(unseen: int, left: int, rivals: int, higher: int, lower: int, trumps: int, is_trump: bool) -> float:
    """The chance that a card kept in hand takes one of the remaining tricks."""
    dealt = min(1.0, rivals * left / max(unseen, 1))
    if is_trump:
        return float(K["T"] * (1 - dealt * left ** -K["A"]) ** higher)
    gets_led = 1 - (1 - K["F"]) ** left
    ruffs = _none_of(lower, left, unseen) * (1 - _none_of(trumps, left, unseen))
    return float(gets_led * (1 - dealt * left ** -K["B"]) ** higher * (1 - ruffs) ** (rivals * K["C"]))
