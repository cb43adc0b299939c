"""Plugs seasons into the bot."""

from collections.abc import Mapping
from functools import partial

from bot.core.core import Core
from bot.features.seasons.chat import updates
from bot.features.seasons.chat.messages import season_ended
from bot.features.seasons.commands import SeasonEnded, Seasons
from bot.telegram.client import ChatClient
from engine.game import AnyGame


def plug_in(core: Core, chat: ChatClient, engines: Mapping[str, AnyGame]) -> Seasons:
    seasons = Seasons(core)
    core.accounts.on_forget.add_first(seasons.forget)
    chat.give(seasons=seasons)
    chat.add(updates.router, first=[updates.answers])
    chat.announce(SeasonEnded, partial(season_ended, seasons, core.accounts))
    return seasons
