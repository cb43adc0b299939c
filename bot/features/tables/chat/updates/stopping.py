"""Asking "Stop the game?", and the answers."""

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.features.tables.chat.buttons import Stop
from bot.features.tables.chat.messages.slots import shared_slots
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.delivery.queue import Urgency

router = Router()


@router.callback_query(Stop.filter())
async def answer_stop(
    _: CallbackQuery, callback_data: Stop, context: UpdateContext, tables: Tables
) -> Answer:
    if (table := await tables.get(callback_data.table)) is None:
        raise StaleButtonError
    outcome = await tables.answer_stop(table.id, await _actor(context, table), stop=callback_data.stop)
    return context.own("vote-counted") if outcome.value.stop_asked_at is not None else None


async def ask_to_stop(
    context: UpdateContext, table: AnyTable, tables: Tables, messages: TableMessages
) -> bool:
    """Whether the question stands in this very chat."""
    await tables.ask_to_stop(table.id, await _actor(context, table))
    messages.show(table, "stop", Urgency.NOW, repost=True)
    return context.chat in (slot.chat for slot in shared_slots(table, "stop"))


async def _actor(context: UpdateContext, table: AnyTable) -> Actor:
    """Asking Telegram who is an admin takes a call, which the host can do without."""
    if table.venue.may_stop_alone(context.actor, table.host):
        return context.actor
    return await context.actor_with_rights()
