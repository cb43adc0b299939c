"""What the buttons of lessons carry."""

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id


class Learn(CallbackData, prefix="learn", sep="|"):
    game: str  # empty for the list of games
    is_real: bool = False  # the short game after the set deals


class LearnInstead(CallbackData, prefix="relearn", sep="|"):
    """An answer to whether to give up a practice game."""

    table: Id
    game: str = ""  # empty to play on
    is_real: bool = False
