"""Deals of the unseen cards that agree with what a seat has been shown, and that tend to fit the bids."""

from itertools import combinations
from math import comb
from random import Random

import numpy as np

from engine.arrays import Array
from engine.tricks.computer.masks import BIT, SUIT, Cards, above, bits, count, each
from engine.tricks.computer.position import Position, plays_of, voids_shown
from engine.tricks.computer.promises import Promises
from engine.tricks.views import SeatView

_FIRST_DEALS = 24  # that are dealt card by card; swaps make all the others from them
_SWAPS_A_CARD = 4


class Dealer:
    """Its hands have a row a seat and a column a world."""

    def __init__(self, view: SeatView, root: Position) -> None:
        rules, cloth, in_play = view.public.rules, view.public.cloth, int(root.in_play[0])
        stock = cloth.players  # one more holder, who may have any card and has bid nothing
        self._lacks = [*lacks_shown(view), 0]
        self._known = root.hands.copy()
        self._known[cloth.dealer] |= bits(rules, [cloth.turned] if cloth.turned else []) & in_play
        self._unseen = each(in_play & ~int(self._known.sum()))
        placed = self._known | played_by_seat(view)
        self._holders = [seat for seat in range(stock) for _ in range(cloth.cards - count(placed[seat, 0]))]
        self._in_hands = len(self._holders)
        self._holders += [stock] * (len(self._unseen) - self._in_hands)

        self._promises, self._trumps = Promises(view), SUIT[cloth.trump]
        # How much better a seat's placed cards are than its bid says.
        self._excess = -self._promises.promised
        for seat, hand in enumerate(placed):
            self._excess[seat] += self._promises.worth_of(hand)[0]

    def deal(self, worlds: int, rng: Random) -> Array:
        first = np.array([self._shuffled(rng) for _ in range(min(worlds, _FIRST_DEALS))], np.int64)
        cards = np.ascontiguousarray(first[np.arange(worlds) % len(first)].T)
        self._fit_to_bids(cards, np.random.default_rng(rng.getrandbits(64)))
        hands = self._known.repeat(worlds, axis=1)
        for seat, row in zip(self._holders[: self._in_hands], cards, strict=False):
            hands[seat] |= row
        return hands

    def every_deal(self, most: int) -> tuple[Array, Array] | None:
        """With how well each fits the bids; None if there are more than so many."""
        hands = self._known.copy()
        # Those with fewest cards to choose from go first, which keeps the count down on the way.
        for seat in sorted(range(len(hands)), key=lambda seat: -self._lacks[seat].bit_count()):
            open_, size = (
                [card for card in self._unseen if not card & self._lacks[seat]],
                self._holders.count(seat),
            )
            if comb(len(open_), size) > most:
                return None
            holdings = np.array([sum(cards) for cards in combinations(open_, size)])
            worlds, held = np.nonzero(hands.sum(axis=0)[:, None] & holdings == 0)
            if len(worlds) > most:
                return None
            hands = hands.take(worlds, axis=1)
            hands[seat] |= holdings[held]
        misfit, promises = np.zeros(hands.shape[1]), self._promises
        for seat, dealt in enumerate(hands ^ self._known):
            misfit += promises.faith[seat] * (self._excess[seat] + promises.worth_of(dealt)) ** 2
            misfit -= promises.taste_for_trumps[seat] * count(dealt & self._trumps)
        return hands, np.exp(misfit.min() - misfit)

    def _shuffled(self, rng: Random) -> list[Cards]:
        """A card for each place, none with a seat that lacks it. The real deal proves there is a way."""
        cards = sorted(self._unseen, key=lambda _: rng.random())
        barred = [self._lacks[seat] for seat in self._holders]
        misfits = [card for card, lacks in zip(cards, barred, strict=True) if card & lacks]
        if not misfits:
            return cards
        cards = [0 if card & lacks else card for card, lacks in zip(cards, barred, strict=True)]
        places = sorted(range(len(cards)), key=lambda _: rng.random())

        def settle(card: Cards, tried: set[int]) -> bool:
            """Put a card in an empty place, or in that of a card which can itself move on."""
            fitting = [place for place in places if not card & barred[place] and place not in tried]
            tried.update(fitting)
            for place in [place for place in fitting if not cards[place]] or fitting:
                if not cards[place] or settle(cards[place], tried):
                    cards[place] = card
                    return True
            return False

        for card in misfits:
            settle(card, set())
        return cards

    def _fit_to_bids(self, cards: Array, rng: np.random.Generator) -> None:
        """Metropolis: swap two cards, always if the hands then fit the bids better, otherwise by chance."""
        worlds, holders = cards.shape[1], np.array(self._holders, int)
        columns, lacks, promises = np.arange(worlds), np.take(self._lacks, holders), self._promises
        faith, taste = promises.faith.take(holders), promises.taste_for_trumps.take(holders)
        worths, is_named = promises.worths.take(count(cards - 1)), taste.any()
        excess = self._excess[:, None].repeat(worlds, axis=1)
        for holder, row in zip(holders, worths, strict=True):
            excess[holder] += row
        for ours in [*range(self._in_hands)] * _SWAPS_A_CARD:
            theirs = rng.integers(len(cards), size=worlds)
            place, holder = theirs * worlds + columns, holders.take(theirs) * worlds + columns
            card, gain = cards.take(place), worths.take(place) - worths[ours]
            misfit = faith[ours] * (gain + 2 * excess[holders[ours]])
            misfit += faith.take(theirs) * (gain - 2 * excess.take(holder))
            misfit *= gain
            if is_named:
                trumps = np.sign(card & self._trumps) - np.sign(cards[ours] & self._trumps)
                misfit -= trumps * (taste[ours] - taste.take(theirs))
            is_possible = (card & lacks[ours]) | (cards[ours] & lacks.take(theirs)) == 0
            is_made = is_possible & (misfit < rng.standard_exponential(worlds))
            change, gain = (card - cards[ours]) * is_made, gain * is_made
            for array, here, there, by in (
                (cards, ours, place, change),
                (worths, ours, place, gain),
                (excess, holders[ours], holder, gain),
            ):
                array[here] += by
                array.ravel()[there] -= by


def lacks_shown(view: SeatView) -> list[Cards]:
    """The suits that each seat has shown out of, and the cards above one that it gave to a high joker."""
    lacks = voids_shown(view.public.cloth)
    for seat, play, trick in plays_of(view.public.cloth) if view.public.rules.demand_highest else ():
        if trick.plays and trick.plays[0].call == "high" and play.call is None:
            lacks[seat] |= int(above(np.array(BIT[play.card]))) & SUIT[trick.suit]
    return lacks


def played_by_seat(view: SeatView) -> Array:
    played = np.zeros((view.public.cloth.players, 1), np.int64)
    for seat, play, _ in plays_of(view.public.cloth):
        played[seat] |= bits(view.public.rules, [play.card])
    return played
