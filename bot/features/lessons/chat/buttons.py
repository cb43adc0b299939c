"""What the buttons of lessons carry."""

from aiogram.filters.callback_data import CallbackData


class Learn(CallbackData, prefix="learn", sep="|"):
    game: str  # empty for the list of games
    is_real: bool = False  # the short game after the set deals
