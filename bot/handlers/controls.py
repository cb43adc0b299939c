"""Commands for a table that is open: /table, /pause, /resume, /leave and /stop."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.delivery.queue import Urgency
from bot.handlers.context import Answer, UpdateContext
from bot.handlers.filters import command
from bot.handlers.keeper.incoming import incoming, sheet_actor
from bot.screens.buttons import Stop
from bot.support.actor import Actor
from bot.support.errors import StaleButtonError
from bot.tables.table import AnyTable, Status
from engine.errors import RuleError

router = Router()


async def _table_meant(context: UpdateContext, status: Status = "playing") -> AnyTable | None:
    """This chat's table. In private, whichever of the user's is plainly meant; `status` breaks a tie."""
    if not context.private:
        return await context.app.tables.at(*context.place)
    tables = await context.app.tables.of_user(context.chat)
    seated = [table for table in tables if context.user in table.players]
    likely = [table for table in seated if table.status == status] or seated or tables
    if len(likely) > 1:
        raise RuleError("which-table")
    return next(iter(likely), None)


def _no_table(context: UpdateContext) -> RuleError:
    return RuleError("no-table", command=f"/play{context.mention}")


@router.message(command("table"))
async def bring_back(_: Message, context: UpdateContext) -> None:
    if not await context.app.chats.bring_down(*context.place):
        raise RuleError("not-started") if await _table_meant(context) else _no_table(context)


@router.message(command("pause", "resume", "leave"))
async def change_presence(_: Message, command: CommandObject, context: UpdateContext) -> None:
    tables, name = context.app.tables, command.command.lower()
    table = await _table_meant(context, "paused" if name == "resume" else "playing")
    if table is None:
        if not await context.app.sheets.at(*context.place):
            raise _no_table(context)
        context.reply(context.t("keeper-waits"))
        return
    person = await context.person()
    if name == "pause":
        await tables.pause(table.id, context.actor)
    elif name == "resume":
        await tables.resume(table.id, person)
    else:
        name = (
            "leave-paused" if (await tables.leave(table.id, context.actor)).table.status == "paused" else name
        )
    if table.has_started:
        context.reply(context.t(f"did-{name}", bot=context.mention))
    elif context.chat != table.venue.chat:
        context.reply(context.t("did-leave-lobby"))


@router.message(command("stop"))
async def stop(_: Message, context: UpdateContext) -> None:
    """What is in this chat comes first: its table for those who play there, and then its sheet."""
    app, user = context.app, context.user
    table, sheet = await app.tables.at(*context.place), await app.sheets.at(*context.place)
    if sheet and (table is None or table.index_of(user) is None):
        actor = await sheet_actor(context, sheet, is_ending=True)
        if table is None or sheet.may_write(actor):
            await app.sheets.ask_to_stop(sheet, actor, incoming(context))
            return
    if (table := table or await _table_meant(context)) is None:
        raise _no_table(context)
    await app.tables.ask_to_stop(table.id, await _stopper(context, table))
    app.table_messages.show(table, "stop", Urgency.NOW, repost=True)
    if context.chat != table.venue.chat:
        context.reply(context.t("stop-asked-in-group"))


@router.callback_query(Stop.filter())
async def answer_stop(_: CallbackQuery, callback_data: Stop, context: UpdateContext) -> Answer:
    tables = context.app.tables
    if (table := await tables.get(callback_data.table)) is None:
        raise StaleButtonError
    outcome = await tables.answer_stop(table.id, await _stopper(context, table), stop=callback_data.stop)
    return context.own("vote-counted") if outcome.table.stop_asked_at is not None else None


async def _stopper(context: UpdateContext, table: AnyTable) -> Actor:
    """Asking Telegram who is an admin takes a call, which the host can do without."""
    if table.venue.may_stop_alone(context.actor, table.host):
        return context.actor
    return await context.actor_with_rights()
