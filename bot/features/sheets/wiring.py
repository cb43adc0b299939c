"""Plugs sheets into the bot."""

from collections.abc import Mapping
from functools import partial

from bot.core.core import Core
from bot.features.archive.chat.game import OpaqueResults
from bot.features.people.commands import Rosters
from bot.features.sheets.app import wiring as app
from bot.features.sheets.app.admission import RequireNoLeaver
from bot.features.sheets.chat.dialogs import Dialogs
from bot.features.sheets.chat.game import SheetScreens
from bot.features.sheets.chat.messages import SheetMessages
from bot.features.sheets.chat.sheet_chat import SheetChat
from bot.features.sheets.chat.updates import claims, lines, opening, taps
from bot.features.sheets.commands.claims import Claims, FollowRename, GuestRenamed
from bot.features.sheets.commands.forgetting import SheetEraser
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.form import Form
from bot.features.sheets.view.links import SheetLinks
from bot.telegram.client import ChatClient
from bot.web.server import WebServer
from engine.game import AnyGame


def plug_in(
    core: Core,
    chat: ChatClient,
    rosters: Rosters,
    engines: Mapping[str, AnyGame],
    forms: Mapping[str, Form],
    game_screens: Mapping[str, OpaqueResults],
    sheet_screens: Mapping[str, SheetScreens],
) -> tuple[Sheets, SheetChat, Claims]:
    sheets = Sheets(core, engines, forms)
    chat.give(sheet_links=_links(chat))
    core.accounts.on_forget.add_first(SheetEraser(core, sheets).forget)
    who_is_who = Claims(core, sheets, rosters)
    sheets.with_commit.add(who_is_who.note_rename)
    core.outbox.handle(FollowRename, who_is_who.follow_rename)
    chat.announce(GuestRenamed, partial(claims.guest_renamed, core.accounts, rosters))

    dialogs = Dialogs(core.database, sheets)
    messages = SheetMessages(
        game_screens, sheet_screens, core.database, sheets, core.accounts, chat.sender, core.tasks
    )
    sheet_chat = SheetChat(sheets, dialogs, messages)
    chat.give(
        sheets=sheets, claims=who_is_who, dialogs=dialogs, sheet_messages=messages, sheet_chat=sheet_chat
    )
    chat.add(lines.router, taps.router, claims.router, opening.router, last=[lines.after_tables])
    chat.chats.game_finders.append(sheets.all_at)
    chat.chats.on_start.add(messages.redraw_after_start)
    chat.chats.on_redraw.add(messages.redraw_chat)
    chat.chats.on_moved.add(sheets.move_group)
    return sheets, sheet_chat, who_is_who


def plug_in_app(
    chat: ChatClient,
    web: WebServer,
    sheets: Sheets,
    who_is_who: Claims,
    rosters: Rosters,
    game_screens: Mapping[str, OpaqueResults],
    require_no_leaver: RequireNoLeaver,
) -> None:
    """It comes after the tables, which note who leaves a group, and whose screen the page opens on."""
    viewers = app.plug_in(
        chat.core, web, sheets, who_is_who, rosters, _links(chat), game_screens, require_no_leaver
    )
    chat.chats.on_member_left.add(viewers.member_left)


def _links(chat: ChatClient) -> SheetLinks:
    return SheetLinks(
        web_url=chat.core.settings.web_url, username=chat.username, has_main_app=chat.has_main_app
    )
