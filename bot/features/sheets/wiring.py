"""Plugs sheets into the bot."""

from collections.abc import Mapping
from functools import partial

from bot.core.core import Core
from bot.features.archive.chat.game import OpaqueResults
from bot.features.archive.view.headlines import Headlines
from bot.features.people.commands import Rosters
from bot.features.sheets.app import wiring as app
from bot.features.sheets.app.admission import Admission, RequireNoLeaver
from bot.features.sheets.chat.dialogs import Dialogs
from bot.features.sheets.chat.game import SheetScreens
from bot.features.sheets.chat.keypads import Keypads
from bot.features.sheets.chat.links import links_of
from bot.features.sheets.chat.messages import SheetMessages
from bot.features.sheets.chat.running_ahead import RunningAhead
from bot.features.sheets.chat.sheet_chat import SheetChat
from bot.features.sheets.chat.store import skip_lost_versions
from bot.features.sheets.chat.updates import claims as claim_updates
from bot.features.sheets.chat.updates import lines, opening, private_keypad, taps, watching
from bot.features.sheets.chat.updates.refused import RefusedScores
from bot.features.sheets.commands.claims import Claims, FollowRename, GuestRenamed
from bot.features.sheets.commands.forgetting import SheetEraser
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.form import Form
from bot.telegram.client import ChatClient
from bot.web.server import WebServer
from engine.game import AnyGame


def plug_in(
    core: Core,
    chat: ChatClient,
    rosters: Rosters,
    headlines: Headlines,
    engines: Mapping[str, AnyGame],
    forms: Mapping[str, Form],
    game_screens: Mapping[str, OpaqueResults],
    sheet_screens: Mapping[str, SheetScreens],
) -> tuple[Sheets, SheetChat, Claims]:
    sheets = Sheets(core, engines, forms)
    core.accounts.on_forget.add_first(SheetEraser(core, sheets).forget)
    claims = Claims(core, sheets, rosters)
    sheets.with_commit.add(claims.note_rename)
    core.outbox.handle(FollowRename, claims.follow_rename)
    chat.announce(GuestRenamed, partial(claim_updates.guest_renamed, core.accounts, rosters))

    dialogs = Dialogs(core.database, core.accounts, sheets)
    links, ahead = links_of(chat), RunningAhead(chat.sender, core.clock)
    messages = SheetMessages(
        game_screens,
        sheet_screens,
        headlines,
        core.database,
        sheets,
        core.accounts,
        chat.sender,
        core.tasks,
        core.deadlines,
        links,
        ahead,
    )
    sheet_chat = SheetChat(sheets, dialogs, messages)
    chat.give(sheets=sheets, claims=claims, dialogs=dialogs, sheet_messages=messages, sheet_chat=sheet_chat)
    keypads = Keypads(core.database, core.accounts, sheets, dialogs)
    chat.give(keypads=keypads, sheet_taps=taps.SheetTaps(sheets, claims, dialogs, messages, keypads, ahead))
    chat.give(sheet_links=links, refused_scores=RefusedScores(core.clock))
    chat.add(
        *(opening.replies, private_keypad.router, lines.router),
        *(taps.router, claim_updates.router, opening.router, watching.router),
        last=[private_keypad.after_tables, lines.after_tables, opening.after_tables],
    )
    chat.chats.game_finders.append(sheets.all_at)
    core.restoring.on_restored.add(partial(skip_lost_versions, core.database))
    chat.chats.on_start.add(messages.redraw_after_start)
    chat.chats.on_redraw.add(messages.redraw_chat)
    chat.chats.on_member_left.add(keypads.member_left)
    chat.chats.on_moved.add(sheets.move_group)
    return sheets, sheet_chat, claims


def plug_in_app(
    chat: ChatClient,
    web: WebServer,
    sheets: Sheets,
    claims: Claims,
    rosters: Rosters,
    headlines: Headlines,
    game_screens: Mapping[str, OpaqueResults],
    require_no_leaver: RequireNoLeaver,
) -> None:
    """It comes after the tables, which note who leaves a group, and whose screen the page opens on."""
    viewers = app.plug_in(
        chat.core,
        web,
        sheets,
        claims,
        rosters,
        headlines,
        links_of(chat),
        game_screens,
        require_no_leaver,
    )
    chat.chats.on_member_left.add(viewers.member_left)
    # A private keypad is outside its group as the app is, and admits the same people.
    admission = Admission(sheets, web.members, require_no_leaver)
    chat.give(require_member=partial(admission.require_in, has_a_part=True))
