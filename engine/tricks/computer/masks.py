"""Cards as bits: a set of cards is an integer, and an array of integers has one set for each world."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np

from engine.arrays import Array
from engine.cards import RANKS, SUITS, Card, Suit, suit_of
from engine.tricks.rules import TrickRules

Cards: TypeAlias = int  # the two lowest bits are the jokers; a suit is the set of its cards

_FACES = [rank + suit for suit in SUITS for rank in RANKS]
BIT = {card: 4 << index for index, card in enumerate(_FACES)}
CARD = {bit: card for card, bit in BIT.items()}

JOKERS: Cards = 0b11
SUIT: dict[Suit | None, Cards] = {suit: sum(BIT[rank + suit] for rank in RANKS) for suit in SUITS} | {None: 0}
EVERY_SUIT = np.array([SUIT[suit] for suit in SUITS])

_SUIT_BY_BIT = np.array([0, 0, *(SUIT[suit_of(card)] for card in _FACES)])


def bits(rules: TrickRules, cards: Iterable[Card]) -> Cards:
    jokers = rules.laws.jokers
    return sum(1 << jokers.index(card) if card in jokers else BIT[card] for card in cards)


def faces(rules: TrickRules) -> list[tuple[Cards, Cards]]:
    """Each joker that may be played at face value, with the card printed on it."""
    return [(1 << index, BIT[card]) for index, card in enumerate(rules.laws.jokers) if rules.laws.face_value]


def each(cards: Cards) -> list[Cards]:
    """The cards one by one, lowest first."""
    found = []
    while cards:
        found.append(card := cards & -cards)
        cards ^= card
    return found


def laid_out(hands: Array, size: int) -> Array:
    """A row for each card of these hands, lowest first."""
    rows = np.empty((size, len(hands)), np.int64)
    for row in rows:
        np.bitwise_and(hands, -hands, out=row)
        hands = hands ^ row
    return rows


def count(cards: Array) -> Array:
    return np.bitwise_count(cards)


def suits_of(cards: Array) -> Array:
    """Of single cards. A joker has none."""
    return _SUIT_BY_BIT.take(count(cards - 1))


def above(cards: Array) -> Array:
    """The higher cards of each single card's suit."""
    higher: Array = suits_of(cards) & -2 * cards
    return higher


def highest(cards: Array) -> Array:
    """Of sets of one suit, which a float holds exactly."""
    top: Array = np.left_shift(1, np.frexp(cards)[1], dtype=np.int64) >> 1
    return top
