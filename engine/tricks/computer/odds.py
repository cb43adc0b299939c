"""Rough chances for each card of a hand, from counts that a player can keep in their head."""

from functools import cache, lru_cache
from math import comb

import numpy as np

from engine.arrays import Array
from engine.cards import RANKS
from engine.tricks.computer.masks import JOKERS, count, suits_of

_COUNTS = len(RANKS) + 1
# The tables' axes: how many unseen cards are above a card, below it, and trumps that could ruff it.
_HIGHER, _LOWER, _RUFFERS = np.ogrid[:_COUNTS, :_COUNTS, :_COUNTS]
_CELLS = _COUNTS**3


class Odds:
    """Of some `cards`, a row each, against the `unseen` ones, of which each rival holds `left`."""

    def __init__(self, cards: Array, unseen: Array, trumps: Array, left: int, rivals: int) -> None:
        self._unseen, self._trumps, self._left = unseen, trumps, left
        self._count = int(unseen[0]).bit_count()
        self.suits = suits_of(cards)
        outstanding = unseen & self.suits
        self.lower = count(outstanding & cards - 1)
        self.higher = count(outstanding) - self.lower
        self.is_trump = cards & trumps > 0
        self._cells = _cell(self.higher, self.lower, count(unseen & trumps) * ~self.is_trump)
        worths = worths_if_kept(self._count, left, rivals).take(self._cells + _CELLS * self.is_trump)
        self.kept: Array = worths * (cards > JOKERS)  # the chance to take a later trick

    def stands(self, later: int, eager: Array, led: Array | None = None) -> Array:
        """The chance that a card which is best so far takes the trick.

        Of the `later` players, the `eager` beat it if they can, and the others if they must.
        """
        cells = self._cells
        if led is not None:  # a ruff falls only to a higher ruff
            is_ruff = self.is_trump & (led != self._trumps)
            cells = np.where(is_ruff, _cell(np.uint8(0), count(self._unseen & led), self.higher), cells)
        chances: Array = _stands(self._count, self._left, later).take(cells + _CELLS * eager)
        return chances


def _cell(higher: Array | np.uint8, lower: Array, ruffers: Array) -> Array:
    cells: Array = (higher * _COUNTS + lower).astype(np.int16) * _COUNTS + ruffers
    return cells


@lru_cache(maxsize=256)
def _stands(unseen: int, left: int, later: int) -> Array:
    eager = np.arange(later + 1)[:, None, None, None]
    void = _none_of(_HIGHER + _LOWER, left, unseen)
    ruffs = void * (1 - _none_of(_RUFFERS, left, unseen))
    cornered = _none_of(_LOWER, left, unseen) - void + ruffs
    topped = np.stack([_none_of(_HIGHER, each * left, unseen) for each in range(later + 1)])
    return np.asarray(topped * (1 - ruffs) ** eager * (1 - cornered) ** (later - eager), np.float32)


@lru_cache(maxsize=256)
def worths_if_kept(unseen: int, left: int, rivals: int) -> Array:
    """Of a side card, then of a trump. The constants come from self-play."""
    dealt = min(1.0, rivals * left / unseen) if unseen else 0
    gets_led = 1 - 0.78**left
    ruffs = _none_of(_LOWER, left, unseen) * (1 - _none_of(_RUFFERS, left, unseen))
    side = gets_led * (1 - dealt * left**-0.05) ** _HIGHER * (1 - ruffs) ** (1.5 * rivals)
    # The more tricks are left, the likelier a higher trump is spent on another one.
    trump = (1 - dealt * left**-0.65) ** _HIGHER
    return np.stack(np.broadcast_arrays(side, trump), dtype=np.float32)


def _none_of(cards: Array, among: int, unseen: int) -> Array:
    """The chance that none of some cards is among so many of the unseen."""
    return _by_count(among, unseen).take(cards)


@cache
def _by_count(among: int, unseen: int) -> Array:
    elsewhere = max(unseen - among, 0)
    return np.array([comb(elsewhere, cards) / (comb(unseen, cards) or 1) for cards in range(2 * _COUNTS)])
