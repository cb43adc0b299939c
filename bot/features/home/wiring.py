"""Plugs in the welcome, the settings, and the commands that can mean a table or a sheet."""

from collections.abc import Collection, Mapping
from functools import partial

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.home.app.doors import Doorways
from bot.features.home.app.settings import SettingsTopic
from bot.features.home.app.topic import HomeTopic
from bot.features.home.app.views import HomeViews
from bot.features.home.chat import (
    arrivals,
    command_menu,
    description,
    game_commands,
    guide,
    menu_button,
    numbering,
    own_games,
    rules,
    saved_rules,
    settings,
)
from bot.features.home.chat.controls import Controls
from bot.features.home.chat.export import Export
from bot.features.home.chat.undo import Undo
from bot.features.home.chat.which_table import Chooser
from bot.features.home.commands.new_games import NewGames
from bot.features.home.commands.preferences import Preferences
from bot.features.home.view.own_games import OwnGames
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.seasons.commands import Seasons
from bot.features.sheets.chat.sheet_chat import SheetChat
from bot.features.sheets.commands.sheets import Sheets
from bot.features.tables.app.game import OpaqueViews
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.commands.tables import Tables
from bot.features.tournaments.chat.messages import TournamentMessages
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.telegram.client import ChatClient
from bot.web.assets import PAGE
from bot.web.server import WebServer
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
    game_list = own_games.GameList(OwnGames(core, tables, sheets), tables, table_messages, sheets, sheet_chat)
    controls = Controls(
        chooser, game_list, tables, table_messages, sheet_chat, tournaments, tournament_messages
    )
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
        core.tasks.spawn(command_menu.publish(chat.bot, core.settings.default_language))
        core.tasks.spawn(menu_button.publish(chat.bot, core.settings.web_url, core.settings.default_language))
        core.tasks.spawn(description.publish(chat.bot, core.settings.default_language))

    chat.give(
        chooser=chooser,
        controls=controls,
        game_list=game_list,
        rules_guide=rules_guide,
        game_commands=commands,
        greetings=greetings,
    )
    chat.add(
        game_commands.router,
        own_games.router,
        rules.router,
        settings.router,
        saved_rules.router,
        first=[settings.answers],
        last=[arrivals.router, guide.router],
    )
    tables.on_commit.add(partial(numbering.follow_table, chat))
    sheets.on_commit.add(partial(numbering.follow_sheet, chat))
    chat.chats.on_start.add(publish)
    chat.chats.on_lost.add(greetings.forget)


def plug_in_app(
    core: Core,
    chat: ChatClient,
    web: WebServer,
    doorways: Doorways,
    *,
    archive: Archive,
    rulebook: Rulebook,
    tables: Tables,
    sheets: Sheets,
    seasons: Seasons,
    engines: Mapping[str, AnyGame],
    game_views: Mapping[str, OpaqueViews],
    lessons: Collection[str],
) -> None:
    views = HomeViews(
        accounts=core.accounts,
        archive=archive,
        own_games=OwnGames(core, tables, sheets),
        games=engines,
        games_drawn=game_views,
        games_scored=sheets.games,
        has_lessons=bool(lessons),
        username=web.username,
    )
    usual_players = {name: each.usual_players for name, each in game_views.items()}
    new_games = NewGames(core, tables, sheets, archive, rulebook, usual_players)
    home = HomeTopic(views, doorways, new_games, engines, web.tasks)
    web.add("home", home, PAGE / "home")
    web.page.home = "home"
    tables.on_commit.add(home.table_committed)
    sheets.on_commit.add(home.sheet_committed)
    tables.departures.on_left.add(home.left_group)
    core.accounts.on_forget.add(home.forgotten)

    preferences = Preferences(core.accounts, tables, chat.chats.redraw)
    web.add("settings", SettingsTopic(core.accounts, preferences, tables, seasons), PAGE / "settings")
