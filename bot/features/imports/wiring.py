"""Plugs imports into the bot."""

from collections.abc import Mapping

from bot.core.core import Core
from bot.features.imports.chat import messages, taps
from bot.features.imports.chat.desk import Desk
from bot.features.imports.commands.imports import Imports
from bot.features.imports.commands.previews import Previews
from bot.features.people.commands import Clubs
from bot.telegram.client import ChatClient
from engine.game import AnyGame


def plug_in(core: Core, chat: ChatClient, clubs: Clubs, engines: Mapping[str, AnyGame]) -> Imports:
    imports = Imports(core, clubs, engines)
    previews = Previews(core, imports)
    core.accounts.on_forget.add_first(imports.forget)
    core.accounts.on_forget.add_first(previews.forget)
    chat.give(import_desk=Desk(clubs, imports, previews))
    chat.add(messages.router, taps.router, first=[messages.answers], last=[messages.files])
    chat.long_texts.append(messages.is_pasted)
    chat.chats.on_start.add_first(imports.remove_unfinished)
    chat.chats.on_moved.add(previews.follow_group)
    chat.chats.on_moved.add(imports.follow_group)
    return imports
