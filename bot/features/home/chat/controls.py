"""Commands for a table that is open: /table, /pause, /resume, /leave and /stop."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.features.home.chat.buttons import TableCommand
from bot.features.home.chat.which_table import ask_which, candidates, the_one
from bot.features.tables.chat.buttons import Stop
from bot.features.tables.chat.messages.slots import shared_slots
from bot.features.tables.model.table import AnyTable
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.delivery.queue import Urgency
from bot.telegram.filters import command
from engine.errors import RuleError

router = Router()


def _no_table(context: UpdateContext) -> RuleError:
    return RuleError("no-table", command=f"/play{context.mention}")


@router.message(command("table"))
async def table_command(_: Message, command: CommandObject, context: UpdateContext) -> None:
    await bring_back(context, command.args or "")


async def bring_back(context: UpdateContext, words: str = "") -> None:
    meant, app = await candidates(context, words), context.app
    if context.private:
        tables = [table for table in meant.tables if table.has_started or not table.venue.is_shared]
        tables += [table for table in await context.app.tables.of_user(context.chat) if table.has_started]
    else:
        tables = list(meant.tables)
        if len(tables) > 1 or len(meant.sheets) > 1:
            ask_which(context, [*tables, *meant.sheets], "table")
    for sheet in meant.sheets:
        await app.sheet_chat.bring_down(sheet)
    for table in tables:
        app.table_messages.bring_down(table, context.chat)
    for table in tables:  # the sender's panels come too, where they are all that a table shows
        is_seated = table.has_started and table.index_of(context.user) is not None
        if context.user and is_seated and (context.private or table.is_in_tournament_of(context.chat)):
            app.table_messages.panels.show(table, context.user, repost=True)
    if not (tables or meant.sheets or await app.tournament_messages.bring_down(context)):
        raise RuleError("not-started") if meant.tables else _no_table(context)
    if not context.private and any(table.is_in_tournament_of(context.chat) for table in tables):
        context.reply(context.t("cards-sent-again"))


@router.message(command("pause", "resume", "leave"))
async def presence_command(_: Message, command: CommandObject, context: UpdateContext) -> None:
    commands: dict[str, TableCommand] = {"pause": "pause", "resume": "resume", "leave": "leave"}
    await change_presence(context, commands[command.command.lower()], command.args or "")


async def change_presence(context: UpdateContext, name: TableCommand, words: str = "") -> None:
    tables, meant = context.app.tables, await candidates(context, words)
    if not meant.tables:
        if not meant.sheets:
            raise _no_table(context)
        context.reply(context.t("keeper-waits"))
        return
    person = await context.person()
    held = [table for table in meant.tables if table.index_of(person.id) is not None]
    likely = [table for table in held if table.status == ("paused" if name == "resume" else "playing")]
    table, done = the_one(context, likely or held, name) or meant.tables[0], str(name)
    if name == "pause":
        await tables.pause(table.id, context.actor)
    elif name == "resume":
        await tables.resume(table.id, person)
    elif (await tables.leave(table.id, context.actor)).value.status == "paused":
        done = "leave-paused"
    if table.has_started:
        context.reply(context.t(f"did-{done}", bot=context.mention))
    elif context.chat != table.venue.chat:
        context.reply(context.t("did-leave-lobby"))


@router.message(command("stop"))
async def stop_command(_: Message, command: CommandObject, context: UpdateContext) -> None:
    await stop(context, command.args or "")


async def stop(context: UpdateContext, words: str = "") -> None:
    """What is in this chat comes first: its table for those who play there, and then its sheet."""
    app, meant = context.app, await candidates(context, words)
    here = [table for table in meant.tables if table.venue.chat == context.chat]
    is_playing = any(table.index_of(context.user) is not None for table in here)
    if not is_playing and (len(here) > 1 or len(meant.sheets) > 1):
        ask_which(context, [*here, *meant.sheets], "stop")
    sheet = meant.sheets[0] if meant.sheets and not is_playing else None
    if sheet and await app.sheet_chat.ask_to_stop(context, sheet, only_writers=bool(here)):
        return
    playing = [table for table in meant.tables if table.status == "playing"]
    if (table := the_one(context, here or playing or meant.tables, "stop")) is None:
        raise (
            RuleError("tournament-goes-on") if await app.tournaments.at(context.chat) else _no_table(context)
        )
    await app.tables.ask_to_stop(table.id, await _stopper(context, table))
    app.table_messages.show(table, "stop", Urgency.NOW, repost=True)
    if context.chat not in (slot.chat for slot in shared_slots(table, "stop")):
        context.reply(context.t("stop-asked-in-group"))


@router.callback_query(Stop.filter())
async def answer_stop(_: CallbackQuery, callback_data: Stop, context: UpdateContext) -> Answer:
    tables = context.app.tables
    if (table := await tables.get(callback_data.table)) is None:
        raise StaleButtonError
    outcome = await tables.answer_stop(table.id, await _stopper(context, table), stop=callback_data.stop)
    return context.own("vote-counted") if outcome.value.stop_asked_at is not None else None


async def _stopper(context: UpdateContext, table: AnyTable) -> Actor:
    """Asking Telegram who is an admin takes a call, which the host can do without."""
    if table.venue.may_stop_alone(context.actor, table.host):
        return context.actor
    return await context.actor_with_rights()
