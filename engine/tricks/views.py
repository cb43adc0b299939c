"""What the group and what one seat may know. Screens and computer players get nothing else."""

from dataclasses import dataclass, replace

from engine.cards import Card
from engine.game import AnyPublicView, AnySeatView, Move
from engine.sheet import Sheet
from engine.tricks.deal import Cloth
from engine.tricks.rules import Row, TrickRules
from engine.tricks.trick import Trick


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
        """How far the bids are over (or under) the hand size, once all are in."""
        bids = self.cloth.bids
        return None if None in bids else sum(bid or 0 for bid in bids) - self.cloth.cards

    @property
    def trick_on_show(self) -> Trick:
        """The one being played or, until the next lead, the one just taken. Never another deal's."""
        cloth = self.cloth
        return cloth.tricks[-1] if cloth.tricks and not cloth.trick.plays else cloth.trick

    @property
    def on_course(self) -> frozenset[int]:
        """Who has made every bid of the pulka and can still make this one."""
        cloth = self.cloth
        left = cloth.cards - len(cloth.tricks)
        return frozenset(
            seat
            for seat in self.rules.on_course(self.sheet.rows[: self.number - 1], cloth.players)
            if (bid := cloth.bids[seat]) is None or 0 <= bid - cloth.taken[seat] <= left
        )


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
