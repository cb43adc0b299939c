"""What the group and what one seat may know. Screens and computer players get nothing else."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from engine.cards import SUITS, Card, rank_of, suit_of
from engine.game import AnyPublicView, AnySeatView, Move
from engine.sheet import Sheet
from engine.tricks.deal import Cloth
from engine.tricks.rules import Row, TrickRules, has_bids
from engine.tricks.trick import Trick


@dataclass(frozen=True)
class Balance:
    """How the bids together stand to the tricks that there are."""

    side: Literal["over", "under", "even"]
    by: int


@dataclass(frozen=True)
class PublicView(AnyPublicView):
    rules: TrickRules
    number: int  # of this deal, from 1
    deals: int
    cloth: Cloth
    sheet: Sheet[Row]  # has this deal's row once it is done
    last_trick: Trick | None  # of the deal before, until this one has its own

    @property
    def surplus(self) -> int | None:
        """The bids less the tricks. None until all have bid, and so in a deal without bids."""
        return None if None in self.cloth.bids else self.cloth.total_bid - self.cloth.cards

    @property
    def balance(self) -> Balance | None:
        """The surplus as players say it."""
        if (surplus := self.surplus) is None:
            return None
        return Balance("over" if surplus > 0 else "under" if surplus < 0 else "even", abs(surplus))

    @property
    def on_course(self) -> frozenset[int]:
        """Who has made every bid of the pulka and can still make this one."""
        flawless = self.rules.on_course(self.sheet.rows[: self.number - 1], self.cloth.players)
        standings = self.cloth.standings if flawless else ()
        return frozenset(seat for seat in flawless if standings[seat] not in ("over", "under"))

    @property
    def trick_worth(self) -> int | None:
        """What each trick scores in a deal without bids. None in one with them."""
        cloth = self.cloth
        return None if has_bids(cloth.kind) else self.rules.points(cloth.kind, cloth.cards, None, 1)

    def in_order(self, cards: Iterable[Card]) -> list[Card]:
        """As a hand: jokers, trumps, then the other suits in alternating colours, high cards first."""
        jokers, first = self.rules.laws.jokers, SUITS.index(self.cloth.trump or SUITS[0])

        def place(card: Card) -> tuple[int, int, Card]:
            if card in jokers:
                return -1, 0, card
            return (SUITS.index(suit_of(card)) - first) % len(SUITS), -rank_of(card), card

        return sorted(cards, key=place)


@dataclass(frozen=True)
class SeatView(AnySeatView):
    public: PublicView
    seat: int
    hand: tuple[Card, ...]  # the cards this seat may look at: none in the dark, or while face down
    foreheads: tuple[Card | None, ...] = ()  # the others' cards by seat, while a forehead deal is bid
    faceless: tuple[Card, ...] = ()  # own jokers that may no longer be played at face value

    def in_game_of(self, deals: int) -> "SeatView":
        return replace(self, public=replace(self.public, deals=deals))

    @property
    def is_face_down(self) -> bool:
        return self.seat in self.public.cloth.face_down

    @property
    def played(self) -> tuple[Card, ...]:
        """This seat's cards that are already down in this deal."""
        cloth = self.public.cloth
        places = (
            (trick, (self.seat - trick.leader) % cloth.players) for trick in (*cloth.tricks, cloth.trick)
        )
        return tuple(trick.plays[index].card for trick, index in places if index < len(trick.plays))

    @property
    def legal(self) -> list[Move]:
        cloth = self.public.cloth
        return (
            cloth.legal_moves(self.public.rules, self.hand, self.faceless) if cloth.turn == self.seat else []
        )
