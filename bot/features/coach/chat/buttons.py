"""What a puzzle's buttons carry."""

from typing import Literal

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id
from bot.telegram.screen import Button
from locales import Words


class PuzzleKey(CallbackData, prefix="puzzle", sep="|"):
    """A key of the game's panel. With no code, the player gives up."""

    turn: Id
    code: str = ""


class Practice(CallbackData, prefix="practice", sep="|"):
    """`begin` sends the next puzzle that is due; the others turn the tapped message."""

    do: Literal["begin", "next", "review"]
    game_id: Id = 0


def due_button(due: int, t: Words) -> Button:
    return Button(t("puzzles-begin", count=due), Practice(do="begin").pack())
