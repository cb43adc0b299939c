"""Commands for a table that is open: /table, /pause, /resume, /leave and /stop."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.delivery.queue import Urgency
from bot.handlers.filters import command
from bot.handlers.keeper import opening
from bot.handlers.visit import Answer, Visit
from bot.screens.buttons import Stop
from bot.tables import presence, stopping
from bot.tables.table import AnyTable
from engine.errors import RuleError

router = Router()


async def table_meant(visit: Visit, status: str = "playing") -> AnyTable | None:
    """This chat's table. In private, whichever of the user's is plainly meant; `status` breaks a tie."""
    if not visit.private:
        return await visit.app.tables.at(*visit.place)
    tables = await visit.app.tables.of_user(visit.chat)
    seated = [table for table in tables if table.seat_of(visit.user).away != "left"]
    likely = [table for table in seated if table.status == status] or seated or tables
    if len(likely) > 1:
        raise RuleError("which-table")
    return next(iter(likely), None)


def _no_table(visit: Visit) -> RuleError:
    return RuleError("no-table", command=f"/play{visit.mention}")


@router.message(command("table"))
async def bring_back(_: Message, visit: Visit) -> None:
    if not await bring_down(visit):
        raise RuleError("not-started") if await table_meant(visit) else _no_table(visit)


async def bring_down(visit: Visit) -> bool:
    """Bring this chat's sheet and table, and in private the user's panels, to the bottom. False if none."""
    stage = visit.app.stage
    if sheet := await visit.app.sheets.at(*visit.place):
        visit.app.easel.bring_down(sheet)
    if table := await visit.app.tables.at(*visit.place):
        stage.redraw_shared(table, Urgency.NOW, repost=True)
    seated = await visit.app.tables.of_user(visit.chat) if visit.private else []
    playing = [table for table in seated if table.state]
    for each in playing:
        stage.show_panel(each, each.seat_of(visit.user), Urgency.NOW, repost=True)
    return bool(sheet or table or playing)


@router.message(command("pause", "resume", "leave"))
async def change_presence(_: Message, command: CommandObject, visit: Visit) -> None:
    name = command.command.lower()
    found = await table_meant(visit, "paused" if name == "resume" else "playing")
    if found is None:
        if not await visit.app.sheets.at(*visit.place):
            raise _no_table(visit)
        visit.reply(visit.t("keeper-waits"))
        return
    async with visit.app.tables.edit(found.id) as table:
        presence.CHANGES[name](table, await visit.person())
    if table.state or visit.chat != table.chat:
        visit.reply(visit.t(f"did-{name}" if table.state else "did-leave-lobby", bot=visit.mention))


@router.message(command("stop"))
async def stop(_: Message, visit: Visit) -> None:
    """What is in this chat comes first: its table for those who play there, and then its sheet."""
    found, sheet = await visit.app.tables.at(*visit.place), await visit.app.sheets.at(*visit.place)
    if sheet and (found is None or (found.index_of(visit.user) is None and sheet.may_write(visit.user))):
        await opening.ask_to_stop(visit, sheet)
        return
    if (found := found or await table_meant(visit)) is None:
        raise _no_table(visit)
    admin = await _needs_and_is_admin(visit, found)
    async with visit.app.tables.edit(found.id) as table:
        stopping.ask(table, visit.user, visit.app.tables.now(), admin=admin)
    visit.app.stage.show(table, "stop", Urgency.NOW, repost=True)
    if visit.chat != table.chat:
        visit.reply(visit.t("stop-asked-in-group"))


@router.callback_query(Stop.filter())
async def answer_stop(_: CallbackQuery, callback_data: Stop, visit: Visit) -> Answer:
    found = await visit.app.tables.get(callback_data.table)
    if found is None or found.chat != visit.chat:
        raise RuleError("stale-button")
    admin = await _needs_and_is_admin(visit, found)
    async with visit.app.tables.edit(found.id) as table:
        stopping.answer(table, visit.user, stop=callback_data.stop, admin=admin)
    return visit.own("vote-counted") if table.stop_asked_at is not None else None


async def _needs_and_is_admin(visit: Visit, table: AnyTable) -> bool:
    """Asking Telegram takes a call, which the host can do without."""
    is_host = visit.user is not None and visit.user == table.host
    return visit.chat == table.chat and not is_host and await visit.is_admin()
