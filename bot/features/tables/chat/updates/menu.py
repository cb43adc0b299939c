"""The ☰ menu of a panel, and the panel inside the group."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.core.errors import StaleButtonError
from bot.features.archive.chat import result
from bot.features.archive.chat.result import step_pager
from bot.features.tables.chat.buttons import HandOver, LastDeal, Menu, MenuChoice, React
from bot.features.tables.chat.drawing import lobby
from bot.features.tables.chat.game import hint_words
from bot.features.tables.model.reactions import REACTIONS
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turns import require_turn
from bot.features.tables.view.table import own_seat, public_table
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.delivery.calls import Address
from bot.telegram.screen import CLOSE, Button, Screen

router = Router()

_HAND_SECONDS = 10  # a tap's answer is too late after about 15


@router.callback_query(Menu.filter())
async def menu(_: CallbackQuery, callback_data: Menu, context: UpdateContext) -> Answer:
    app, choice, person = context.app, callback_data.do, await context.person()
    table = await app.tables.require(callback_data.table)
    table.require_game()
    table.require_seat(person.id)
    answer: Answer = None
    match choice:
        case "sheet" | "review" | "last_deal" | "rules":
            # A message of its own, so that the next turn does not snatch it away.
            app.sender.send(Address(person.id), await _page(context, table, person.id, choice))
            answer = None if context.private else context.own("sent-in-private")
        case "hint":
            require_turn(table, person.id)
            answer = _hint(context, table, person.id)
        case "hand":
            if context.chat != table.venue.chat or table.is_in_tournament_of(context.chat):
                raise StaleButtonError
            answer = _hand(context, table, person.id)
        case "pause":
            table = (await app.tables.pause(table.id, context.actor)).value
        case "resume":
            table = (await app.tables.resume(table.id, person)).value
        case "leave":
            table = (await app.tables.leave(table.id, context.actor)).value
        case "back":
            table = (await app.tables.come_back(table.id, person)).value
    app.table_messages.panels.show_menu(table, person.id, is_open=choice == "open")
    if context.ephemeral and context.tap:
        app.table_messages.panels.keep_hand(table, person.id, context.tap)
    return answer


@router.callback_query(HandOver.filter())
async def hand_over(_: CallbackQuery, callback_data: HandOver, context: UpdateContext) -> Answer:
    await context.app.tables.hand_over(callback_data.table, context.actor, callback_data.turn)
    return None


@router.callback_query(React.filter())
async def react(_: CallbackQuery, callback_data: React, context: UpdateContext) -> Answer:
    await context.app.tables.react(callback_data.table, context.actor, callback_data.reaction)
    return context.own("reacted", reaction=REACTIONS[callback_data.reaction])


@router.callback_query(LastDeal.filter())
async def follow_last_deal(_: CallbackQuery, callback_data: LastDeal, context: UpdateContext) -> Answer:
    table = await context.app.tables.require(callback_data.table)
    table.require_seat(context.user)
    context.show(await _last_deal(context, table, context.chat, callback_data.number, callback_data.step))
    return None


async def _last_deal(context: UpdateContext, table: AnyTable, reader: int, number: int, step: int) -> Screen:
    """From the archive, which holds only finished deals."""
    app, screens = context.app, context.app.game_screens[table.game.name]
    deals = (await app.archive.record(table.archived())).deals
    if not (0 < number <= len(deals) and step < (steps := screens.past_steps(deals[number - 1]))):
        raise StaleButtonError
    audience = await app.table_screens.audience(table, reader)
    screen = screens.past_deal(deals[number - 1], table.sheet.up_to(number), step, table.rules, audience)
    pager = step_pager(
        step, steps - 1, audience.t, lambda to: LastDeal(table=table.id, number=number, step=to).pack()
    )
    return replace(screen, keyboard=[pager, [Button(audience.t("close"), CLOSE)]], silent=True)


async def _page(context: UpdateContext, table: AnyTable, user: int, choice: MenuChoice) -> Screen:
    screens, audience = (
        context.app.game_screens[table.game.name],
        await context.app.table_screens.audience(table, user),
    )
    if choice == "rules":
        return lobby.table_rules(public_table(table), screens, audience.t)
    if choice == "last_deal":
        return await _last_deal(context, table, user, len(table.sheet.rows), step=0)
    if choice == "sheet":
        page = result.scoresheet(table.archived(), screens, audience)
    else:
        page = screens.review(own_seat(table, user).view, audience)
    return replace(page, keyboard=[*page.keyboard, [Button(audience.t("close"), CLOSE)]], silent=True)


async def _hint(context: UpdateContext, table: AnyTable, user: int) -> Toast:
    app, own, screens = context.app, own_seat(table, user), context.app.game_screens[table.game.name]
    audience = await app.table_screens.audience(table, user)
    advice = await app.tables.hint(table.id, context.actor, own.turn)
    move = screens.move_words(own.view, advice.move, audience)
    return Toast(f"{move}\n\n{hint_words(screens, own.view, advice, audience.t)}", alert=True)


async def _hand(context: UpdateContext, table: AnyTable, user: int) -> Toast | None:
    """Show the panel in the group, to this player alone. If that fails, only the private one is left."""
    if not context.app.table_messages.panels.has_room_for_hand(table, user):
        context.app.table_messages.panels.show(table, user, repost=True)
        return Toast(context.own("hand-no-room", bot=f"@{context.app.username}"), alert=True)
    delivered: asyncio.Queue[bool] = asyncio.Queue()
    if context.tap:
        context.app.table_messages.panels.open_hand(table, user, context.tap, done=delivered.put_nowait)
    with suppress(TimeoutError):
        if await asyncio.wait_for(delivered.get(), _HAND_SECONDS):
            return None
    return Toast(context.own("hand-refused", bot=f"@{context.app.username}"), alert=True)
