"""Plugs a club's evenings and filed sheets into the bot."""

from functools import partial

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.evenings.chat import filing, tonight
from bot.features.evenings.commands import SheetFiled, SheetFiler
from bot.features.evenings.view.evening import Evenings
from bot.features.evenings.view.filing import FilingViews
from bot.features.people.commands import Clubs
from bot.telegram.client import ChatClient


def plug_in(core: Core, chat: ChatClient, clubs: Clubs, archive: Archive) -> Evenings:
    evenings, filing_views = Evenings(core, clubs, archive), FilingViews(core, clubs, archive)
    chat.give(evenings=evenings, sheet_filer=SheetFiler(core), filing_views=filing_views)
    chat.add(tonight.router, filing.router)
    chat.announce(SheetFiled, partial(filing.announcement, chat, filing_views))
    return evenings
