"""Plugs replays into the bot."""

from collections.abc import Mapping

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.replay.app.topic import ReplayTopic
from bot.features.replay.chat import updates
from bot.features.replay.commands import Replays
from bot.features.replay.view.game import AnyReplay
from bot.features.tables.commands.departures import Departures
from bot.telegram.client import ChatClient
from bot.web.assets import PAGE
from bot.web.server import WebServer


def plug_in(
    core: Core,
    chat: ChatClient,
    web: WebServer,
    archive: Archive,
    departures: Departures,
    games: Mapping[str, AnyReplay],
) -> Replays:
    replays = Replays(core.database, archive, departures, web.members.is_member)
    chat.give(replay_messages=updates.ReplayMessages(replays, games, core.settings.web_url))
    chat.add(updates.router)
    web.add("replay", ReplayTopic(replays, games, core.photos.key), PAGE / "replay")
    return replays
