"""What the buttons of the console and of reports carry."""

from typing import Annotated, Literal, TypeAlias

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.core.ids import Id, Index

ConsolePage: TypeAlias = Literal[
    "front", "playing", "errors", "people", "groups", "bans", "reports", "announce"
]


class AdminPage(CallbackData, prefix="admin", sep="|"):
    name: ConsolePage = "front"
    page: Index = 0


class AdminParty(CallbackData, prefix="admin-who", sep="|"):
    chat: Annotated[int, Field(gt=-(2**62), lt=2**62)]
    do: Literal["show", "send", "ban"] = "show"  # `send` leaves the tapped message as it is


class AdminLift(CallbackData, prefix="admin-lift", sep="|"):
    ban: Id


class AdminBroadcast(CallbackData, prefix="admin-say", sep="|"):
    broadcast: Id
    do: Literal["people", "groups", "show", "stop"]


class ReportProblem(CallbackData, prefix="report", sep="|"):
    game_id: Id
