"""Plugs seasons into the bot."""

from collections.abc import Mapping
from functools import partial

from bot.core.core import Core
from bot.features.evenings.commands import PastGames
from bot.features.people.commands import Clubs, Rosters
from bot.features.seasons.chat import updates
from bot.features.seasons.commands import Seasons
from bot.features.seasons.store.storage import SeasonResult
from bot.telegram.client import ChatClient
from engine.game import AnyGame


def plug_in(
    core: Core,
    chat: ChatClient,
    clubs: Clubs,
    rosters: Rosters,
    past_games: PastGames,
    engines: Mapping[str, AnyGame],
) -> Seasons:
    seasons = Seasons(core, clubs, engines)
    past_games.on_revised.add(seasons.follow_game)
    rosters.after_change.add(seasons.follow_roster)
    core.accounts.on_forget.add_first(seasons.find_forgotten)
    core.accounts.on_forget.add_first(seasons.rename_forgotten)
    core.accounts.on_forget.add(seasons.forget)
    chat.give(seasons=seasons)
    chat.add(updates.router, first=[updates.answers])
    chat.announce(SeasonResult, partial(updates.announcement, seasons, core.accounts))
    chat.chats.on_moved.add(lambda _old, new: seasons.move_group(new))
    chat.chats.on_start.add(seasons.follow_host_zone)
    return seasons
