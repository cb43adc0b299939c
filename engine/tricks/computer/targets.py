"""The aims of all the bids of a deal, as tables to look many worlds up in."""

from functools import lru_cache

import numpy as np

from engine.arrays import Array
from engine.tricks.computer.aims import aims_by_bid, points_by_bid
from engine.tricks.rules import Kind, TrickRules

NO_BID = -1  # so it is the last of every table
_BY_THE_HAND = -1


class Targets:
    """`points` goes by bid and tricks taken; the other tables by tricks left, bid and tricks taken."""

    def __init__(self, rules: TrickRules, kind: Kind, cards: int) -> None:
        self._deal = rules, kind, cards
        self._aims = [aims_by_bid(rules, kind, cards)[bid] for bid in (*range(cards + 1), None)]
        self.points = np.array([aim.points for aim in self._aims])
        # Whether hands are bid with open eyes, and each is played for its bid.
        self.are_the_bids = kind in ("plain", "no_trump") and all(aim.is_the_bid for aim in self._aims[:-1])
        shape = (cards + 1, *self.points.shape)
        self.needs = np.zeros(shape, np.int8)
        self.at_stake, self.trick_worth = np.ones(shape, np.float32), np.zeros(shape, np.float32)
        for bid, aim in enumerate(self._aims):
            for taken, needs in enumerate(aim.needs):
                cells = np.s_[: len(needs), bid, taken]
                self.needs[cells] = [_BY_THE_HAND if need is None else need for need in needs]
                self.at_stake[cells], self.trick_worth[cells] = aim.at_stake[taken], aim.trick_worth[taken]

    def need(self, left: int, bids: Array, taken: Array, promise: Array) -> Array:
        """How many more tricks to play for, with cards that should take `promise`."""
        needs: Array = self.needs[left, bids, taken]
        if (is_open := needs == _BY_THE_HAND).any():
            halves = (2 * promise).round().astype(int)
            cases, which = np.unique(np.stack([bids, taken, halves])[:, is_open], axis=1, return_inverse=True)
            found = [self._aims[bid].need_with(took, left, half / 2) for bid, took, half in cases.T.tolist()]
            needs[is_open] = np.take(found, which.ravel())
        return needs

    def earnings(self, tricks: Array) -> Array:
        """What each bid earns on average, with cards that should take so many tricks; a row a bid."""
        tenths, which = np.unique((10 * tricks).round().clip(-10, 10 * len(self._aims)), return_inverse=True)
        return np.take([points_by_bid(*self._deal, each / 10) for each in tenths.tolist()], which, axis=0).T


@lru_cache(maxsize=128)
def targets(rules: TrickRules, kind: Kind, cards: int) -> Targets:
    return Targets(rules, kind, cards)
