"""The ☰ menu of a panel, and the panel inside the group."""

import asyncio
from contextlib import suppress

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.features.tables.chat.buttons import HandOver, LastDeal, Menu, React
from bot.features.tables.chat.messages.menu_pages import MenuPages
from bot.features.tables.chat.messages.panels import Panels
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.chat.updates.stopping import ask_to_stop
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.reactions import REACTIONS
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turns import require_turn
from bot.features.tables.view.game import hint_words
from bot.features.tables.view.table import own_seat
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.delivery.calls import Address

router = Router()

_HAND_SECONDS = 10  # a tap's answer is too late after about 15


@router.callback_query(Menu.filter())
async def menu(
    _: CallbackQuery,
    callback_data: Menu,
    context: UpdateContext,
    tables: Tables,
    menu_pages: MenuPages,
    table_screens: TableScreens,
    table_messages: TableMessages,
) -> Answer:
    choice, person, panels = callback_data.do, await context.person(), table_messages.panels
    table = await tables.require(callback_data.table)
    table.require_game()
    table.require_seat(person.id)
    answer: Answer = None
    match choice:
        case "sheet" | "review" | "last_deal" | "rules":
            await tables.departures.require_in(table.venue.chat, person.id)
            context.client.sender.send(Address(person.id), await menu_pages.page(table, person.id, choice))
            answer = None if context.private else context.own("sent-in-private")
        case "hint":
            answer = _hint(tables, table_screens, table, person.id, require_turn(table, person.id).number)
        case "hand":
            if context.chat != table.venue.chat or table.venue.is_tournament:
                raise StaleButtonError
            answer = _hand(context, panels, table, person.id)
        case "pause":
            table = (await tables.pause(table.id, context.actor)).value
        case "resume":
            table = (await tables.resume(table.id, person)).value
        case "leave":
            table = (await tables.leave(table.id, context.actor)).value
        case "stop":
            if not await ask_to_stop(context, table, tables, table_messages):
                answer = Toast(context.own("stop-asked-in-group"), alert=True)
        case "back":
            table = (await tables.come_back(table.id, person)).value
    panels.show_menu(table, person.id, is_open=choice == "open")
    if context.ephemeral and context.tap:
        panels.keep_hand(table, person.id, context.tap)
    return answer


@router.callback_query(HandOver.filter())
async def hand_over(
    _: CallbackQuery, callback_data: HandOver, context: UpdateContext, tables: Tables
) -> Answer:
    await tables.hand_over(callback_data.table, context.actor, callback_data.turn)
    return None


@router.callback_query(React.filter())
async def react(_: CallbackQuery, callback_data: React, context: UpdateContext, tables: Tables) -> Answer:
    await tables.react(callback_data.table, context.actor, callback_data.reaction)
    return context.own("reacted", reaction=REACTIONS[callback_data.reaction])


@router.callback_query(LastDeal.filter())
async def follow_last_deal(
    _: CallbackQuery, callback_data: LastDeal, context: UpdateContext, tables: Tables, menu_pages: MenuPages
) -> Answer:
    table = await tables.require(callback_data.table)
    table.require_seat(context.user)
    await tables.departures.require_in(table.venue.chat, context.user)
    context.show(await menu_pages.past_deal(table, context.chat, callback_data.number, callback_data.step))
    return None


async def _hint(tables: Tables, table_screens: TableScreens, table: AnyTable, user: int, turn: int) -> Toast:
    advice = await tables.hint(table.id, Actor(user), turn)
    view, screens = own_seat(table, user).view, table_screens.of_game(table.game)
    audience = await table_screens.audience(table, user)
    move = screens.move_words(view, advice.move, audience)
    return Toast(f"{move}\n\n{hint_words(screens, view, advice, audience.t)}", alert=True)


async def _hand(context: UpdateContext, panels: Panels, table: AnyTable, user: int) -> Toast | None:
    """Show the panel in the group, to this player alone. If that fails, only the private one is left."""
    if not panels.has_room_for_hand(table, user):
        panels.show(table, user, repost=True)
        return Toast(context.own("hand-no-room", bot=f"@{context.client.username}"), alert=True)
    delivered: asyncio.Queue[bool] = asyncio.Queue()
    if context.tap:
        panels.open_hand(table, user, context.tap, done=delivered.put_nowait)
    with suppress(TimeoutError):
        if await asyncio.wait_for(delivered.get(), _HAND_SECONDS):
            return None
    return Toast(context.own("hand-refused", bot=f"@{context.client.username}"), alert=True)
