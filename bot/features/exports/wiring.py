"""Plugs exports into the bot."""

from functools import partial

from bot.core.core import Core
from bot.features.archive.chat.export import GameExport, send_record
from bot.features.archive.store.archive import Archive
from bot.features.exports.chat import ExportDesk, router
from bot.features.exports.view import Exports
from bot.features.people.commands import Clubs
from bot.telegram.client import ChatClient


def plug_in(core: Core, chat: ChatClient, clubs: Clubs, archive: Archive) -> None:
    chat.give(export_desk=ExportDesk(core, chat.sender, Exports(core.database, clubs, archive)))
    core.outbox.hand_on(GameExport, partial(send_record, chat, archive))
    chat.add(router)
