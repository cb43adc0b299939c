"""What the buttons that explain a game carry."""

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id, Index


class HowTo(CallbackData, prefix="how", sep="|"):
    game: str  # empty for the list of games
    page: Index


class HowToHere(CallbackData, prefix="here", sep="|"):
    """How to play, under one table's or one sheet's rules."""

    game_id: Id
    page: Index
