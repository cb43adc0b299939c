"""Cards as the record writes them: rank then suit, `TH` for the ten of hearts."""

from collections.abc import Iterable
from typing import TypeAlias

from engine.errors import MalformedError, RuleError

Card: TypeAlias = str
Suit: TypeAlias = str

SUITS: tuple[Suit, ...] = ("S", "H", "C", "D")  # colours alternate, as in a sorted hand
RANKS = "23456789TJQKA"
REAL_JOKERS: tuple[Card, ...] = ("X1", "X2")

DECK_52: tuple[Card, ...] = tuple(rank + suit for suit in SUITS for rank in RANKS)
DECK_36: tuple[Card, ...] = tuple(card for card in DECK_52 if card[0] not in "2345")
DECK_54: tuple[Card, ...] = DECK_52 + REAL_JOKERS

_RANK_VALUES = {rank: value for value, rank in enumerate(RANKS, start=2)}


def rank_of(card: Card) -> int:
    """2 for a two, up to 14 for an ace."""
    return _RANK_VALUES[card[0]]


def suit_of(card: Card) -> Suit:
    return card[1]


def read_card(text: str) -> Card:
    """A card from a record, forgiving case, spaces and `10` for the ten."""
    card = text.strip().upper().replace("10", "T")
    if card not in DECK_54:
        raise MalformedError("not-a-card", text=text[:20])
    return card


def read_suit(text: str) -> Suit:
    suit = text.strip().upper()
    if suit not in SUITS:
        raise MalformedError("not-a-suit", text=text[:20])
    return suit


def check_from_deck(cards: Iterable[Card], deck: tuple[Card, ...]) -> None:
    """Refuse cards that one deck could not have dealt."""
    seen: set[Card] = set()
    for card in cards:
        if card not in deck:
            raise RuleError("not-in-deck", card=card)
        if card in seen:
            raise RuleError("card-twice", card=card)
        seen.add(card)
