"""What the stats buttons carry, and the rows that choose among games and modes."""

from collections.abc import Iterable
from typing import Annotated, Literal

from aiogram.filters.callback_data import CallbackData
from pydantic import AfterValidator

from bot.screens.buttons import Id, Index
from bot.screens.screen import Button, ticked
from bot.store.games import Mode
from engine.registry import GAMES
from locales import Words


def _known(game: str) -> str:
    if game not in GAMES:
        raise ValueError("no such game")
    return game


GameName = Annotated[str, AfterValidator(_known)]


class CardView(CallbackData, prefix="stats-card", sep="|"):
    owner: Id  # only keeps others from turning the card: the figures are always the sender's
    game: GameName
    mode: Mode
    here: bool
    any_mode: bool = False  # if this one is blank, one that the game was played in


class TopView(CallbackData, prefix="stats-top", sep="|"):
    game: GameName
    mode: Literal["online", "live"]
    month: bool
    page: Index = 0


class HistoryPage(CallbackData, prefix="stats-history", sep="|"):
    page: Index


class PastGame(CallbackData, prefix="stats-game", sep="|"):
    game_id: Id
    back: Index  # the page of the history that it was opened from
    view: Literal["chart", "sheet", "deals", "deal", "record"] = "chart"
    page: Index = 0  # of the sheet or of the list of deals; or the deal
    step: Index = 0


class Forget(CallbackData, prefix="stats-forget", sep="|"):
    pass


def button(label: str, data: CallbackData, **changes: object) -> Button:
    return Button(label, data.model_copy(update=changes).pack())


def choices(view: CallbackData, field: str, labels: Iterable[tuple[object, str]]) -> list[Button]:
    """A row that changes one field of a view."""
    return [
        button(ticked(label, value == getattr(view, field)), view, **{field: value})
        for value, label in labels
    ]


def game_choices(view: CallbackData, t: Words) -> list[Button]:
    return choices(view, "game", ((game, t(f"stats-game-{game}")) for game in GAMES))


def mode_choices(view: CallbackData, modes: Iterable[str], t: Words) -> list[Button]:
    return choices(view, "mode", ((mode, t(f"stats-{mode}").capitalize()) for mode in modes))
