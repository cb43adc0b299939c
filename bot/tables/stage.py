"""Which of a table's messages a change makes stale, and how urgently."""

import sqlite3
from collections.abc import Collection, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import get_args

from bot.concurrency import Tasks
from bot.delivery.courier import Courier, Done
from bot.delivery.queue import Urgency
from bot.games import SCREENS
from bot.tables.painter import OwnRole, Painter, SharedRole, own_slot, shared_slot
from bot.tables.table import AnyTable, Seat, Turn
from bot.tables.tables import Tables
from engine.errors import RuleError

_LATE_SECONDS = 1  # a panel that takes longer restarts the turn's clock; a quicker one is not worth a commit


class Stage:
    def __init__(self, tables: Tables, courier: Courier, painter: Painter, tasks: Tasks) -> None:
        self._tables = tables
        self._courier = courier
        self._painter = painter
        self._tasks = tasks
        tables.on_change.append(self._changed)

    def redraw(self, table: AnyTable, posted: Collection[str]) -> None:
        """After a restart, when nobody knows what went out. `posted` are the roles that have a message."""
        for seat in table.seats if table.state else ():
            self.show_panel(table, seat, Urgency.NOW if seat.turn else Urgency.WATCHING)
            if seat.user and (_nudged(seat) or "nudge" in posted):
                self._own(table, "nudge", seat.user, Urgency.WATCHING)
        if table.status != "playing" or table.stop_asked_at is not None:
            self.redraw_shared(table, Urgency.RESULT)
            return
        # Nearly every table is here, so the roles that can have nothing to show are left out.
        for role in get_args(SharedRole):
            if role in ("sheet", "showdown", "table", *posted):
                self.show(table, role, Urgency.WATCHING)

    def redraw_shared(self, table: AnyTable, urgency: Urgency, *, repost: bool = False) -> None:
        for role in get_args(SharedRole):
            self.show(table, role, urgency, repost=repost)

    def show(self, table: AnyTable, role: SharedRole, urgency: Urgency, *, repost: bool = False) -> None:
        draw = partial(self._painter.shared, table.id, role)
        self._courier.refresh(shared_slot(table, role), draw, urgency, topic=table.topic, repost=repost)

    def show_panel(
        self, table: AnyTable, seat: Seat, urgency: Urgency, *, repost: bool = False, done: Done | None = None
    ) -> None:
        if seat.user:
            self._own(table, "panel", seat.user, urgency, repost=repost, done=done)
            if seat.in_group:
                self._own(table, "hand", seat.user, urgency)

    def show_hand(
        self,
        table: AnyTable,
        user: int,
        tap: str,
        urgency: Urgency,
        *,
        repost: bool = False,
        done: Done | None = None,
    ) -> None:
        """The panel inside the group. Telegram lets it be sent only in answer to that user's tap."""
        self._own(table, "hand", user, urgency, repost=repost, tap=tap, done=done)

    def owes_panel(self, table: AnyTable, seat: Seat) -> bool:
        return seat.user is not None and self._courier.owes(own_slot(table, "panel", seat.user))

    def owes_anything(self, table: AnyTable) -> bool:
        shared = (shared_slot(table, role) for role in get_args(SharedRole))
        own = (own_slot(table, role, s.user) for s in table.seats if s.user for role in get_args(OwnRole))
        return any(map(self._courier.owes, (*shared, *own)))

    def _own(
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
        slot, draw = own_slot(table, role, user), partial(self._painter.own, table.id, role, user)
        topic = table.topic if slot.viewer else 0
        self._courier.refresh(slot, draw, urgency, topic=topic, repost=repost, tap=tap, done=done)

    def _changed(self, before: AnyTable | None, table: AnyTable) -> None:
        if before is None or before.chat != table.chat:
            self.redraw_shared(table, Urgency.NOW)
        if before is None:
            return
        if (before.stop_asked_at, before.stop_votes) != (table.stop_asked_at, table.stop_votes):
            self.show(table, "stop", Urgency.NOW)
        if before.state is None:
            self.show(table, "lobby", Urgency.NOW)
            self.show(table, "rules", Urgency.NOW)
        if table.state is None:
            return
        if before.state is None:
            self.show(table, "sheet", Urgency.NOW)  # still blank, so that the table stays below it
        if before.state is None or _presence(before) != _presence(table):
            self.show(table, "table", Urgency.NOW)
        elif before.state is not table.state and _frame(before) != _frame(table):
            self.show(table, "table", Urgency.WATCHING, repost=_is_under_first_showdown(before, table))
        ended = before.is_open and not table.is_open
        if ended or len(before.sheet.rows) != len(table.sheet.rows):
            self.show(table, "showdown", Urgency.RESULT)
            self.show(table, "sheet", Urgency.RESULT if ended else Urgency.WATCHING)
        if ended:
            self.show(table, "result", Urgency.RESULT)
        for was, seat in zip(before.seats, table.seats, strict=True):
            self._seat_changed(before, table, was, seat)

    def _seat_changed(self, before: AnyTable, table: AnyTable, was: Seat, seat: Seat) -> None:
        if was.user and was.user != seat.user:
            self._own(table, "panel", was.user, Urgency.NOW)
        if was.user and was.in_group and not seat.in_group:
            self._own(table, "hand", was.user, Urgency.WATCHING)
        if was.user and _nudged(was) != _nudged(seat):
            self._own(table, "nudge", was.user, Urgency.NOW if _nudged(seat) else Urgency.RESULT)
        if seat.present and seat.turn and seat.turn.number != (was.turn and was.turn.number):
            self.show_panel(table, seat, Urgency.NOW, done=partial(self._delivered, table.id, seat.turn))
        elif (
            before.state is None
            or _controls(was) != _controls(seat)
            or (seat.turn and was.draft != seat.draft)
        ):
            self.show_panel(table, seat, Urgency.NOW, repost=seat.away == "timed_out" != was.away)
        elif before.status != table.status:
            self.show_panel(table, seat, Urgency.RESULT)
        elif before.state is not table.state and not seat.away:
            self.show_panel(table, seat, Urgency.OWN_MOVE if was.turn and not seat.turn else Urgency.WATCHING)

    def _delivered(self, table_id: int, turn: Turn, delivered: bool) -> None:
        if delivered and turn.automatic_at is None and self._tables.now() > turn.since + _LATE_SECONDS:
            self._tasks.spawn(self._restart_clock(table_id, turn.number))

    async def _restart_clock(self, table_id: int, number: int) -> None:
        with suppress(RuleError, sqlite3.Error):
            async with self._tables.edit(table_id, by_person=False) as table:
                for seat in table.seats:
                    if seat.turn and seat.turn.number == number:
                        seat.turn = replace(seat.turn, since=self._tables.now())


def _frame(table: AnyTable) -> Hashable:
    return SCREENS[table.game_name].frame(table.game.public_view(table.state))


def _is_under_first_showdown(before: AnyTable, table: AnyTable) -> bool:
    """The first showdown is a new message below the table, so the next deal brings the table down again."""
    second_deal_begins = before.next_deal_at is not None and len(table.sheet.rows) == 1
    return second_deal_begins and SCREENS[table.game_name].has_showdowns and not table.is_solo


def _presence(table: AnyTable) -> Hashable:
    return table.status, tuple((seat.name, seat.away) for seat in table.seats)


def _controls(seat: Seat) -> Hashable:
    """What a player changes on their own panel, and waits to see."""
    return seat.user, seat.away, seat.menu


def _nudged(seat: Seat) -> bool:
    return bool(seat.turn and seat.turn.nudged)
