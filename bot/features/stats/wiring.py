"""Plugs stats and history into the bot."""

from collections.abc import Mapping

from bot.core.core import Core
from bot.features.stats.chat import history, updates
from bot.features.stats.view import CountTitles, Stats
from bot.telegram.client import ChatClient
from engine.game import AnyGame


def plug_in(
    core: Core,
    chat: ChatClient,
    engines: Mapping[str, AnyGame],
    *,
    seasons_won: CountTitles,
    tournaments_won: CountTitles,
) -> None:
    chat.give(stats=Stats(core, engines, seasons_won, tournaments_won))
    chat.add(updates.router, history.router)
