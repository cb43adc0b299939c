"""What the stats buttons carry, and the rows that choose among games and modes."""

from collections.abc import Iterable
from typing import Literal

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id, Index
from bot.features.archive.model.archived import Mode
from bot.telegram.buttons import choices
from bot.telegram.labels import room, width
from bot.telegram.rows import in_rows
from bot.telegram.screen import Button
from locales import Words


class ShowCard(CallbackData, prefix="stats-card", sep="|"):
    owner: Id  # only keeps others from turning the card: the figures are always the sender's
    game: str
    mode: Mode
    here: bool
    any_mode: bool = False  # if this one is blank, one that the game was played in


class ShowMember(CallbackData, prefix="stats-member", sep="|"):
    """The card of one of a club's people, for that club alone. Any member may turn it."""

    member: Id
    game: str = ""  # empty for the one last played
    mode: Mode = "live"
    any_mode: bool = False


class ShowRivalry(CallbackData, prefix="stats-rivalry", sep="|"):
    """Between one of a club's people and whoever taps."""

    member: Id


class ShowTop(CallbackData, prefix="stats-top", sep="|"):
    game: str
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


def game_choices(view: CallbackData, games: Iterable[str], t: Words) -> list[list[Button]]:
    def short_name(game: str) -> str:
        return t(f"stats-game-{game}" if t.has(f"stats-game-{game}") else f"game-{game}")

    labels = [(game, short_name(game)) for game in games]
    is_tight = any(width(f"✓{label}") > room(3) for _, label in labels)
    return [choices(view, "game", row) for row in in_rows(labels, 2 if is_tight or len(labels) == 4 else 3)]


def mode_choices(view: CallbackData, modes: Iterable[str], t: Words) -> list[Button]:
    return choices(view, "mode", ((mode, t(f"stats-{mode}").capitalize()) for mode in modes))
