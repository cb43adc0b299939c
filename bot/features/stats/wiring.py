"""Plugs stats and history into the bot."""

from collections.abc import Awaitable, Callable

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.stats.chat import figures, history
from bot.telegram.client import ChatClient


def plug_in(
    core: Core,
    chat: ChatClient,
    archive: Archive,
    *,
    seasons_won: Callable[[int, int | None], Awaitable[int]],
    tournaments_won: Callable[[int, int | None], Awaitable[int]],
) -> None:
    chat.give(seasons_won=seasons_won, tournaments_won=tournaments_won)
    chat.add(figures.router, history.router)
