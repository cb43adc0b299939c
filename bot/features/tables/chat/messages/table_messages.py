"""Which of a table's shared messages each event makes stale, and how urgently."""

from collections.abc import Sequence

from bot.features.tables.chat.messages.after_start import TablesAfterStart
from bot.features.tables.chat.messages.panels import CALLS_TO_SPARE, Panels
from bot.features.tables.chat.messages.slots import (
    OWN_ROLES,
    SHARED_ROLES,
    SharedRole,
    own_slot,
    shared_slots,
)
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.chat.messages.table_slots import TableSlots
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model import events
from bot.features.tables.model.events import Event
from bot.features.tables.model.table import AnyTable
from bot.features.tables.view.table import public_view
from bot.telegram.client import ChatClient
from bot.telegram.delivery.queue import Urgency


class TableMessages:
    def __init__(self, chat: ChatClient, tables: Tables, screens: TableScreens) -> None:
        self.screens = screens
        self._tables = tables
        self._sender = chat.sender
        self._outages = chat.outages
        self._clock = chat.core.clock
        self._slots = TableSlots(chat, tables, screens)
        self.panels = Panels(chat, tables, self._slots)
        self.after_start = TablesAfterStart(chat, tables, self._slots, self.panels)
        tables.on_commit.add(self._committed)
        tables.on_commit.add(self.after_start.let_lag)
        tables.attendance.clients.append(self)
        tables.attendance.on_reaction.add(self._reacted)
        tables.attendance.on_entered_app.add(self._entered_app)
        tables.attendance.on_left_app.add(self._left_app)

    def show(self, table: AnyTable, role: SharedRole, urgency: Urgency, *, repost: bool = False) -> None:
        if urgency is Urgency.WATCHING and self._is_played_in_app(table):
            urgency = Urgency.ONLOOKING
        self._slots.show_shared(table, role, urgency, repost=repost)

    def _is_played_in_app(self, table: AnyTable) -> bool:
        present = [seat.user for seat in table.seats if seat.user and seat.present]
        return bool(present) and all(self.panels.is_in_app(table, user) for user in present)

    async def redraw_chat(self, chat: int) -> None:
        for table in await self._tables.of_chat(chat):
            self._show_all(table, Urgency.NOW)
            if table.has_started and table.venue.is_shared:
                self.panels.show_present(table)
        for table in await self._tables.of_user(chat):
            self.panels.show(table, chat)

    def bring_down(self, table: AnyTable, chat: int) -> None:
        """Send the table's shared messages anew, at the bottom of that chat."""
        for role in SHARED_ROLES:
            if any(slot.chat == chat for slot in shared_slots(table, role)):
                self._slots.show_copy(table, role, chat, Urgency.NOW, repost=role != "takeovers")

    def show_rules(self, table: AnyTable, page: str | None, *, repost: bool = False) -> None:
        self._slots.shown(table).rules_page = page
        self.show(table, "rules", Urgency.NOW, repost=repost)

    def rules_page(self, table: AnyTable) -> str | None:
        return self._slots.shown(table).rules_page

    def _reacted(self, table: AnyTable, seat: int, reaction: str) -> None:
        """A reaction has no message of its own: it is a line on the panels and on the group's picture."""
        self._slots.shown(table).reactions[seat] = reaction, self._clock.monotonic()
        self.panels.show_present(table)
        self.show(table, "table", Urgency.WATCHING)

    def _entered_app(self, table: AnyTable, user: int) -> None:
        if table.is_open and table.index_of(user) is not None:
            self.panels.rest(table, user)

    def _left_app(self, table: AnyTable, user: int) -> None:
        if table.is_open and table.index_of(user) is not None:
            self.panels.wake(table, user)
            self._show_new_frame(table)
            for role in ("table", "sheet") if table.venue.is_shared and table.has_started else ():
                self._hurry(table, role)

    def _hurry(self, table: AnyTable, role: SharedRole) -> None:
        """What was waiting for onlookers alone now has a player to see it."""
        if any(map(self._sender.owes, shared_slots(table, role))):
            self.show(table, role, Urgency.WATCHING)

    # What the timekeeper asks.

    def seconds_cut_off(self, user: int) -> float | None:
        """Either nothing gets through to them, or nothing from them."""
        each_way = self._sender.seconds_stalled(user), self._outages.seconds_cut_off
        return max((seconds for seconds in each_way if seconds is not None), default=None)

    async def check_for_outage(self, table: AnyTable, users: Sequence[int]) -> None:
        if not all(self.panels.is_in_app(table, user) for user in users):
            await self._outages.check()

    def is_still_showing(self, table: AnyTable) -> bool:
        users = [seat.user for seat in table.seats if seat.user]
        shared = [slot for role in SHARED_ROLES for slot in shared_slots(table, role)]
        own = [own_slot(table, role, user) for user in users for role in OWN_ROLES]
        return table.id in self.after_start.unchecked or any(map(self._sender.owes, shared + own))

    # Events.

    def _committed(self, table: AnyTable, happened: Sequence[Event]) -> None:
        for event in happened:
            self._update_shared(table, event)
            if table.has_started:
                self.panels.update(table, event, happened)
        self.panels.update_nudges(table)
        if not table.is_open:
            self._slots.on_show.pop(table.id, None)

    def _update_shared(self, table: AnyTable, event: Event) -> None:
        def stale(*roles: SharedRole, urgency: Urgency = Urgency.NOW) -> None:
            for role in roles:
                self.show(table, role, urgency)

        match event:
            case events.SeatsChanged(int(leaver)) | events.Forgotten(leaver) if table.venue.is_by_link:
                for role in SHARED_ROLES:
                    self._slots.show_copy(table, role, leaver, Urgency.NOW)
                self._show_all(table, Urgency.NOW)
            case events.Opened() | events.VenueMoved() | events.Forgotten():
                self._show_all(table, Urgency.NOW)
            case events.SeatsChanged() | events.RulesChanged():
                stale("lobby", "rules")
            case events.Started():
                stale("stop", "lobby", "rules", "sheet", "table")
            case events.Dealt(number):
                # In privacy mode the bot cannot tell whether talk has buried the table, so it assumes so.
                # Deleting the old one costs a call, which a busy bot keeps for somebody's turn.
                chat = table.venue.chat
                has_calls = table.venue.is_shared and not (
                    self._sender.is_busy or self._sender.is_crowded(chat) or self._is_played_in_app(table)
                )
                is_buried = number > 1 and has_calls and self._sender.calls_left(chat) > CALLS_TO_SPARE
                # The last deal's picture would be false now, where the last trick's is only behind.
                self._show_new_frame(table, Urgency.NOW if has_calls else Urgency.WATCHING, repost=is_buried)
                if is_buried:
                    self._slots.shown(table).buried_hands = self._slots.shown(table).hands
            case events.Moved():
                self._show_new_frame(table)
            case events.DealScored():
                stale("showdown", urgency=Urgency.RESULT)
                stale("sheet", urgency=Urgency.WATCHING)
            case events.WentAway() | events.CameBack() | events.SeatTakenOver() if table.has_started:
                if isinstance(event, events.SeatTakenOver):
                    self.show(table, "takeovers", Urgency.NOW, repost=True)
                stale("table", "stop")
                stale("sheet", urgency=Urgency.WATCHING)
            case events.Paused() | events.Resumed() | events.Overdue():
                stale("table", "stop")
            case events.StopQuestionChanged():
                stale("stop")
            case events.Finished():
                stale("stop", "lobby", "rules", "table")
                stale("showdown", "sheet", "result", urgency=Urgency.RESULT)

    def _show_all(self, table: AnyTable, urgency: Urgency) -> None:
        for role in SHARED_ROLES:
            self.show(table, role, urgency)

    def _show_new_frame(
        self, table: AnyTable, urgency: Urgency = Urgency.WATCHING, *, repost: bool = False
    ) -> None:
        shown = self._slots.shown(table)
        frame = self.screens.of_game(table.game).frame(public_view(table))
        is_unwatched = table.venue.chat in shown.in_app  # a private game, played in the app
        if frame != shown.frame and not is_unwatched:
            shown.frame = frame
            self.show(table, "table", urgency, repost=repost)
