"""Plugs in the owners' console, and the door of both clients."""

from functools import partial

from bot.core.accounts import is_private
from bot.core.core import Core
from bot.core.outbox import Announcement, Errand
from bot.features.exports.chat import FullExport
from bot.features.hosting.chat import console as console_updates
from bot.features.hosting.chat import reports as report_updates
from bot.features.hosting.chat.courier import Courier, tell_owners
from bot.features.hosting.chat.door import Door, ask_telegram
from bot.features.hosting.chat.owner_menus import OwnerMenus
from bot.features.hosting.chat.screens import ConsoleScreens
from bot.features.hosting.commands.access import Access
from bot.features.hosting.commands.alerts import Alerts
from bot.features.hosting.commands.bans import Bans
from bot.features.hosting.commands.broadcasts import Broadcasts
from bot.features.hosting.commands.error_log import ErrorLog
from bot.features.hosting.commands.reports import Reports, clear_old_texts
from bot.features.hosting.model import BroadcastEnded, ReportCame
from bot.features.hosting.view import Console
from bot.features.tables.chat.hooks import PanelHooks
from bot.features.tables.commands.tables import Tables
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.telegram.client import ChatClient
from bot.web.server import WebServer


def plug_in(
    core: Core,
    chat: ChatClient,
    web: WebServer,
    tables: Tables,
    panel: PanelHooks,
    tournaments: Tournaments,
) -> None:
    bans = Bans(core, tables, tournaments)
    access = Access(core, bans, partial(ask_telegram, chat))
    menus, errors = OwnerMenus(chat), ErrorLog(core.clock)
    broadcasts, reports = Broadcasts(core, access), Reports(core)
    console = Console(core, access, errors)
    screens, courier = ConsoleScreens(chat, console), Courier(chat, broadcasts)

    async def start() -> None:
        await bans.load()
        await access.load()
        core.tasks.spawn(menus.publish())
        courier.call()

    async def turn_out(banned: int) -> None:
        core.photos.withdraw_keys()
        await chat.chats.on_lost.run(banned)  # as if they had blocked the bot, or removed it
        if not is_private(banned):
            access.doubt_all()
        await web.check_again(banned if is_private(banned) else None)

    async def member_left(group: int, user: int) -> None:
        await access.member_left(group, user)
        if core.settings.access == "invited":
            await web.check_again(user)

    async def is_for_outsider(errand: Errand) -> bool:
        """Such as a daily reminder, whose buttons would be refused. Their own data they may still have."""
        is_news = isinstance(errand, Announcement) and not isinstance(errand, FullExport)
        return is_news and not await access.serves(errand.chat)

    chat.guards.append(Door(chat, access, bans, menus).admits)
    web.guards.add(access.require)
    core.accounts.bars.append(bans.has)
    core.outbox.bars.append(is_for_outsider)
    tables.departures.bars.add(bans.require_open)
    bans.on_turned_out.add(turn_out)

    chat.give(bans=bans, broadcasts=broadcasts, reports=reports, console=console, console_screens=screens)
    chat.add(first=[console_updates.router, report_updates.router])
    chat.announce(ReportCame, screens.report_came)
    chat.announce(BroadcastEnded, screens.broadcast_ended)
    broadcasts.on_started.add(courier.call)
    core.restoring.on_restored.add(broadcasts.after_restore)
    chat.chats.on_start.add_first(start)
    chat.chats.on_redraw.add(menus.follow)
    chat.chats.on_moved.add_first(bans.move_group)
    chat.chats.on_moved.add_first(access.move_group)
    chat.chats.on_member_left.add(member_left)
    for forget in (bans.forget, access.forget, reports.forget):
        core.accounts.on_forget.add_first(forget)
    core.deadlines.every(3600, partial(clear_old_texts, core))

    if core.settings.owner_ids:
        panel.overlays.append(report_updates.in_table_menu)
        alerts = Alerts(core, errors)
        alerts.on_alert.add(partial(tell_owners, chat, alerts))
        core.on_stop.add(alerts.watch())
