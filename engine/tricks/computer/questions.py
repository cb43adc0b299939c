"""A decision as the network is shown it. It reads no hand but that of whoever decides.

Points are counted in hundreds, and other figures are scaled to about one.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

import numpy as np

from engine.arrays import Array
from engine.tricks.computer.masks import (
    EVERY_SUIT,
    JOKERS,
    SUIT,
    above,
    count,
    faces,
    highest,
    laid_out,
    suits_of,
)
from engine.tricks.computer.odds import Odds
from engine.tricks.computer.position import Position, high, low
from engine.tricks.computer.targets import NO_BID, Targets
from engine.tricks.deal import TRUMP_CALLS, Cloth

MOST_PLAYERS = 4
TRUMPS = np.array([SUIT[suit] for suit in TRUMP_CALLS.values()])

_MOST_CARDS = 9
_MOST_AT_STAKE = 9  # the dearest hisht or premia that training saw
_POINTS_A_SCORE = 20  # a bid that `bids.earnings` puts this far ahead starts with a score of one more
_HALF, _QUARTER = np.float32(0.5), np.float32(0.25)


class Question(NamedTuple):
    """An array's last axis is the world. The moves are the cards, if one is to be played, then the calls."""

    kind: Literal["card", "bid", "trump"]
    choices: Array
    leaning: Array  # added to each move's score; −∞ bars it
    cards: Array  # by trait and card
    calls: Array  # by trait and call: a joker's, a bid or a trump
    table: Array  # by fact


def card(position: Position) -> Question:
    seat = _Seat(position, position.turn, position.left)
    suits = EVERY_SUIT[:, None].repeat(position.worlds, axis=1) if seat.is_lead else position.suit[None]
    traits = seat.suit_traits(suits)
    calls = np.zeros((2, len(traits), 2, *suits.shape), np.float32)
    calls[0, :, 0] = calls[1, :, 1] = traits
    has_joker = np.broadcast_to(seat.hand & JOKERS > 0, (2 * len(suits), position.worlds))
    return Question(
        "card",
        np.concatenate([seat.cards, high(suits), low(suits)]),
        _barring(np.concatenate([seat.is_playable, has_joker])),
        seat.card_traits(),
        calls.reshape(-1, *has_joker.shape),
        seat.table(),
    )


def bid(position: Position, cloth: Cloth, bidder: int, tricks: Array, is_open: Array) -> Question:
    """For a hand that should take about so many `tricks`."""
    seat = _Seat(position, np.full(position.worlds, bidder), position.left)
    bids = np.arange(cloth.cards + 1)[:, None].repeat(position.worlds, axis=1)
    is_unbid, boldness = position.bids == NO_BID, (bids - tricks).clip(-3, 3)
    to_come = (is_unbid.sum(axis=0) - 1) * (cloth.cards - tricks) / (position.players - 1)
    surplus = (position.bids.clip(min=0).sum(axis=0) + bids + to_come - cloth.cards).clip(-3, 3)
    earnings = position.targets.earnings(tricks)
    lean = (earnings - earnings.max(axis=0)) / _POINTS_A_SCORE
    traits = _stacked(
        *(bids == each for each in range(_MOST_CARDS + 1)),
        bids == cloth.cards,
        boldness,
        boldness**2 / 2,
        lean.clip(min=-8) / 4,
        surplus / 2,
        abs(surplus) / 2,
        surplus.clip(-1, 1),
    )
    table = seat.table(is_named=cloth.cards == _MOST_CARDS and not cloth.turned)
    return Question(
        "bid", bids, lean.astype(np.float32) + _barring(is_open), seat.card_traits(), traits, table
    )


def trump(position: Position) -> Question:
    """For whoever leads, and has seen only their first cards."""
    seat = _Seat(position, position.turn, int(position.hands[position.turn[0], 0]).bit_count())
    suits = TRUMPS[:, None].repeat(position.worlds, axis=1)
    is_trump, length = seat.cards[:, None] & suits > 0, count(seat.hand & suits)
    from_the_top = count(position.in_play & above(seat.cards))[:, None]
    traits = _stacked(
        suits == 0,
        *(length == each for each in (1, 2, 3)),
        *((is_trump & (from_the_top == each)).sum(axis=0) for each in range(3)),
        (is_trump * from_the_top).sum(axis=0) / 8,
    )
    return Question(
        "trump", suits, np.zeros(suits.shape, np.float32), seat.card_traits(), traits, seat.table()
    )


class _Seat:
    """What one seat a world knows. Arrays by seat start with its own, and go round to its left."""

    def __init__(self, position: Position, seats: Array, held: int) -> None:
        self._position, players = position, position.players
        steps = np.arange(players)[:, None]
        self._seats = (seats + steps) % players
        self._places = position.places_of(self._seats)
        self.is_lead = position.waiting == players
        self.hand = position.hands.take(self._places[0])
        self._unseen = position.in_play & ~self.hand
        self._voids = position.voids.take(self._places)
        self._is_later = (steps > 0) & (steps < position.waiting)

        bids, taken = position.bids.take(self._places), position.taken.take(self._places)
        cells = bids * position.targets.points.shape[1] + taken
        self._standings = _standings(position.targets)[position.left].take(cells, axis=1)
        self._needs = position.targets.needs[position.left].take(cells)
        self._eager = (self._needs[1 : position.waiting] != 0).sum(axis=0)

        self.cards = laid_out(self.hand, held)
        self._is_joker = self.cards <= JOKERS
        playable = position.owed(self.hand)
        for joker, face in faces(position.rules):
            if (is_offered := self._offers_face(joker, face)).any():
                self.cards[:2] = np.where((self.cards[:2] == joker) & is_offered, face, self.cards[:2])
                playable = playable | face * is_offered
        self.is_playable = self.cards & playable > 0

        self._odds = Odds(self.cards, self._unseen, position.trumps, position.left, players - 1)
        self._is_best = ~self._is_joker if self.is_lead else self.cards & position.beaters > 0
        led = None if self.is_lead else position.suit
        self._wins = self._odds.stands(position.waiting - 1, self._eager, led) * self._is_best

    def _offers_face(self, joker: int, face: int) -> Array:
        """Whether the joker may be played at face value, and would then be neither a high one nor a low."""
        position = self._position
        if self.is_lead:
            differs = self._unseen & suits_of(np.array(face)) & face - 1 > 0
        else:
            differs = (position.beaters & face > 0) & (position.waiting > 1)
        # It loses its face when its holder shows out of its suit.
        is_legal = position.owed(self.hand | face) & ~self._voids[0] & face > 0
        is_offered: Array = (self.hand & joker > 0) & is_legal & differs
        return is_offered

    def card_traits(self) -> Array:
        odds, cards = self._odds, self.cards
        mates = self.hand & odds.suits & ~cards
        guards, length = count(mates & cards - 1), count(mates)
        return _stacked(
            self._wins,
            self._is_best,
            self.is_playable,
            self._is_joker,
            odds.kept,
            odds.is_trump,
            odds.lower / (odds.higher + odds.lower + _HALF),
            odds.lower * _QUARTER,
            odds.lower == 0,
            odds.lower <= 1,
            odds.higher * _QUARTER,
            odds.higher == 0,
            odds.higher <= 1,
            odds.higher <= guards,
            length * _HALF,
            length == 0,
            guards * _HALF,
            guards == 0,
            guards == length,
            count(self._unseen & odds.suits & (mates & -mates) - 1) * _QUARTER,  # below our lowest other
            *self._shown_out_of(cards),
            1,
        )

    def suit_traits(self, suits: Array) -> Array:
        """Of the suits that a joker may name, or of the one that it follows."""
        ours, theirs = self.hand & suits, self._unseen & suits
        stoppers = count(theirs & above(highest(ours)))
        return _stacked(
            suits == self._position.trumps,
            count(theirs) * _QUARTER,
            theirs == 0,
            count(ours) * _HALF,
            ours == 0,
            stoppers * _QUARTER,
            stoppers == 1,
            count(theirs & (ours & -ours) - 1) * _QUARTER,
            *self._shown_out_of(suits),
            1,
        )

    def _shown_out_of(self, cards: Array) -> list[Array | int]:
        """Whether each rival lacks their suit, and whether any who is yet to play may ruff it."""
        may_ruff = self._is_later & (self._position.trumps & self._unseen & ~self._voids > 0)
        ruffed = np.bitwise_or.reduce(self._voids * may_ruff, axis=0)
        absent = [0] * (MOST_PLAYERS - len(self._voids))
        return [*(cards & voids > 0 for voids in self._voids[1:]), *absent, cards & ruffed > 0]

    def table(self, *, is_named: bool = False) -> Array:
        """The seats come last, so a smaller table only leaves off the end."""
        position, rules, left = self._position, self._position.rules, self._position.left
        has_hope, prize, worth = self._standings[:3]
        premias = (position.premias.take(self._places) / 100).clip(0, _MOST_AT_STAKE) * has_hope
        regard = position.regard(self._seats[0]).take(self._places)
        gains = (regard * worth * (1 + premias / (2 * prize + _HALF))).clip(
            -4, 4
        )  # if that seat takes the trick
        is_winning = (self._seats == position.winner) & (not self.is_lead)
        by_seat = _stacked(
            premias * _HALF,
            regard,
            regard * (2 * prize + premias) * _HALF,
            gains,
            self._seats == position.turn if self.is_lead else is_winning,
            self._voids & position.trumps > 0,
            (self._voids & position.suit > 0) & (not self.is_lead),
        )
        jokers, surplus = count(self.hand & JOKERS), (self._needs * has_hope).sum(axis=0) - left
        promise = self._odds.kept.sum(axis=0) + jokers
        facts = _stacked(
            promise * _HALF,
            ((self._needs[0] - promise) * has_hope[0]).clip(-3, 3) * _HALF,
            surplus.clip(-4, 4) * _HALF * (position.bids.min() != NO_BID),
            self._eager * _HALF,
            (gains * is_winning).sum(axis=0),
            (gains * self._is_later).sum(axis=0),
            (self._wins * self.is_playable).max(axis=0),
            np.where(self.is_playable, self._wins, 1).min(axis=0),
            jokers,
            count(self._unseen & JOKERS),
            position.trumps == 0,
            count(self.hand & position.trumps) * _HALF,
            count(self._unseen & position.trumps) * _QUARTER,
            self._unseen & position.trumps == 0,
            (position.suit == position.trumps) & (not self.is_lead),
            count(self._unseen & position.beaters) * np.float32(0.125 * (not self.is_lead)),
            self.is_lead,
            position.waiting == 1,
            position.waiting == 2,
            left / 4,
            1 / left,
            (position.players - 1) * left / max(int(self._unseen[0]).bit_count(), 1),
            position.players == 2,
            position.players == 3,
            min(-position.targets.points[1, 0] / 100, _MOST_AT_STAKE) / 4,
            rules.led_joker == "always_wins",
            not rules.demand_highest,
            rules.hook == "never",
            is_named,
            1,
        )
        seats = np.concatenate([self._standings, by_seat]).swapaxes(0, 1)
        return np.concatenate([facts, *seats])


@lru_cache(maxsize=128)
def _standings(targets: Targets) -> Array:
    """How a seat stands: by tricks left, fact, and its bid and tricks taken as one number."""
    cards = targets.points.shape[1] - 1
    left, bids, taken = np.indices(targets.needs.shape)
    has_bid, need = bids <= cards, bids - taken
    is_alive = has_bid & (need >= 0) & (need <= left)
    hisht = (-targets.points[bids, 0] / 100).clip(0, _MOST_AT_STAKE) * (has_bid & (taken == 0))
    facts = _stacked(
        is_alive | ~has_bid,
        is_alive * targets.points[bids, bids.clip(max=cards)] / 200,
        (targets.trick_worth / 100).clip(-4, 4) * has_bid,
        *(is_alive & (need == each) for each in (0, 1, 2, left - 1, left)),
        is_alive * need / 3,
        is_alive * need / left.clip(min=1),
        hisht / 3,
        taken / 4,
        ~has_bid,
    )
    return np.ascontiguousarray(facts.reshape(len(facts), cards + 1, -1).swapaxes(0, 1))


def _stacked(first: Array, *others: Array | float) -> Array:
    rows = np.empty((1 + len(others), *first.shape), np.float32)
    for index, row in enumerate((first, *others)):
        rows[index] = row
    return rows


def _barring(is_legal: Array) -> Array:
    return np.where(is_legal, np.float32(0), np.float32(-np.inf))
