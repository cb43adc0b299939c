"""Where a table's cards come from. It is stored with the table. Deals count from 0 here."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import ClassVar, Literal, TypeAlias

from engine.cards import Card
from engine.game import Move


@dataclass(frozen=True, slots=True)
class Shuffle:
    kind: Literal["shuffle"] = "shuffle"

    length: ClassVar[None] = None  # the rules say how many deals there are
    is_scripted: ClassVar[bool] = False

    def first_dealer(self, players: int, rng: Random) -> int:
        return rng.randrange(players)

    def deck(self, deal: int, cards: Sequence[Card], rng: Random) -> list[Card]:
        deck = list(cards)
        rng.shuffle(deck)
        return deck

    def move(self, deal: int, seat: int, moves_made: int) -> Move | None:
        return None


@dataclass(frozen=True, slots=True)
class SetDeal:
    name: str
    top: str  # the first cards of the deck
    moves: Sequence[Sequence[Move | None]]  # by seat; None, or none at all, leaves the choice open


@dataclass(frozen=True, slots=True)
class Script:
    """Set deals with the moves to be made in them. The game ends after the last."""

    deals: Sequence[SetDeal]
    kind: Literal["script"] = "script"

    is_scripted: ClassVar[bool] = True

    @property
    def length(self) -> int:
        return len(self.deals)

    def first_dealer(self, players: int, rng: Random) -> int:
        """The last seat, so that the first card goes to seat 0."""
        return players - 1

    def deck(self, deal: int, cards: Sequence[Card], rng: Random) -> list[Card]:
        """The cards below the set ones look shuffled, and lie the same way every time."""
        top = self.deals[deal].top.split()
        rest = [card for card in cards if card not in top]
        return top + Random(0).sample(rest, len(rest))

    def move(self, deal: int, seat: int, moves_made: int) -> Move | None:
        by_seat = self.deals[deal].moves
        moves = by_seat[seat] if seat < len(by_seat) else ()
        return moves[moves_made] if moves_made < len(moves) else None


@dataclass(frozen=True, slots=True)
class Duplicate:
    """Whole decks that other tables are dealt too. The game ends after the last."""

    decks: Sequence[str]
    kind: Literal["duplicate"] = "duplicate"

    is_scripted: ClassVar[bool] = False

    @property
    def length(self) -> int:
        return len(self.decks)

    def first_dealer(self, players: int, rng: Random | None = None) -> int:
        return players - 1

    def deck(self, deal: int, cards: Sequence[Card] = (), rng: Random | None = None) -> list[Card]:
        return self.decks[deal].split()

    def move(self, deal: int, seat: int, moves_made: int) -> Move | None:
        return None


DealSource: TypeAlias = Shuffle | Script | Duplicate

SHUFFLE = Shuffle()
