"""Plugs house rules into the bot."""

from collections.abc import Mapping

from bot.core.core import Core
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.telegram.client import ChatClient
from engine.game import AnyGame


def plug_in(core: Core, chat: ChatClient, engines: Mapping[str, AnyGame]) -> Rulebook:
    rulebook = Rulebook(core.database, engines)
    chat.give(rulebook=rulebook)
    return rulebook
