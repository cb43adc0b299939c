"""After a start, redraws only those messages of tables that are not known to be right."""

import logging
from collections.abc import Sequence
from functools import partial
from itertools import product

from bot.core.uptime import seconds_down
from bot.features.tables.chat.messages.on_show import OnShow
from bot.features.tables.chat.messages.panels import Panels
from bot.features.tables.chat.messages.slots import OWN_ROLES, SHARED_ROLES, own_slot, shared_slots
from bot.features.tables.chat.messages.table_slots import TableSlots
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model import events
from bot.features.tables.model.events import Event
from bot.features.tables.model.table import AnyTable
from bot.features.tables.store import rows
from bot.telegram.client import ChatClient
from bot.telegram.delivery.message_index import is_current
from bot.telegram.delivery.queue import Urgency
from bot.telegram.delivery.sender import Draw
from bot.telegram.screen import Screen
from bot.telegram.store import messages

log = logging.getLogger(__name__)

_UPDATES_KEPT_SECONDS = 24 * 3600  # by Telegram, for a bot that is down


class TablesAfterStart:
    def __init__(self, chat: ChatClient, tables: Tables, slots: TableSlots, panels: Panels) -> None:
        self._reader = chat.core.database
        self._clock = chat.core.clock
        self._slots = slots
        self._panels = panels
        self._tables = tables
        self._sender = chat.sender
        self._tasks = chat.core.tasks
        self.unchecked: dict[int, None] = {}  # the tables not looked at since the start, in order

    async def redraw(self) -> None:
        """Returns at once. The tables are checked while play goes on, the nearest deadline first."""
        opened = await messages.opened_at_tables(self._reader)
        self._slots.on_show |= {table_id: OnShow.after_restart(slots) for table_id, slots in opened.items()}
        self.unchecked = dict.fromkeys(await rows.every(self._reader))
        self._tasks.spawn(self._restore_all())
        if await seconds_down(self._reader, self._clock.now()) > _UPDATES_KEPT_SECONDS:
            self._tasks.spawn(self._look_for_upgrades())

    async def _look_for_upgrades(self) -> None:
        """The news that a group became a supergroup may be lost. Only a new message there can tell."""
        for table_id in await rows.in_basic_groups(self._reader):
            if (table := await self._tables.get(table_id)) and table.status == "playing":
                self._slots.show_shared(table, "table", Urgency.BACKLOG, repost=True)

    def let_lag(self, table: AnyTable, happened: Sequence[Event]) -> None:
        """Note the messages that play leaves out of date on purpose, so that a start leaves them too."""
        if any(self._panels.is_in_app(table, user) for user in table.players):
            return  # moves in the app come so fast that drawing after each would cost more than it saves

        async def unless_owed(slot: messages.Slot, draw: Draw) -> Screen | None:
            screen = await draw()
            return None if table.id in self.unchecked or self._sender.owes(slot) else screen

        # The group's picture waits for the next frame. A panel's link may predate the picture's new place.
        lagging = {
            slot: partial(self._slots.draw_shared, table.id, "table", slot.chat)
            for slot in shared_slots(table, "table")
        }
        for user in table.players if events.Dealt in map(type, happened) else ():
            lagging[own_slot(table, "panel", user)] = partial(self._slots.draw_own, table.id, "panel", user)
        for slot, draw in lagging.items():
            self._sender.index.let_lag(slot, partial(unless_owed, slot, draw))

    async def _restore_all(self) -> None:
        for table_id in list(self.unchecked):
            try:
                if table := await self._tables.get(table_id):
                    await self._restore(table)
            except Exception:
                log.exception("Could not check the messages of table %s", table_id)
            del self.unchecked[table_id]

    async def _restore(self, table: AnyTable) -> None:
        """Mark stale whatever is not known to show what it should."""
        if table.is_open:
            self._panels.update_nudges(table)
        filled = await messages.filled(self._reader, table.id)
        turns = {seat.user: seat.turn for seat in table.seats if seat.present and table.status == "playing"}
        users = [seat.user for seat in table.seats] + [slot.viewer or slot.chat for slot in filled]
        for user, own in product(dict.fromkeys(each for each in users if each and each > 0), OWN_ROLES):
            slot, turn = own_slot(table, own, user), turns.get(user)
            if turn and own == "panel" and self._tables.clocks.waits_to_be_shown(table, turn):
                done = partial(self._slots.turn_sent, table.id, turn.number)
                self._slots.show_own(table, own, user, Urgency.BACKLOG_TURN, done=done)
            elif (own == "panel" or slot in filled) and not is_current(
                filled.get(slot), await self._slots.draw_own(table.id, own, user)
            ):
                self._slots.show_own(table, own, user, Urgency.BACKLOG_TURN if turn else Urgency.BACKLOG)
        for role in SHARED_ROLES:
            for slot in {*shared_slots(table, role), *(each for each in filled if each.role == role)}:
                if not is_current(filled.get(slot), await self._slots.draw_shared(table.id, role, slot.chat)):
                    self._slots.show_copy(table, role, slot.chat, Urgency.BACKLOG)
