"""What the buttons of the day's deals carry."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id, Index


class Daily(CallbackData, prefix="daily", sep="|"):
    """`open` sends the first screen as a new message, and `today` turns back to it."""

    do: Literal["open", "today", "earlier", "remind", "quiet", "tell", "hush"] = "open"


class PlayDaily(CallbackData, prefix="dplay", sep="|"):
    game: str = ""  # empty for the list of games
    begun: Id = 0  # the day of the try to go on with; 0 for today's


class DailyResult(CallbackData, prefix="dres", sep="|"):
    day: Id
    do: Literal["send", "turn", "share"] = "turn"
    deal: Index = 0  # from 1; 0 for the whole day


class DailyMonth(CallbackData, prefix="dmonth", sep="|"):
    game: str
    is_current: bool = True
