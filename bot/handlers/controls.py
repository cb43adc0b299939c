"""Commands for a table that is open: /table, /pause, /resume, /leave and /stop."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.delivery.queue import Urgency
from bot.handlers.filters import command
from bot.handlers.keeper import opening
from bot.handlers.visit import Answer, Visit
from bot.screens.buttons import Stop
from bot.tables import presence
from bot.tables.table import AnyTable
from engine.errors import RuleError

router = Router()

_CHANGES = {"pause": presence.pause, "resume": presence.resume, "leave": presence.leave}


async def _table_meant(visit: Visit) -> AnyTable:
    """This chat's table; or in private, the only one that the user sits at."""
    if table := await visit.app.tables.at(*visit.place):
        return table
    seated = await visit.app.tables.of_user(visit.chat) if visit.private else []
    seated = [table for table in seated if table.seat_of(visit.user).away != "left"] or seated
    if len(seated) > 1:
        raise RuleError("which-table")
    if not seated:
        raise RuleError("no-table", command=f"/play{visit.mention}")
    return seated[0]


@router.message(command("table"))
async def bring_back(_: Message, visit: Visit) -> None:
    if not await bring_down(visit):
        raise RuleError("no-table", command=f"/play{visit.mention}")


async def bring_down(visit: Visit) -> bool:
    """Bring this chat's sheet and table, and in private the user's panels, to the bottom. False if none."""
    stage = visit.app.stage
    if sheet := await visit.app.sheets.at(*visit.place):
        visit.app.easel.bring_down(sheet)
    if table := await visit.app.tables.at(*visit.place):
        for role in ("lobby", "rules", "sheet", "showdown", "table", "stop"):
            stage.show(table, role, Urgency.NOW, repost=True)
    seated = await visit.app.tables.of_user(visit.chat) if visit.private else []
    playing = [table for table in seated if table.state]
    for each in playing:
        stage.show_panel(each, each.seat_of(visit.user), Urgency.NOW, repost=True)
    return bool(sheet or table or playing)


@router.message(command(*_CHANGES))
async def change_presence(_: Message, command: CommandObject, visit: Visit) -> None:
    name = command.command.lower()
    person = await visit.person()
    async with visit.app.tables.edit((await _table_meant(visit)).id) as table:
        _CHANGES[name](table, person.id)
    if table.state or visit.chat != table.chat:
        visit.reply(visit.t(f"did-{name}" if table.state else "did-leave-lobby", bot=visit.mention))


@router.message(command("stop"))
async def stop(_: Message, visit: Visit) -> None:
    if not await visit.app.tables.at(*visit.place) and (sheet := await visit.app.sheets.at(*visit.place)):
        await opening.ask_to_stop(visit, sheet)
        return
    found = await _table_meant(visit)
    admin = await _needs_and_is_admin(visit, found)
    async with visit.app.tables.edit(found.id) as table:
        presence.ask_to_stop(table, visit.user, visit.app.tables.now(), admin=admin)
    visit.app.stage.show(table, "stop", Urgency.NOW, repost=True)
    if visit.chat != table.chat:
        visit.reply(visit.t("stop-asked-in-group"))


@router.callback_query(Stop.filter())
async def answer_stop(_: CallbackQuery, callback_data: Stop, visit: Visit) -> Answer:
    if (found := await visit.app.tables.get(callback_data.table)) is None:
        raise RuleError("table-gone")
    admin = await _needs_and_is_admin(visit, found)
    async with visit.app.tables.edit(found.id) as table:
        presence.answer_stop(table, visit.user, stop=callback_data.stop, admin=admin)
    return visit.own("vote-counted") if table.stop_asked_at is not None else None


async def _needs_and_is_admin(visit: Visit, table: AnyTable) -> bool:
    """Asking Telegram takes a call, which the host can do without."""
    return (
        visit.chat == table.chat
        and (visit.user is None or visit.user != table.host)
        and await visit.is_admin()
    )
