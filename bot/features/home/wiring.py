"""Plugs in the welcome, the settings, and the commands that can mean a table or a sheet."""

from collections.abc import Collection, Mapping
from functools import partial

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.home.chat import (
    arrivals,
    command_menu,
    description,
    game_commands,
    guide,
    rules,
    saved_rules,
    settings,
)
from bot.features.home.chat.controls import Controls
from bot.features.home.chat.export import Export
from bot.features.home.chat.undo import Undo
from bot.features.home.chat.which_table import Chooser
from bot.features.sheets.chat.sheet_chat import SheetChat
from bot.features.sheets.commands.sheets import Sheets
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.commands.tables import Tables
from bot.features.tournaments.chat.messages import TournamentMessages
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.telegram.client import ChatClient
from engine.game import AnyGame


def plug_in(
    core: Core,
    chat: ChatClient,
    *,
    archive: Archive,
    tables: Tables,
    table_messages: TableMessages,
    sheets: Sheets,
    sheet_chat: SheetChat,
    tournaments: Tournaments,
    tournament_messages: TournamentMessages,
    engines: Mapping[str, AnyGame],
    game_screens: Mapping[str, OpaqueScreens],
    lessons: Collection[str],
) -> None:
    chooser = Chooser(tables, sheets, chat.sender.index)
    controls = Controls(chooser, tables, table_messages, sheet_chat, tournaments, tournament_messages)
    rules_guide = rules.RulesGuide(chooser, tables, sheets, sheet_chat, engines, game_screens, lessons)
    commands: game_commands.GameCommands = {
        "table": controls.bring_back,
        "pause": partial(controls.change_presence, "pause"),
        "resume": partial(controls.change_presence, "resume"),
        "leave": partial(controls.change_presence, "leave"),
        "stop": controls.stop,
        "rules": rules_guide.answer,
        "export": Export(chooser, archive, core.clock).export,
        "undo": Undo(chooser, tables, sheets, sheet_chat, archive, core.clock).undo,
    }
    greetings = arrivals.Greetings()

    async def publish() -> None:
        core.tasks.spawn(command_menu.publish(chat.bot, engines, core.settings.default_language))
        core.tasks.spawn(description.publish(chat.bot, core.settings.default_language))

    chat.give(
        chooser=chooser,
        controls=controls,
        rules_guide=rules_guide,
        game_commands=commands,
        greetings=greetings,
    )
    chat.add(
        game_commands.router,
        rules.router,
        settings.router,
        saved_rules.router,
        first=[settings.answers],
        last=[arrivals.router, guide.router],
    )
    chat.chats.on_start.add(publish)
    chat.chats.on_lost.add(greetings.forget)
