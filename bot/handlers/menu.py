"""The ☰ menu of a panel, and the panel inside the group."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.delivery.calls import Address
from bot.delivery.queue import Urgency
from bot.games import SCREENS
from bot.handlers.play import keep_hand_up
from bot.handlers.visit import Answer, Toast, Visit
from bot.screens import lobby, result
from bot.screens.buttons import CLOSE, Menu
from bot.screens.screen import Button, Screen
from bot.tables import presence, turns
from bot.tables.table import AnyTable, Seat
from bot.tables.tables import archived
from engine.errors import RuleError

router = Router()

_HAND_SECONDS = 10  # a tap's answer is too late after about 15


@router.callback_query(Menu.filter())
async def menu(_: CallbackQuery, callback_data: Menu, visit: Visit) -> Answer:
    do = callback_data.do
    async with visit.app.tables.edit(callback_data.table) as table:
        table.require_game()
        seat = table.seat_of(visit.user)
        page = await _page(visit, table, seat, do)
        if do == "hand" and visit.chat != table.chat:
            raise RuleError("stale-button")
        if do == "hint":
            turns.on_turn(table, visit.user)
            if table.is_rated:
                raise RuleError("no-hints")
        seat.menu = do == "open"
        seat.in_group |= do == "hand"
        if change := presence.CHANGES.get(do):
            change(table, await visit.person())
    if do == "hand":
        return _hand(visit, table)
    keep_hand_up(visit, table)
    if do == "hint":
        return _hint(visit, table, seat)
    if page and seat.user:
        visit.app.courier.send(Address(seat.user), page)
        return None if visit.private else visit.own("sent-in-private")
    return None


async def _page(visit: Visit, table: AnyTable, seat: Seat, do: str) -> Screen | None:
    """Something to read. It comes as a message of its own, so the next turn does not snatch it away."""
    audience = await visit.app.painter.audience(table, seat.user or table.chat)
    match do:
        case "rules":
            return lobby.table_rules(table, audience.t)
        case "sheet":
            page = result.scoresheet(archived(table), audience)
        case "review":
            page = SCREENS[table.game_name].review(table.view_of(seat), audience)
        case _:
            return None
    return replace(page, keyboard=[*page.keyboard, [Button(audience.t("close"), CLOSE)]], silent=True)


async def _hint(visit: Visit, table: AnyTable, seat: Seat) -> Toast:
    view, audience = table.view_of(seat), await visit.app.painter.audience(table, seat.user or table.chat)
    advice = await visit.app.thinker.search(table.game, view)
    move = SCREENS[table.game_name].move_words(view, advice.move, audience)
    return Toast(f"{move}\n\n{audience.t(f'hint-{advice.reason}', **advice.facts)}", alert=True)


async def _hand(visit: Visit, table: AnyTable) -> Toast | None:
    """Show the panel in the group, to this player alone. If that fails, only the private one is left."""
    delivered: asyncio.Queue[bool] = asyncio.Queue()
    if visit.user and visit.tap:
        visit.app.stage.show_hand(
            table, visit.user, visit.tap, Urgency.NOW, repost=True, done=delivered.put_nowait
        )
    with suppress(TimeoutError):
        if await asyncio.wait_for(delivered.get(), _HAND_SECONDS):
            return None
    return Toast(visit.own("hand-refused", bot=f"@{visit.app.username}"), alert=True)
