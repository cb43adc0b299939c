"""Plugs a club's evenings and filed sheets into the bot."""

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.evenings.chat import filing, tonight
from bot.telegram.client import ChatClient


def plug_in(core: Core, chat: ChatClient, archive: Archive) -> None:
    chat.add(tonight.router, filing.router)
