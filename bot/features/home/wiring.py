"""Plugs the welcome, the settings, and the commands that can mean a table or a sheet into the bot."""

from collections.abc import Mapping

from bot.core.core import Core
from bot.features.home.chat import (
    arrivals,
    chosen_table,
    command_menu,
    controls,
    description,
    export,
    guide,
    saved_rules,
    undo,
)
from bot.telegram.client import ChatClient
from engine.game import AnyGame


def plug_in(core: Core, chat: ChatClient, engines: Mapping[str, AnyGame]) -> None:
    async def publish() -> None:
        core.tasks.spawn(command_menu.publish(chat.bot, engines, core.settings.default_language))
        core.tasks.spawn(description.publish(chat.bot, core.settings.default_language))

    greetings = arrivals.Greetings()
    chat.give(greetings=greetings)
    chat.add(
        controls.router,
        undo.router,
        chosen_table.router,
        export.router,
        saved_rules.router,
        last=[arrivals.router, guide.router],
    )
    chat.chats.on_start.add(publish)
    chat.chats.on_lost.add(greetings.forget)
