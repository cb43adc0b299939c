"""What a game offers the live table. Seats, clocks, the rules and the result are the same for all."""

from collections.abc import Iterable
from typing import Any, Literal, Protocol, TypeAlias

from pydantic import BaseModel

from bot.core.errors import StaleButtonError
from bot.features.archive.view.wording import Wording
from bot.features.house_rules.view.game import RulesT
from bot.features.tables.view.game import GameWords, PublicViewT, SeatViewT
from engine.game import AnyPublicView, AnySeatView, Move
from engine.options import HouseRules
from engine.sheet import Sheet
from locales import Words


class View(BaseModel):
    """Its texts are plain, never HTML."""


class PublicPlay(View):
    """The deal as everyone sees it."""

    layout: str  # which of the page's modules draws it
    number: int
    deals: int
    dealer: int
    to_act: list[int]
    prompt: str  # who is being waited for


class OwnPlay(View):
    """What only one seat sees of the deal."""

    prompt: str = ""  # what to do, if anything


class Cell(View):
    points: int
    bid: str = ""
    marks: list[str] = []  # each names a `view-mark-<mark>` text


class Line(View):
    kind: Literal["deal", "extra", "sum", "coming"]
    label: str
    size: int | None = None  # of the hand
    note: str = ""
    cells: list[Cell] = []


class GameViews(GameWords[RulesT, SeatViewT], Protocol[RulesT, SeatViewT, PublicViewT]):
    """Subclass it to leave out what has a default."""

    def public(self, public: PublicViewT, wording: Wording) -> PublicPlay: ...

    def own(self, view: SeatViewT, draft: str, t: Words) -> OwnPlay: ...

    def draft(self, view: SeatViewT, placement: Move) -> str:
        """A move half made, checked and written as the chat's panel keeps it."""
        raise StaleButtonError

    def look_back(self, public: PublicViewT, seat: int | None, wording: Wording) -> View:
        """The look back that a seat, or with None a watcher, is allowed."""

    def sheet_lines(self, sheet: Sheet[Any], rules: RulesT, t: Words) -> Iterable[Line]: ...


# Any game's views. They take any game's, and still no seat's view in place of a public one.
OpaqueViews: TypeAlias = GameViews[HouseRules, AnySeatView, AnyPublicView]
