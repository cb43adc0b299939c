"""What a game adds to replays: a finished deal as a list of steps, each with all that lies on the table."""

from dataclasses import dataclass
from typing import Any, Generic, Literal, Protocol, TypeAlias

from bot.core.pictures import Picture
from bot.features.archive.view.wording import Wording
from engine.cards import Card, Suit
from engine.game import RulesT, WrittenT
from engine.sheet import Sheet


@dataclass(frozen=True)
class PastDeal(Generic[RulesT, WrittenT]):
    rules: RulesT
    written: WrittenT
    sheet: Sheet[Any]  # ends with this deal

    @property
    def number(self) -> int:
        return len(self.sheet.rows)


@dataclass(frozen=True)
class CardRow:
    cards: tuple[Card, ...]
    room: int = 0  # places still empty
    name: str = ""


@dataclass(frozen=True, kw_only=True)
class Laid:
    """A card in the trick."""

    card: Card
    call: str  # what a joker was played as; empty for a card at face value
    suit: Suit | None  # that goes with the call
    is_lead: bool
    has_won: bool


@dataclass(frozen=True, kw_only=True)
class SeatAtStep:
    rows: tuple[CardRow, ...]  # a hand as it was dealt, or a board
    note: str = ""
    tags: tuple[str, ...] = ()
    discards: tuple[Card, ...] = ()
    in_hand: tuple[Card, ...] = ()  # what it will place at the next step
    laid: Laid | None = None
    points: int | None = None  # at the last step


@dataclass(frozen=True, kw_only=True)
class Step:
    stage: str  # the bidding, a trick or a street. A long stride goes to the end of one
    said: tuple[str, ...]  # what has just happened, as the `Wording` writes it
    seats: tuple[SeatAtStep, ...]
    mover: int | None = None
    fresh: tuple[Card, ...] = ()  # that this step moved
    spent: tuple[Card, ...] = ()  # played from the hands so far
    trump: Suit | None = None


class GameReplay(Protocol[RulesT, WrittenT]):
    """It goes by the record and not by today's rules, so that an old game shows as it was played."""

    layout: Literal["hands", "boards"]

    def has_cards(self, written: WrittenT) -> bool: ...

    def about(self, deal: PastDeal[RulesT, WrittenT], wording: Wording) -> str:
        """Its size or its kind, in a few words."""

    def jokers(self, rules: RulesT) -> tuple[Card, ...]:
        return ()

    def steps(self, deal: PastDeal[RulesT, WrittenT], wording: Wording) -> list[Step]:
        """The deal as dealt, then after each move, and last as it was scored."""

    def picture(self, deal: PastDeal[RulesT, WrittenT], step: int, stage: str, wording: Wording) -> Picture:
        """`stage` is that step's."""


AnyReplay: TypeAlias = GameReplay[Any, Any]
