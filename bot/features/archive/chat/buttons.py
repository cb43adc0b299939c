"""What the buttons on a result carry."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id, Index
from bot.telegram.screen import Button
from locales import Words


class Rematch(CallbackData, prefix="again", sep="|"):
    game_id: Id


class SheetPage(CallbackData, prefix="s", sep="|"):
    game_id: Id
    page: Index


class OwnReview(CallbackData, prefix="review", sep="|"):
    """Always of the seat that the tapper held."""

    game_id: Id
    do: Literal["ask", "turn", "share"] = "ask"
    page: Index = 0


def ask_button(game_id: int, t: Words) -> Button:
    return Button(t("review-ask"), OwnReview(game_id=game_id).pack())
