"""Marks one of a table's messages stale, and draws it when its call is due."""

import sqlite3
from contextlib import suppress
from functools import partial

from bot.core.errors import GameGoneError
from bot.features.tables.chat.messages.on_show import OnShow
from bot.features.tables.chat.messages.slots import OwnRole, SharedRole, own_slot, shared_slots
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.telegram.client import ChatClient
from bot.telegram.delivery.queue import Urgency
from bot.telegram.delivery.sender import Done
from bot.telegram.screen import Screen
from bot.telegram.store.messages import Slot


class TableSlots:
    def __init__(self, chat: ChatClient, tables: Tables, screens: TableScreens) -> None:
        self._tables = tables
        self._screens = screens
        self._sender = chat.sender
        self._outages = chat.outages
        self._tasks = chat.core.tasks
        self.on_show: dict[int, OnShow] = {}  # by open table

    def shown(self, table: AnyTable) -> OnShow:
        return self.on_show.get(table.id) or self.on_show.setdefault(table.id, OnShow())

    def show_shared(
        self, table: AnyTable, role: SharedRole, urgency: Urgency, *, repost: bool = False
    ) -> None:
        for slot in shared_slots(table, role):
            self.show_copy(table, role, slot.chat, urgency, repost=repost)

    def show_copy(
        self, table: AnyTable, role: SharedRole, chat: int, urgency: Urgency, *, repost: bool = False
    ) -> None:
        draw = partial(self.draw_shared, table.id, role, chat)
        self._sender.refresh(
            Slot(table.id, role, chat), draw, urgency, topic=table.venue.topic, repost=repost
        )

    def show_own(
        self,
        table: AnyTable,
        role: OwnRole,
        user: int,
        urgency: Urgency,
        *,
        repost: bool = False,
        tap: str | None = None,
        done: Done | None = None,
    ) -> None:
        slot, draw = own_slot(table, role, user), partial(self.draw_own, table.id, role, user)
        topic = table.venue.topic if slot.chat == table.venue.chat else 0
        if role == "hand":
            self._sender.reserve(slot, is_on=True)
            done = partial(self._hand_sent, slot, done)
        self._sender.refresh(slot, draw, urgency, topic=topic, repost=repost, tap=tap, done=done)

    def _hand_sent(self, slot: Slot, done: Done | None, delivered: bool) -> None:
        """A hand that has been closed or withdrawn needs no more calls."""
        shown = self.on_show.get(slot.game_id)
        self._sender.reserve(slot, is_on=delivered and shown is not None and slot.viewer in shown.hands)
        if done:
            done(delivered)

    async def draw_shared(self, table_id: int, role: SharedRole, chat: int) -> Screen | None:
        table = await self._tables.get(table_id)
        if table is None or Slot(table_id, role, chat) not in shared_slots(table, role):
            return None
        return await self._screens.shared(table, role, chat, self.on_show.get(table_id) or OnShow())

    async def draw_own(self, table_id: int, role: OwnRole, user: int) -> Screen | None:
        if (table := await self._tables.get(table_id)) is None:
            return None
        return await self._screens.own(table, role, user, self.on_show.get(table_id) or OnShow())

    def turn_sent(self, table_id: int, turn: int, _delivered: bool) -> None:
        """Start the turn's clock, as soon as the player's taps can arrive.

        A panel that had to be given up starts it too, or the game would wait for ever.
        """

        def start_clock() -> None:
            self._tasks.spawn(self._start_clock(table_id, turn))

        self._outages.when_connected(start_clock)

    async def _start_clock(self, table_id: int, turn: int) -> None:
        with suppress(GameGoneError, sqlite3.Error):
            await self._tables.clocks.shown(table_id, turn)
