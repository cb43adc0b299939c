"""What a game offers the app. Seats, clocks, the rules and the result are the same for all."""

from collections.abc import Iterable
from pathlib import Path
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
    """A part of a frame for the page. Its texts are plain, never HTML."""


class PublicPlay(View):
    """The deal as everyone sees it."""

    layout: str  # which of the page's modules draws it
    number: int
    deals: int
    dealer: int
    to_act: list[int]
    prompt: str  # who is being waited for
    news: list[str] = []  # what the last deal brought beyond its points; the result repeats it


class OwnPlay(View):
    """What only one seat sees of the deal."""

    prompt: str = ""  # what to do, if anything


class Cell(View):
    points: int
    bid: str = ""
    marks: list[str] = []  # see `GameViews.mark_words`


class Line(View):
    kind: Literal["deal", "extra", "sum", "coming"]
    label: str
    size: int | None = None  # of the hand
    note: str = ""
    cells: list[Cell] = []


class GameViews(GameWords[RulesT, SeatViewT], Protocol[RulesT, SeatViewT, PublicViewT]):
    """A game subclasses it, and need not write the methods that have a default."""

    page_folder: Path  # its modules and styles. One of them adds the layout that `public` names

    def public(self, public: PublicViewT, wording: Wording) -> PublicPlay: ...

    def own(self, view: SeatViewT, draft: str, t: Words) -> OwnPlay: ...

    def draft(self, view: SeatViewT, placement: Move) -> str:
        """Check a half-made move from the page, and write it as the table stores drafts."""
        raise StaleButtonError

    def look_back(self, public: PublicViewT, seat: int | None, wording: Wording) -> View:
        """What a seat may see again of earlier play. None is a watcher."""

    def sheet_lines(self, sheet: Sheet[Any], rules: RulesT, t: Words) -> Iterable[Line]: ...

    def mark_words(self, mark: str, rules: RulesT, t: Words) -> str:
        """For the scoresheet's legend."""
        return t(f"view-mark-{mark}")


# For code that serves every game. mypy still refuses a seat's view where a public one is due.
OpaqueViews: TypeAlias = GameViews[HouseRules, AnySeatView, AnyPublicView]
