"""What a season's buttons carry."""

from typing import Literal, TypeAlias

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id, Index
from bot.features.seasons.model.typed import Setting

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


class SeasonKey(CallbackData, prefix="season", sep="|"):
    do: SeasonAction
    season: Id = 0
    page: Index = 0


class SeasonNamed(CallbackData, prefix="season-named", sep="|"):
    """Confirms the name in the line that its message quotes."""

    after: Id  # the club's newest season, so that a second tap starts nothing


class SeasonAsk(CallbackData, prefix="season-ask", sep="|"):
    """Opens a question, goes back from it, or answers it with a `value` as that could be typed."""

    setting: Setting
    season: Id = 0  # 0 when the time zone is asked from an evening
    back: bool = False
    value: str = ""
