"""What the buttons on a result carry."""

from typing import Annotated, Literal

from aiogram.filters.callback_data import CallbackData
from pydantic import Field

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


class OpenReplay(CallbackData, prefix="replay", sep="|"):
    source: Annotated[str, Field(pattern="^[a-z]{1,4}$")] | None  # None for a game of the archive
    number: Id
    deal: Index  # from 1; 0 is the first that has cards
    step: Index


def replay_button(
    number: int, t: Words, deal: int = 0, step: int = 0, *, source: str | None = None, label: str = ""
) -> Button:
    """It sends a new message, in private."""
    data = OpenReplay(source=source, number=number, deal=deal, step=step)
    return Button(label or t("replay-open"), data.pack())


def ask_button(game_id: int, t: Words) -> Button:
    return Button(t("review-ask"), OwnReview(game_id=game_id).pack())
