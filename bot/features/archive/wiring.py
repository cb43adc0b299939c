"""Plugs the archive into the bot."""

from collections.abc import Mapping

from bot.core.core import Core
from bot.features.archive.chat import updates
from bot.features.archive.chat.game import OpaqueResults
from bot.features.archive.chat.occasions import OccasionOf, Occasions, PhotosOf
from bot.features.archive.store.archive import Archive
from bot.features.archive.view.headlines import Headlines
from bot.telegram.client import ChatClient
from engine.game import AnyGame


def plug_in(
    core: Core, chat: ChatClient, engines: Mapping[str, AnyGame], game_screens: Mapping[str, OpaqueResults]
) -> tuple[Archive, Headlines]:
    archive = Archive(core.database, engines)
    chat.give(archive=archive, engines=engines, game_screens=game_screens)
    occasions = Occasions(core, archive, chat.username)
    chat.sender.uploads.lookups |= {OccasionOf: occasions.occasion, PhotosOf: occasions.photos}
    chat.add(updates.router)
    return archive, Headlines()
