"""Plugs online tables into the bot."""

from collections.abc import Mapping
from functools import partial

from bot.core.accounts import is_private
from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.tables.app import wiring as app
from bot.features.tables.app.game import OpaqueViews
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.chat.hooks import PanelHooks
from bot.features.tables.chat.messages.next_game import game_gathers
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.chat.updates import app_link, house_rules, lobby, menu, opening, play
from bot.features.tables.commands.next_game import GameGathers
from bot.features.tables.commands.tables import Tables
from bot.features.tables.commands.timekeeper import Timekeeper
from bot.features.tables.view.app_links import AppLinks
from bot.telegram.client import ChatClient
from bot.web.server import WebServer
from engine.game import AnyGame


def plug_in(
    core: Core,
    chat: ChatClient,
    web: WebServer,
    archive: Archive,
    engines: Mapping[str, AnyGame],
    game_screens: Mapping[str, OpaqueScreens],
    game_views: Mapping[str, OpaqueViews],
) -> tuple[Tables, PanelHooks]:
    tables = Tables(core, engines)
    timekeeper = Timekeeper(core, tables)
    core.accounts.on_forget.add_first(tables.forget)
    core.on_stop.add(tables.computers.close)

    links = AppLinks(
        web_url=core.settings.web_url,
        username=chat.username,
        has_main_app=chat.has_main_app,
        games=game_views,
    )
    screens = TableScreens(
        game_screens, core.database, core.accounts, chat.sender.index, core.clock, chat.username, links
    )
    messages = TableMessages(chat, tables, screens, game_screens)
    timekeeper.before_time_out.add(messages.check_for_outage)
    chat.outages.on_outage.add(timekeeper.stop_clocks_of_those_cut_off)

    async def lost(chat_id: int) -> None:
        """A group's game goes on in the panels."""
        if is_private(chat_id):
            await tables.give_up_seats(chat_id)

    async def member_left(group: int, user: int) -> None:
        await tables.next_game.drop(group, user)
        await tables.give_up_seats(user, group)

    chat.give(tables=tables, table_screens=screens, table_messages=messages)
    chat.add(
        play.router,
        menu.router,
        lobby.router,
        house_rules.router,
        app_link.router,
        opening.router,
        first=[house_rules.typed_first],
    )
    chat.announce(GameGathers, partial(game_gathers, chat, tables))
    chat.chats.game_finders.append(tables.all_at)
    chat.chats.on_start.add(messages.after_start.redraw)
    chat.chats.on_redraw.add(messages.redraw_chat)
    chat.chats.on_moved.add(tables.move_group)
    chat.chats.on_lost.add(lost)
    chat.chats.on_member_left.add(member_left)

    app.plug_in(core, web, tables, archive, game_views, screens.link)
    return tables, screens.hooks
