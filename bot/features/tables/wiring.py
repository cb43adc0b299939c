"""Plugs online tables into the bot."""

from collections.abc import Mapping
from functools import partial

from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.archive.view.headlines import Headlines
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.tables.app import wiring as app
from bot.features.tables.app.game import OpaqueViews
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.chat.hooks import PanelHooks
from bot.features.tables.chat.messages.menu_pages import MenuPages
from bot.features.tables.chat.messages.next_game import game_gathers
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.chat.messages.taken_off import tell_taken_off
from bot.features.tables.chat.updates import app_link, house_rules, lobby, menu, opening, play, stopping
from bot.features.tables.chat.updates.lobbies import Lobbies
from bot.features.tables.commands.next_game import GameGathers
from bot.features.tables.commands.tables import Tables
from bot.features.tables.commands.timekeeper import Timekeeper
from bot.features.tables.commands.upkeep import Upkeep
from bot.telegram.client import ChatClient
from bot.web.server import WebServer
from engine.game import AnyGame


def plug_in(
    core: Core,
    chat: ChatClient,
    web: WebServer,
    archive: Archive,
    headlines: Headlines,
    rulebook: Rulebook,
    engines: Mapping[str, AnyGame],
    game_screens: Mapping[str, OpaqueScreens],
    game_views: Mapping[str, OpaqueViews],
) -> tuple[Tables, TableMessages, PanelHooks]:
    tables = Tables(core, engines)
    tables.departures.on_left.add(web.members.doubt)
    tables.departures.witnesses.append(web.members.is_back)
    timekeeper = Timekeeper(core, tables)
    upkeep = Upkeep(core, tables)
    core.accounts.on_forget.add_first(upkeep.forget)
    core.restoring.on_restored.add(upkeep.after_restore)
    core.on_stop.add(tables.computers.close)

    screens = TableScreens(chat, rulebook, headlines, game_screens, app_games=game_views)
    messages = TableMessages(chat, tables, screens)
    chat.give(
        tables=tables,
        table_screens=screens,
        table_messages=messages,
        menu_pages=MenuPages(archive, screens),
        lobbies=Lobbies(tables, rulebook, screens, messages, engines),
    )
    chat.add(
        play.router,
        menu.router,
        lobby.router,
        house_rules.router,
        stopping.router,
        app_link.router,
        opening.router,
        first=[house_rules.typed_first],
    )
    chat.announce(GameGathers, partial(game_gathers, chat, tables))
    tables.lobby.on_taken_off.add(partial(tell_taken_off, chat))
    chat.chats.game_finders.append(tables.all_at)
    chat.chats.on_start.add(messages.after_start.redraw)
    chat.chats.on_redraw.add(messages.redraw_chat)
    chat.chats.on_moved.add(upkeep.move_group)
    chat.chats.on_lost.add(upkeep.chat_lost)
    chat.chats.on_member_left.add(upkeep.member_left)
    chat.outages.on_outage.add(timekeeper.stop_clocks_of_those_cut_off)
    timekeeper.before_time_out.add(messages.check_for_outage)

    app.plug_in(core, web, tables, archive, headlines, rulebook, game_views)
    return tables, messages, screens.hooks
