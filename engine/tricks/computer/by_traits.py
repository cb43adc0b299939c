"""Cards weighed by their traits, under any scoring. It reads no hand but that of whoever is to act.

A card's score is a weighted sum of its traits. The weights follow from the kind of position: the place
in the trick, whether the player wants none, some or all of the tricks, and the circumstances.
"""

from dataclasses import dataclass
from functools import cache

import numpy as np

from engine.arrays import Array, product
from engine.tricks.computer.masks import EVERY_SUIT, JOKERS, above, count, highest, laid_out
from engine.tricks.computer.odds import Odds
from engine.tricks.computer.position import Position, high, low
from engine.tricks.computer.weights import trained

PLACES = ("lead", "middle", "last")
AIMS = ("none", "some", "all")  # of the tricks left
_WASTE = np.float32(1000)  # more than any traits make up for


@dataclass(frozen=True)
class Options:
    """A row for each card of the hand, then a joker high and a joker low."""

    place: int
    choices: Array
    is_legal: Array
    is_wasteful: Array
    traits: Array  # of the cards, by trait
    aims: Array  # true in the row of the player's own
    circumstances: Array  # for each aim in turn; zero but for the player's own

    def scores(self) -> Array:
        """The last two weights are the scores of the joker's calls."""
        weights = product(self.circumstances.T, trained().play[self.place]).T
        cards = np.einsum("tcw,tw->cw", self.traits, np.ascontiguousarray(weights[:-2]))
        return np.where(
            self.is_legal, np.concatenate([cards, weights[-2:]]) - _WASTE * self.is_wasteful, -np.inf
        )


def options(position: Position) -> Options:
    movers, left, is_lead = (
        position.places_of(position.turn),
        position.left,
        position.waiting == position.players,
    )
    hand = position.hands.take(movers)
    cards, unseen, jokers = laid_out(hand, left), position.in_play & ~hand, count(hand & JOKERS)
    is_owed = cards & position.owed(hand) > 0
    others = _Others(position)
    odds = Odds(cards, unseen, position.trumps, left, position.players - 1)
    wins = _chances(position, cards, odds, others)

    bids, taken = position.bids.take(movers), position.taken.take(movers)
    promise = odds.kept.sum(axis=0) + jokers
    need = position.targets.need(left, bids, taken, promise)
    gap = (need - promise).clip(-2, 2)
    at_stake, worth = (
        position.targets.at_stake[left, bids, taken],
        position.targets.trick_worth[left, bids, taken],
    )
    own = _rows(
        np.ones_like(gap),
        bids - taken == need,  # one trick the wrong way loses the bid
        gap,
        gap.clip(min=0),
        need / left,
        np.full_like(gap, 1 / left),
        np.full_like(gap, 1 / (position.players - 1)),
        worth / at_stake,
        others.surplus,
        others.eager / max(position.waiting - 1, 1),
        jokers,
        hand & position.trumps > 0,
        unseen & position.trumps == 0,
        (wins * is_owed).max(axis=0),
        np.where(is_owed, wins, 1).min(axis=0),
    )
    # The less a player has at stake, the more it counts what the trick does to the others.
    weighed = np.concatenate([own * at_stake, others.effects]) / (at_stake + others.effects.sum(axis=0))
    aims = np.stack([need == 0, (need > 0) & (need < left), need == left])
    calls = _led_calls(position, hand, unseen) if is_lead else (high(position.suit), low(position.suit))
    # With no bid to make, the last to play spends nothing on a trick that does as much good where it is.
    is_well_placed = (
        (position.waiting == 1) & (bids - taken != need) & (worth > 0) & (worth <= others.effects[0])
    )
    return Options(
        place=0 if is_lead else 1 if position.waiting > 1 else 2,
        choices=np.vstack([cards, *calls]),
        is_legal=np.vstack([is_owed, jokers > 0, jokers > 0]),
        is_wasteful=np.vstack([wins > 0, jokers > 0, np.zeros_like(jokers, bool)]) & is_well_placed,
        traits=_traits(cards, hand, odds, wins, others),
        aims=aims,
        circumstances=(aims[:, None] * weighed).reshape(-1, position.worlds),
    )


class _Others:
    """What whoever is to act knows of the other seats."""

    def __init__(self, position: Position) -> None:
        left, bids, taken = position.left, position.bids, position.taken
        is_later = _later_seats(position.players, position.waiting).take(position.turn, axis=1)
        needs = position.targets.needs[left][bids, taken]
        self.eager = ((needs != 0) & is_later).sum(axis=0)
        self.surplus = (needs.sum(axis=0) - left).clip(-3, 3) / 3  # of tricks wanted over tricks left
        may_ruff = is_later & (position.trumps & ~position.voids > 0)
        self.ruffed_suits = np.bitwise_or.reduce(position.voids * may_ruff, axis=0)

        # To us, if that seat takes the trick.
        gains = position.regard(position.turn) * position.targets.trick_worth[left][bids, taken]
        if_it_stands = gains.take(position.places_of(position.winner)) * (position.waiting < position.players)
        if_later = gains * is_later / max(position.waiting - 1, 1)
        self.effects = _rows(
            if_it_stands.clip(min=0),
            -if_it_stands.clip(max=0),
            if_later.clip(min=0).sum(axis=0),
            -if_later.clip(max=0).sum(axis=0),
        )


def _chances(position: Position, cards: Array, odds: Odds, others: _Others) -> Array:
    """Of each card to take this trick."""
    if position.waiting == position.players:
        return odds.stands(position.waiting - 1, others.eager)
    is_best = cards & position.beaters > 0
    chances: Array = odds.stands(position.waiting - 1, others.eager, position.suit) * is_best
    return chances


def _traits(cards: Array, hand: Array, odds: Odds, wins: Array, others: _Others) -> Array:
    kept, is_trump, suit_mates = odds.kept, odds.is_trump, hand & odds.suits ^ cards
    guards, length = count(suit_mates & cards - 1), count(suit_mates)
    outstanding = (odds.higher + odds.lower).astype(np.float32)
    return _rows(
        wins,
        wins * wins,
        wins > 0,
        wins * (cards & others.ruffed_suits > 0),
        kept,
        kept * kept,
        kept * wins,
        is_trump,
        is_trump * wins,
        is_trump * kept,
        odds.lower / (outstanding + 1),
        odds.lower == 0,
        odds.higher == 0,
        outstanding / 8,
        length * np.float32(0.25),
        length == 0,
        guards == 0,  # our lowest of its suit
        guards == length,  # and our highest
    )


def _led_calls(position: Position, hand: Array, unseen: Array) -> tuple[Array, Array]:
    """High in trumps, or else in the suit it clears best; low where it is surest beaten."""
    suits = EVERY_SUIT[:, None]
    stoppers = count(unseen & above(highest(hand & suits)))
    to_draw = EVERY_SUIT.take(np.where(stoppers, stoppers, 13).argmin(axis=0))
    to_lose = EVERY_SUIT.take(count(unseen & (suits | position.trumps)).argmax(axis=0))
    return high(np.where(position.trumps, position.trumps, to_draw)), low(to_lose)


def _rows(*arrays: Array) -> Array:
    return np.array(arrays, np.float32)


@cache
def _later_seats(players: int, waiting: int) -> Array:
    """By seat and by whose turn it is: whether the seat plays after them to this trick."""
    return np.array(
        [[0 < (seat - turn) % players < waiting for turn in range(players)] for seat in range(players)]
    )
