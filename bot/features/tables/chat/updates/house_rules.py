"""A lobby's house rules, changed by buttons, by a command, or by a line typed to the page on view."""

import re

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import CallbackQuery, Message

from bot.core.ids import small_number
from bot.features.house_rules.chat.schedule_order import mind_the_order
from bot.features.house_rules.commands import saved as saved_rules
from bot.features.house_rules.model import editing
from bot.features.house_rules.model.editing import FIRST_PAGE, NAME_PAGE, SAVED_PAGE
from bot.features.house_rules.model.saved import SavedRules, read_name
from bot.features.house_rules.model.typed import Typed, applied, read_answer, read_options
from bot.features.house_rules.model.values import CLOCK
from bot.features.tables.chat.buttons import HouseRule
from bot.features.tables.chat.drawing import lobby
from bot.features.tables.chat.drawing.lobby import DONE
from bot.features.tables.chat.updates.lobby import lobby_meant, lobby_with_a_say
from bot.features.tables.model.table import AnyTable
from bot.features.tables.view.table import public_table
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.delivery.queue import Urgency
from bot.telegram.filters import replied_to, typed
from bot.telegram.store.messages import Slot
from engine.options import HouseRules

router = Router()
typed_first = Router()  # ahead of a live sheet in the same chat, which would take the number


@router.callback_query(HouseRule.filter())
async def house_rule(_: CallbackQuery, callback_data: HouseRule, context: UpdateContext) -> Answer:
    app, code = context.app, callback_data.code
    table = await lobby_with_a_say(context, callback_data.table)
    page: str | None = None

    def press(rules: HouseRules) -> HouseRules:
        nonlocal page
        changed, page = editing.pressed(table.game, rules, code, len(table.seats))
        return changed

    if (saved_id := editing.saved_id(code)) is not None:
        games = {table.game.name: table.game}
        await adopt(context, table, await saved_rules.require(app.database, table.home, games, saved_id))
        return None
    if code == CLOCK.name:
        page = code
    elif code.startswith(f"{CLOCK.name}:"):
        await app.tables.set_clock(table.id, context.actor, small_number(code.partition(":")[2]))
        page = FIRST_PAGE
    elif code != DONE:
        await app.tables.change_rules(table.id, context.actor, press)
    app.table_messages.show_rules(table, page)
    return None


async def adopt(context: UpdateContext, table: AnyTable, saved: SavedRules) -> None:
    await context.app.tables.change_rules(table.id, context.actor, lambda _: saved.rules)
    await context.app.tables.set_clock(table.id, context.actor, saved.clock)


@typed_first.message(typed)
async def typed_to_the_page(message: Message, context: UpdateContext) -> None:
    app, text = context.app, message.text or ""
    table = None if context.ephemeral else await lobby_meant(context)
    page = app.table_messages.rules_page(table) if table else None
    if not (table and page and await _answers_the_page(message, context, table, page)):
        raise SkipHandler
    await lobby_with_a_say(context, table.id)
    if page == NAME_PAGE:
        name = read_name(text)
        async with app.database.transaction() as transaction:
            await saved_rules.save(transaction, context.chat, name, table.game, table.rules, table.clock)
        app.table_messages.show(table, "lobby", Urgency.NOW)
        page = SAVED_PAGE
    elif option := editing.asked_on(table.rules, page):
        await change(context, table, read_answer(option, text))
        page = page if option.notation else editing.page_of(option)
    else:
        await change(context, table, read_options(table.game, text))
    app.table_messages.show_rules(table, page, repost=True)


async def _answers_the_page(message: Message, context: UpdateContext, table: AnyTable, page: str) -> bool:
    if to := replied_to(message):
        shown = await context.app.sender.index.find(Slot(table.id, "rules", context.chat))
        return shown is not None and shown.id == to.message_id
    is_asked_for = editing.asked_on(table.rules, page) is not None
    if context.private:
        return is_asked_for or page == NAME_PAGE or "=" in (message.text or "")
    # A bot that hears all of a group's talk takes only a bare number from someone at the table.
    is_number = re.fullmatch(r"[-−+]?\d[\d.,]*", message.text or "") is not None
    return is_asked_for and is_number and table.index_of(context.user) is not None


async def change(context: UpdateContext, table: AnyTable, said: Typed) -> AnyTable:
    tables, game = context.app.tables, table.game
    changed = await tables.change_rules(table.id, context.actor, lambda rules: applied(game, rules, said))
    if said.clock is not None:
        changed = await tables.set_clock(table.id, context.actor, said.clock)
    mind_the_order(
        context,
        game,
        changed.value.rules,
        said,
        f"/{game.name}{context.mention}",
        seated=len(table.seats),
        usual_players=context.app.game_screens[game.name].usual_players,
    )
    return changed.value


async def change_by_command(context: UpdateContext, table: AnyTable, said: Typed) -> None:
    changed = await change(context, table, said)
    if (changed.rules, changed.clock) == (table.rules, table.clock):
        # Whoever repeats the command that opened the lobby does not see it.
        context.app.table_messages.show(changed, "lobby", Urgency.NOW, repost=True)
    screens = context.app.game_screens[table.game.name]
    context.reply(lobby.rules_changed(public_table(changed), screens, table.rules, table.clock, context.t))
