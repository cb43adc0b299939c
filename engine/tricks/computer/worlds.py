"""Deals of the unseen cards that agree with all that a seat has watched."""

from collections.abc import Iterator
from math import exp
from random import Random

from engine.tricks.bidding import next_bidder
from engine.tricks.computer.bids import bids_follow_cards, open_bids, usual_bid
from engine.tricks.computer.odds import worth
from engine.tricks.computer.position import ABOVE, BELOW, JOKERS, Cards, Position, bits, each
from engine.tricks.deal import Cloth
from engine.tricks.views import SeatView

_SWAPS_A_CARD = 2
_ODD_FOREHEAD_BID = 0.15  # how likely a bid is that the foreheads on view do not call for

_Bids = list[int | None]


def worlds(view: SeatView, position: Position, rng: Random) -> Iterator[list[Cards]]:
    """Every seat's hand, again and again. Hands that fit their holders' bids come up more often."""
    cloth, start = view.public.cloth, Position(position.rules, view.public.cloth)
    # Those who bid with our card before their eyes have told us something of it.
    telling = list(_bidding(cloth)) if view.foreheads else []
    for hands in _Dealer(view, position, start).deals(rng):
        start.hands = hands
        usual = all(usual_bid(start, cloth, earlier, seat) == bid for seat, bid, earlier in telling)
        if usual or rng.random() < _ODD_FOREHEAD_BID:
            yield hands


class _Dealer:
    def __init__(self, view: SeatView, position: Position, start: Position) -> None:
        cloth = view.public.cloth
        stock = cloth.players  # one more holder, who may have any card and has bid nothing
        self._lacks = [*position.lacks, 0]
        self._known = position.hands[:]
        self._known[cloth.dealer] |= (
            bits(position.rules, [cloth.turned] if cloth.turned else []) & position.live
        )
        self._unseen = each(position.live & ~sum(self._known))
        placed = [known | played for known, played in zip(self._known, _played(view), strict=True)]
        self._holders = [seat for seat in range(stock) for _ in range(cloth.cards - placed[seat].bit_count())]
        self._in_hands = len(self._holders)
        self._holders += [stock] * (len(self._unseen) - self._in_hands)

        self._worths = _worths(start)
        self._excess = [0.0] * (stock + 1)  # how much better a seat's placed cards are than its bid says
        self._faith = [0.0] * (stock + 1)
        telling = bids_follow_cards(position.rules, cloth.kind, cloth.cards)
        for seat, bid, earlier in _bidding(cloth) if telling else ():
            allowed = open_bids(position.rules, cloth, earlier)
            if cloth.kind in ("dark", "forehead") or seat in cloth.blind or len(allowed) == 1:
                continue
            # How the worth of `normal`'s hands spreads about its bids. A barred bid blurs its neighbours.
            variance = (0.08 + 0.008 * cloth.cards + 0.02 * bid) * (1 if len(allowed) > cloth.cards else 2.5)
            self._excess[seat] = sum(self._worths[card] for card in each(placed[seat])) - (0.15 + 0.77 * bid)
            self._faith[seat] = 1 / (2 * variance)

    def deals(self, rng: Random) -> Iterator[list[Cards]]:
        while True:
            cards = self._shuffled(rng)
            if any(self._faith):
                self._fit_to_bids(cards, rng)
            hands = self._known[:]
            for card, seat in zip(cards[: self._in_hands], self._holders, strict=False):
                hands[seat] |= card
            yield hands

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

    def _fit_to_bids(self, cards: list[Cards], rng: Random) -> None:
        """Metropolis: swap two cards, always if the hands then fit the bids better, otherwise by chance."""
        holders, lacks, worths, faith = self._holders, self._lacks, self._worths, self._faith
        excess, random = self._excess[:], rng.random
        for card, seat in zip(cards, holders, strict=True):
            excess[seat] += worths[card]
        for i in [*range(self._in_hands)] * _SWAPS_A_CARD:
            j = int(random() * len(cards))
            a, b = holders[i], holders[j]
            if a == b or cards[j] & lacks[a] or cards[i] & lacks[b]:
                continue
            gain = worths[cards[j]] - worths[cards[i]]
            misfit = gain * (faith[a] * (gain + 2 * excess[a]) + faith[b] * (gain - 2 * excess[b]))
            if misfit <= 0 or random() < exp(-misfit):
                cards[i], cards[j] = cards[j], cards[i]
                excess[a] += gain
                excess[b] -= gain


def _bidding(cloth: Cloth) -> Iterator[tuple[int, int, _Bids]]:
    """Each seat that has bid, its bid, and the bids that it had heard."""
    heard: _Bids = [None] * cloth.players
    while (seat := next_bidder(heard, cloth.dealer)) is not None and (bid := cloth.bids[seat]) is not None:
        yield seat, bid, heard[:]
        heard[seat] = bid


def _played(view: SeatView) -> list[Cards]:
    cloth = view.public.cloth
    played = [0] * cloth.players
    for trick in (*cloth.tricks, cloth.trick):
        for seat, play in enumerate(trick.plays, start=trick.leader):
            played[seat % cloth.players] |= bits(view.public.rules, [play.card])
    return played


def _worths(start: Position) -> dict[Cards, float]:
    """What each card promised at the bidding, to a holder whose other cards we do not know."""
    live, rivals = start.live, len(start.hands) - 1
    unseen = live.bit_count() - start.left

    def elsewhere(cards: Cards) -> int:
        return round((live & cards).bit_count() * unseen / live.bit_count())

    return dict.fromkeys(each(JOKERS), 1.0) | {
        card: worth(
            unseen,
            start.left,
            rivals,
            elsewhere(ABOVE[card]),
            elsewhere(BELOW[card]),
            elsewhere(start.trumps),
            card & start.trumps > 0,
        )
        for card in each(live & ~JOKERS)
    }
