"""What the buttons of an evening and of filing a sheet carry."""

from typing import Annotated, Literal

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

from bot.core.ids import Id, Index


class EveningPage(CallbackData, prefix="tonight", sep="|"):
    day: Annotated[int, Field(ge=0, lt=1_000_000)] = 0  # its ordinal; 0 for the latest
    page: Index = 0


class FilingKey(CallbackData, prefix="file", sep="|"):
    link: str
    do: Literal["list", "file", "withdraw"] = "list"
    game_id: Id = 0
    page: Index = 0


class TakeOut(CallbackData, prefix="file-out", sep="|"):
    game_id: Id


class ChooseClub(CallbackData, prefix="file-club", sep="|"):
    pass
