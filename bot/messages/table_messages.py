"""Which of a table's messages each event makes stale, and how urgently."""

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import get_args

from bot.delivery.message_index import is_current
from bot.delivery.queue import Urgency
from bot.delivery.sender import Done, Draw, Sender
from bot.games import Games
from bot.messages.on_show import OnShow
from bot.messages.slots import OwnRole, SharedRole, own_slot, shared_slot
from bot.messages.table_screens import TableScreens
from bot.screens.screen import Screen
from bot.store import messages
from bot.store import tables as rows
from bot.store.database import Reader
from bot.support.concurrency import Tasks
from bot.support.errors import GameGoneError
from bot.tables import events
from bot.tables.events import Event
from bot.tables.table import AnyTable, Seat
from bot.tables.tables import Tables
from bot.tables.views import public_view

log = logging.getLogger(__name__)

_SHARED_ROLES: tuple[SharedRole, ...] = get_args(SharedRole)
_OWN_ROLES: tuple[OwnRole, ...] = get_args(OwnRole)


class TableMessages:
    def __init__(
        self,
        games: Games,
        reader: Reader,
        tables: Tables,
        screens: TableScreens,
        sender: Sender,
        tasks: Tasks,
    ) -> None:
        self._games = games
        self._reader = reader
        self._tables = tables
        self._screens = screens
        self._sender = sender
        self._tasks = tasks
        self._on_show: dict[int, OnShow] = {}  # by open table
        self._unchecked: dict[int, None] = {}  # the tables not looked at since the start, in order
        tables.on_commit += [self._committed, self._let_lag]

    # Redrawing.

    async def redraw_after_start(self) -> None:
        """Returns at once. The tables are checked while play goes on, the nearest deadline first."""
        opened = await messages.opened_at_tables(self._reader)
        self._on_show |= {table_id: OnShow.after_restart(slots) for table_id, slots in opened.items()}
        self._unchecked = dict.fromkeys(await rows.every(self._reader))
        self._tasks.spawn(self._restore_all())

    async def look_for_upgrades(self) -> None:
        """When the news of a group's upgrade may have been lost, only a new message there can tell."""
        for table_id in await rows.in_basic_groups(self._reader):
            if (table := await self._tables.get(table_id)) and table.status == "playing":
                self.show(table, "table", Urgency.BACKLOG, repost=True)

    async def redraw_chat(self, chat: int) -> None:
        for table in await self._tables.of_chat(chat):
            self._show_shared(table, Urgency.NOW)
        for table in await self._tables.of_user(chat):
            self.show_panel(table, chat)

    def bring_down(self, table: AnyTable) -> None:
        for role in _SHARED_ROLES:
            self.show(table, role, Urgency.NOW, repost=role != "takeovers")

    def show(self, table: AnyTable, role: SharedRole, urgency: Urgency, *, repost: bool = False) -> None:
        draw = partial(self._draw_shared, table.id, role)
        self._sender.refresh(shared_slot(table, role), draw, urgency, topic=table.venue.topic, repost=repost)

    def show_panel(self, table: AnyTable, user: int, *, repost: bool = False) -> None:
        self._show_seat(table, table.seat_of(user), Urgency.NOW, repost=repost)

    # What people open and close.

    def show_menu(self, table: AnyTable, user: int, *, is_open: bool, repost: bool = False) -> None:
        shown = self._shown(table)
        shown.menus = shown.menus | {user} if is_open else shown.menus - {user}
        self.show_panel(table, user, repost=repost)

    def show_rules(self, table: AnyTable, page: str | None) -> None:
        self._shown(table).rules_page = page
        self.show(table, "rules", Urgency.NOW)

    def open_hand(self, table: AnyTable, user: int, tap: str, done: Done) -> None:
        """The panel inside the group. Telegram lets it be sent only in answer to that user's tap."""
        self._shown(table).hands |= {user}
        self._show_own(table, "hand", user, Urgency.NOW, repost=True, tap=tap, done=done)

    def keep_hand(self, table: AnyTable, user: int, tap: str) -> None:
        """A tap on it is the chance to send it anew, should an edit not do."""
        self._shown(table).hands |= {user}
        self._show_own(table, "hand", user, Urgency.OWN_MOVE, tap=tap)

    def close_hand(self, table: AnyTable, user: int) -> None:
        shown = self._shown(table)
        if user in shown.hands:
            shown.hands -= {user}
            self._show_own(table, "hand", user, Urgency.WATCHING)

    # What the timekeeper asks.

    def seconds_cut_off(self, user: int) -> float | None:
        return self._sender.seconds_stalled(user)

    def is_still_showing(self, table: AnyTable) -> bool:
        users = [seat.user for seat in table.seats if seat.user]
        shared = [shared_slot(table, role) for role in _SHARED_ROLES]
        own = [own_slot(table, role, user) for user in users for role in _OWN_ROLES]
        return table.id in self._unchecked or any(map(self._sender.owes, shared + own))

    # Events.

    def _committed(self, table: AnyTable, happened: Sequence[Event]) -> None:
        for event in happened:
            self._update_shared(table, event)
            if table.has_started:
                self._update_panels(table, event)
        self._update_nudges(table)
        if not table.is_open:
            self._on_show.pop(table.id, None)

    def _update_shared(self, table: AnyTable, event: Event) -> None:
        def stale(*roles: SharedRole, urgency: Urgency = Urgency.NOW) -> None:
            for role in roles:
                self.show(table, role, urgency)

        match event:
            case events.Opened() | events.VenueMoved() | events.Forgotten():
                self._show_shared(table, Urgency.NOW)
            case events.SeatsChanged() | events.RulesChanged():
                stale("lobby", "rules")
            case events.Started():
                stale("stop", "lobby", "rules", "sheet", "table")
            case events.Dealt(number):
                # The first showdown is a new message below the table, so the next deal brings the table down.
                is_buried = number == 2 and self._games.screens[table.game.name].has_showdowns
                self._show_new_frame(table, repost=is_buried and table.venue.is_shared)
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

    def _update_panels(self, table: AnyTable, event: Event) -> None:
        match event:
            case events.Started():
                self._show_seats(table, Urgency.NOW)
            case events.TurnOffered(index) if table.seats[index].present:
                self._shown(table).menus -= {table.seats[index].user}
                self._show_seat(table, table.seats[index], Urgency.NOW)
            case events.Drafted(index) | events.CameBack(index):
                self._show_seat(table, table.seats[index], Urgency.NOW)
            case events.Moved(index):
                self._show_present(table)
                if table.seats[index].present:
                    self._show_seat(table, table.seats[index], Urgency.OWN_MOVE)
            case events.Dealt() | events.Overdue():
                self._show_present(table)
            case events.WentAway(index, why):
                # Someone who did not go by choice has to notice, and an edit notifies nobody.
                self._shown(table).menus -= {table.seats[index].user}
                self._show_seat(table, table.seats[index], Urgency.NOW, repost=why != "left")
                self._show_present(table)
            case events.SeatTakenOver(index, leaver):
                if leaver:
                    self._take_away(table, leaver)
                self._show_seat(table, table.seats[index], Urgency.NOW)
                self._show_present(table)
            case events.Forgotten(user):
                self._take_away(table, user)
                self._show_present(table)
            case events.Paused() | events.Resumed() | events.Finished():
                self._show_seats(table, Urgency.RESULT)

    def _update_nudges(self, table: AnyTable) -> None:
        shown = self._shown(table)
        waited_for = (seat for seat in table.seats if table.status == "playing" and seat.present)
        nudged = frozenset(seat.user for seat in waited_for if seat.user and seat.turn and seat.turn.nudged)
        for user in nudged ^ shown.nudges:
            self._show_own(table, "nudge", user, Urgency.NOW if user in nudged else Urgency.RESULT)
        shown.nudges = nudged

    def _let_lag(self, table: AnyTable, happened: Sequence[Event]) -> None:
        """What is not worth a call during play is not worth one after a start."""

        async def unless_owed(slot: messages.Slot, draw: Draw) -> Screen | None:
            screen = await draw()
            return None if table.id in self._unchecked or self._sender.owes(slot) else screen

        # The group's picture waits for the next frame. New panels may go out before it, and link past it.
        lagging = {shared_slot(table, "table"): partial(self._draw_shared, table.id, "table")}
        for user in table.players if events.Dealt in map(type, happened) else ():
            lagging[own_slot(table, "panel", user)] = partial(self._draw_own, table.id, "panel", user)
        for slot, draw in lagging.items():
            self._sender.index.let_lag(slot, partial(unless_owed, slot, draw))

    async def _restore_all(self) -> None:
        for table_id in list(self._unchecked):
            try:
                if table := await self._tables.get(table_id):
                    await self._restore(table)
            except Exception:
                log.exception("Could not check the messages of table %s", table_id)
            del self._unchecked[table_id]

    async def _restore(self, table: AnyTable) -> None:
        """Mark stale whatever is not known to show what it should."""
        if table.is_open:
            self._update_nudges(table)
        filled = await messages.filled(self._reader, table.id)
        turns = {seat.user: seat.turn for seat in table.seats if seat.present and table.status == "playing"}
        users = [seat.user for seat in table.seats] + [slot.viewer or slot.chat for slot in filled]
        for user, own in product(dict.fromkeys(each for each in users if each and each > 0), _OWN_ROLES):
            slot, turn = own_slot(table, own, user), turns.get(user)
            if turn and own == "panel" and self._tables.waits_to_be_shown(table, turn):
                done = partial(self._turn_sent, table.id, turn.number)
                self._show_own(table, own, user, Urgency.BACKLOG_TURN, done=done)
            elif (own == "panel" or slot in filled) and not is_current(
                filled.get(slot), await self._draw_own(table.id, own, user)
            ):
                self._show_own(table, own, user, Urgency.BACKLOG_TURN if turn else Urgency.BACKLOG)
        for role in _SHARED_ROLES:
            if not is_current(filled.get(shared_slot(table, role)), await self._draw_shared(table.id, role)):
                self.show(table, role, Urgency.BACKLOG)

    # Marking messages stale.

    def _shown(self, table: AnyTable) -> OnShow:
        return self._on_show.get(table.id) or self._on_show.setdefault(table.id, OnShow())

    def _show_shared(self, table: AnyTable, urgency: Urgency) -> None:
        for role in _SHARED_ROLES:
            self.show(table, role, urgency)

    def _show_new_frame(self, table: AnyTable, *, repost: bool = False) -> None:
        shown, frame = self._shown(table), self._games.screens[table.game.name].frame(public_view(table))
        if frame != shown.frame:
            shown.frame = frame
            self.show(table, "table", Urgency.WATCHING, repost=repost)

    def _show_seats(self, table: AnyTable, urgency: Urgency) -> None:
        for seat in table.seats:
            self._show_seat(table, seat, urgency)

    def _show_present(self, table: AnyTable) -> None:
        for seat in table.seats:
            if seat.present:
                self._show_seat(table, seat, Urgency.WATCHING)

    def _show_seat(self, table: AnyTable, seat: Seat, urgency: Urgency, *, repost: bool = False) -> None:
        if seat.user is None:
            return
        done = None
        if urgency is Urgency.NOW and seat.turn and self._tables.waits_to_be_shown(table, seat.turn):
            done = partial(self._turn_sent, table.id, seat.turn.number)
        self._show_own(table, "panel", seat.user, urgency, repost=repost, done=done)
        if seat.user in self._shown(table).hands:
            self._show_own(table, "hand", seat.user, urgency)

    def _take_away(self, table: AnyTable, user: int) -> None:
        self._show_own(table, "panel", user, Urgency.NOW)
        self.close_hand(table, user)

    def _show_own(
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
        slot, draw = own_slot(table, role, user), partial(self._draw_own, table.id, role, user)
        topic = table.venue.topic if slot.chat == table.venue.chat else 0
        self._sender.refresh(slot, draw, urgency, topic=topic, repost=repost, tap=tap, done=done)

    async def _draw_shared(self, table_id: int, role: SharedRole) -> Screen | None:
        if (table := await self._tables.get(table_id)) is None:
            return None
        return await self._screens.shared(table, role, self._on_show.get(table_id) or OnShow())

    async def _draw_own(self, table_id: int, role: OwnRole, user: int) -> Screen | None:
        if (table := await self._tables.get(table_id)) is None:
            return None
        return await self._screens.own(table, role, user, self._on_show.get(table_id) or OnShow())

    def _turn_sent(self, table_id: int, turn: int, _delivered: bool) -> None:
        """A panel that had to be given up starts the clock too, or the game would wait for ever."""
        self._tasks.spawn(self._start_clock(table_id, turn))

    async def _start_clock(self, table_id: int, turn: int) -> None:
        with suppress(GameGoneError, sqlite3.Error):
            await self._tables.shown(table_id, turn)
