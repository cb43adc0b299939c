"""What the club's buttons carry."""

from typing import Annotated, Literal, TypeAlias

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.clubs.seasons.typed import Setting
from bot.screens.buttons import Id, Index

RosterAction: TypeAlias = Literal[
    "list", "card", "add_self", "tie", "confirm", "choose", "merge", "separate", "remove"
]
RosterQuestion: TypeAlias = Literal["guests", "nickname", "rename"]
SeasonAction: TypeAlias = Literal[
    "show",
    "csv",
    "list",
    "start",
    "settings",
    "done",
    "ask_close",
    "close",
    "recount",
    "ask_delete",
    "delete",
]


class RosterKey(CallbackData, prefix="roster", sep="|"):
    do: RosterAction
    member: Id = 0
    other: Id = 0  # a second member, or the checksum of one of the first one's names
    page: Index = 0


class RosterAsk(CallbackData, prefix="roster-ask", sep="|"):
    """Opens a question, or leaves it. A typed reply answers the one whose way back is on its screen."""

    question: RosterQuestion
    member: Id = 0
    back: bool = False


class SeasonKey(CallbackData, prefix="season", sep="|"):
    do: SeasonAction
    season: Id = 0
    page: Index = 0


class SeasonAsk(CallbackData, prefix="season-ask", sep="|"):
    """Like `RosterAsk`. A `value` is an answer, as it could be typed."""

    setting: Setting
    season: Id = 0  # none for the time zone, asked from an evening
    back: bool = False
    value: str = ""


class EveningPage(CallbackData, prefix="tonight", sep="|"):
    day: Annotated[int, Field(ge=0, lt=1_000_000)] = 0  # its ordinal; 0 for the latest
    page: Index = 0


class ChooseClub(CallbackData, prefix="file-club", sep="|"):
    pass


class Filing(CallbackData, prefix="file", sep="|"):
    link: str
    do: Literal["list", "file", "withdraw"] = "list"
    game_id: Id = 0
    page: Index = 0


class TakeOut(CallbackData, prefix="file-out", sep="|"):
    game_id: Id
