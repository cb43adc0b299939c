"""Plugs stats and history into the bot."""

from collections.abc import Mapping

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.people.commands import Clubs
from bot.features.stats.chat import history, updates
from bot.features.stats.view import CountTitles, History, Stats
from bot.telegram.client import ChatClient
from engine.game import AnyGame


def plug_in(
    core: Core,
    chat: ChatClient,
    clubs: Clubs,
    archive: Archive,
    engines: Mapping[str, AnyGame],
    *,
    seasons_won: CountTitles,
    tournaments_won: CountTitles,
) -> tuple[Stats, History]:
    stats, past = Stats(core, clubs, engines, seasons_won, tournaments_won), History(core, clubs, archive)
    chat.give(stats=stats, history=past)
    chat.add(updates.router, history.router)
    return stats, past
