"""A lobby's house rules, changed by buttons, or by a line typed in answer to the page on view."""

import re

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import CallbackQuery, Message

from bot.core.ids import small_number
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.house_rules.model import editing
from bot.features.house_rules.model.editing import FIRST_PAGE, NAME_PAGE, SAVED_PAGE
from bot.features.house_rules.model.saved import read_name
from bot.features.house_rules.model.typed import read_answer, read_options
from bot.features.house_rules.model.values import CLOCK
from bot.features.tables.chat.buttons import HouseRule
from bot.features.tables.chat.drawing.lobby import DONE
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.chat.updates.lobbies import Lobbies
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.delivery.queue import Urgency
from bot.telegram.filters import replied_to, typed
from bot.telegram.store.messages import Slot
from engine.options import HouseRules

router = Router()
typed_first = Router()  # ahead of a live sheet in the same chat, which would take the number


@router.callback_query(HouseRule.filter())
async def house_rule(
    _: CallbackQuery,
    callback_data: HouseRule,
    context: UpdateContext,
    tables: Tables,
    rulebook: Rulebook,
    table_messages: TableMessages,
) -> Answer:
    table, code = await tables.lobby.to_set_up(callback_data.table, context.actor), callback_data.code
    page: str | None = None

    def press(rules: HouseRules) -> HouseRules:
        nonlocal page
        changed, page = editing.pressed(table.game, rules, code, len(table.seats))
        return changed

    if (saved_id := editing.saved_id(code)) is not None:
        await tables.lobby.adopt(
            table.id, context.actor, await rulebook.require(table.home, saved_id, table.game)
        )
        return None
    if code == CLOCK.name:
        page = code
    elif code.startswith(f"{CLOCK.name}:"):
        await tables.lobby.set_clock(table.id, context.actor, small_number(code.partition(":")[2]))
        page = FIRST_PAGE
    elif code != DONE:
        await tables.lobby.change_rules(table.id, context.actor, press)
    table_messages.show_rules(table, page)
    return None


@typed_first.message(typed)
async def typed_to_the_page(
    message: Message,
    context: UpdateContext,
    tables: Tables,
    lobbies: Lobbies,
    rulebook: Rulebook,
    table_messages: TableMessages,
) -> None:
    text = message.text or ""
    table = None if context.ephemeral else await lobbies.meant(context)
    page = table_messages.rules_page(table) if table else None
    if not (table and page and await _answers_the_page(message, context, table, page)):
        raise SkipHandler
    await tables.lobby.to_set_up(table.id, context.actor)
    if page == NAME_PAGE:
        await rulebook.save(context.chat, read_name(text), table.game, table.rules, table.clock)
        table_messages.show(table, "lobby", Urgency.NOW)
        page = SAVED_PAGE
    elif option := editing.asked_on(table.rules, page):
        await lobbies.change_rules(context, table, read_answer(option, text))
        page = page if option.notation else editing.page_of(option)
    else:
        await lobbies.change_rules(context, table, read_options(table.game, text))
    table_messages.show_rules(table, page, repost=True)


async def _answers_the_page(message: Message, context: UpdateContext, table: AnyTable, page: str) -> bool:
    if to := replied_to(message):
        shown = await context.client.sender.index.find(Slot(table.id, "rules", context.chat))
        return shown is not None and shown.id == to.message_id
    is_asked_for = editing.asked_on(table.rules, page) is not None
    if context.private:
        return is_asked_for or page == NAME_PAGE or "=" in (message.text or "")
    # A bot that hears all of a group's talk takes only a bare number from someone at the table.
    is_number = re.fullmatch(r"[-−+]?\d[\d.,]*", message.text or "") is not None
    return is_asked_for and is_number and table.index_of(context.user) is not None
