"""What the bids, and the naming of the trump, say of the others' hands."""

from collections.abc import Collection, Iterator

import numpy as np

from engine.arrays import Array
from engine.tricks.bidding import barred_bids, next_bidder
from engine.tricks.computer import network
from engine.tricks.computer.aims import bids_follow_cards
from engine.tricks.computer.masks import BIT, JOKERS, above, count, suits_of
from engine.tricks.computer.odds import worths_if_kept
from engine.tricks.computer.position import Position
from engine.tricks.computer.styles import timidity
from engine.tricks.deal import Cloth
from engine.tricks.views import SeatView

_CARDS = 1 << np.arange(JOKERS.bit_length() + len(BIT))
# Joker's constants are those under which `normal`'s hands are likeliest, given its bids and trumps.
_JOKER, _TRUMP = 0.17, 0.13  # what each adds to a card's worth
_NAMED = 0.65  # the logarithm of how much likelier each trump makes the hand of whoever named it


class Promises:
    """A hand is likelier the nearer its worth is to what its holder promised.

    Arrays by seat end with the stock, which promises nothing.
    """

    def __init__(self, view: SeatView) -> None:
        self._cloth = cloth = view.public.cloth
        rules, start = view.public.rules, Position.at_start(view.public.rules, cloth)
        is_joker = network.knows(start)
        self.worths = _worths(start)  # by a card's bit
        self.promised, self.faith, self.taste_for_trumps = np.zeros((3, cloth.players + 1))
        if is_joker:
            self.worths += _JOKER * (_CARDS & JOKERS > 0) + _TRUMP * (_CARDS & start.trumps > 0)
            if rules.schedule(cloth.players)[view.public.number - 1].trump_is_named:
                self.taste_for_trumps[start.turn[0]] = _NAMED
        self._average = cloth.cards * self.worths[_CARDS & start.in_play > 0].mean()

        if cloth.kind in ("dark", "forehead") or not bids_follow_cards(rules, cloth.kind, cloth.cards):
            return
        spare, read = timidity(view.public), self._in_joker if is_joker else self._in_raspisnoy
        for seat, bid, earlier in bidding(cloth):
            barred = barred_bids(rules, cloth.kind, cloth.cards, earlier, cloth.dealer, cloth.must_bid)
            if seat != view.seat and seat not in cloth.blind and len(barred) < cloth.cards:
                self.promised[seat], variance = read(bid, spare[seat], barred)
                self.faith[seat] = 1 / (2 * variance)

    def worth_of(self, hands: Array) -> Array:
        is_held = hands >> np.arange(len(self.worths))[:, None] & 1
        worth: Array = np.einsum("c,cw->w", self.worths, is_held)
        return worth

    def _in_raspisnoy(self, bid: int, spare: float, barred: Collection[int]) -> tuple[float, float]:
        """The mean and variance of the worth of `normal`'s hands. A barred bid blurs its neighbours."""
        variance = (0.08 + 0.008 * self._cloth.cards + 0.02 * bid) * (2.5 if barred else 1)
        return 0.15 + 0.77 * (bid + spare), variance

    def _in_joker(self, bid: int, spare: float, barred: Collection[int]) -> tuple[float, float]:
        """The same. For fear of a hisht, a short hand is better than its bid."""
        cards = self._cloth.cards
        boldness = bid + spare - cards / self._cloth.players
        pushed = (bid + 1 in barred) - (bid - 1 in barred)
        mean = self._average + 0.76 * boldness + 0.27 * pushed + 0.05 * (7 - cards)
        return mean, (0.275 - 0.0125 * cards) * (1.6 if barred else 1)


def bidding(cloth: Cloth) -> Iterator[tuple[int, int, list[int | None]]]:
    """Each seat that has bid, its bid, and the bids that it had heard."""
    heard: list[int | None] = [None] * cloth.players
    while (seat := next_bidder(heard, cloth.dealer)) is not None and (bid := cloth.bids[seat]) is not None:
        yield seat, bid, heard[:]
        heard[seat] = bid


def _worths(start: Position) -> Array:
    """What each card promised at the bidding to a holder whose other cards we do not know."""
    in_play = start.in_play
    unseen = int(count(in_play)[0]) - start.left

    def elsewhere(some: Array) -> Array:
        return np.rint(count(in_play & some) * (unseen / count(in_play))).astype(int)

    higher, lower = elsewhere(above(_CARDS)), elsewhere(suits_of(_CARDS) & _CARDS - 1)
    table = worths_if_kept(unseen, start.left, start.players - 1)
    return np.where(
        _CARDS & JOKERS, 1.0, table[np.sign(_CARDS & start.trumps), higher, lower, elsewhere(start.trumps)]
    )
