"""Plugs the logbook into the bot."""

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.logbook.chat import updates
from bot.features.logbook.commands import Logbook
from bot.features.logbook.view import LogbookViews
from bot.features.people.commands import Clubs
from bot.features.sheets.commands.sheets import Sheets
from bot.telegram.client import ChatClient


def plug_in(core: Core, chat: ChatClient, clubs: Clubs, archive: Archive, sheets: Sheets) -> None:
    logbook = Logbook(core, clubs, archive, sheets)
    core.accounts.on_forget.add_first(logbook.forget)
    chat.give(logbook=logbook, logbook_views=LogbookViews(core.database, clubs, logbook))
    chat.add(first=[updates.router])  # before a sheet takes /score, or takes a reply for figures
