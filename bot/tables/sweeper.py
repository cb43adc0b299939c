"""The one task that acts on deadlines: computer players' moves, nudges, time-outs, deals and expiry."""

import asyncio
import logging
import math
import sqlite3
from contextlib import suppress
from dataclasses import replace

from bot.clock import Clock
from bot.concurrency import Tasks
from bot.games import SCREENS
from bot.metrics import TABLES
from bot.store import tables as stored
from bot.store.database import Database
from bot.tables import timers, turns
from bot.tables.stage import Stage
from bot.tables.table import AnyTable, Seat
from bot.tables.tables import Tables
from bot.thinker import Thinker
from engine.errors import RuleError

log = logging.getLogger(__name__)

_AT_ONCE = 64
_RETRY_SECONDS = 5
_HEARTBEAT_SECONDS = 5  # a crash gives players back at most this much of their clocks


class Sweeper:
    def __init__(
        self, database: Database, tables: Tables, stage: Stage, thinker: Thinker, clock: Clock
    ) -> None:
        self.can_write = True
        self._database = database
        self._tables = tables
        self._stage = stage
        self._thinker = thinker
        self._clock = clock
        self._refused_at = -math.inf  # when the database last refused a write
        self._busy: set[int] = set()
        self._resting: dict[int, float] = {}  # tables that failed, and when to try them again
        self._tasks = Tasks()
        self._wake = asyncio.Event()
        self._sleeps_until = -math.inf
        tables.on_change.append(self._changed)

    @property
    def is_still(self) -> bool:
        return not self._busy and not self._wake.is_set() and self._sleeps_until > self._tables.now()

    async def run(self) -> None:
        while True:
            self._wake.clear()
            self._sleeps_until = -math.inf
            try:
                self._sleeps_until = await self._sweep()
            except sqlite3.Error as error:
                log.error("Could not read the deadlines: %s", error)
                self._sleeps_until = self._tables.now() + _RETRY_SECONDS
            await self._clock.wait(self._wake, self._sleeps_until + self._tables.downtime)

    async def keep_uptime(self) -> None:
        while True:
            await self._clock.sleep(_HEARTBEAT_SECONDS)
            await self._beat()

    async def finish(self, patience: float) -> None:
        await self._tasks.finish(patience)
        await self._beat()

    async def _beat(self) -> None:
        try:
            TABLES.set(await stored.count_open(self._database))
            async with self._database.transaction() as transaction:
                await stored.save_uptime(transaction, self._tables.now())
        except sqlite3.Error:
            self.can_write, self._refused_at = False, self._tables.now()
        else:
            self.can_write = True

    def _changed(self, before: AnyTable | None, table: AnyTable) -> None:
        if self._sleeps_until == -math.inf or timers.deadline(table) < self._sleeps_until:
            self._wake.set()

    async def _sweep(self) -> float:
        """Start on every table that is due, and say when the next one will be."""
        now = self._tables.now()
        self._resting = {table_id: until for table_id, until in self._resting.items() if until > now}
        soonest = min(self._resting.values(), default=math.inf)
        for table_id, deadline in await stored.soonest(self._database, _AT_ONCE + len(self._resting)):
            if table_id in self._busy or table_id in self._resting:
                continue
            if deadline > now:
                return min(soonest, deadline)
            self._busy.add(table_id)
            self._tasks.spawn(self._attend(table_id))
        return soonest

    async def _attend(self, table_id: int) -> None:
        try:
            if table := await self._tables.get(table_id):
                await self._act(table)
        except Exception as error:
            if isinstance(error, sqlite3.OperationalError):
                log.error("The database refused a change to table %s: %s", table_id, error)
                self._refused_at = self._tables.now()
            else:
                log.exception("Could not move table %s on", table_id)
            self._resting[table_id] = self._tables.now() + _RETRY_SECONDS
        finally:
            self._busy.discard(table_id)
            self._wake.set()

    async def _act(self, seen: AnyTable) -> None:
        now = self._tables.now()
        if not seen.is_open and timers.expires_at(seen) <= now and not self._stage.owes_anything(seen):
            await self._tables.remove(seen)
            return
        due = (seat for seat in seen.seats if seat.turn and timers.move_at(seat.turn) <= now)
        mover = next((seat for seat in due if not self._is_blind(seen, seat)), None)
        # Thinking takes time, so it is done outside the lock. The turn shows whether it still applies.
        move = await self._choose(seen, mover) if mover else ""
        async with self._tables.edit(seen.id, by_person=False) as table:
            seat = next((seat for seat in table.seats if mover and seat.turn == mover.turn), None)
            if seat and seat.turn:
                turns.play_for(table, seat, move, timed_out=seat.turn.automatic_at is None)
            else:
                self._tick(table, now)

    async def _choose(self, table: AnyTable, seat: Seat) -> str:
        view = table.view_of(seat)
        if plain := table.game.forced(view) or SCREENS[table.game_name].ready(view, seat.draft):
            return plain
        with suppress(RuleError):
            if seat.level == "strong" and self._thinker.is_free:
                return (await self._thinker.search(table.game, view)).move
        return self._thinker.at_once(table.game, view, "easy" if seat.level == "easy" else "normal").move

    def _tick(self, table: AnyTable, now: float) -> None:
        if timers.expires_at(table) <= now:
            table.status, table.touched = "expired" if table.is_open else table.status, now
            return
        if timers.stop_question_ends_at(table) <= now:
            table.stop_asked_at = None
        if timers.next_deal_at(table) <= now:
            table.next_deal_at = None
            turns.deal(table, self._tables.rng)
        for seat in table.seats:
            if seat.turn and min(timers.nudge_at(seat.turn), timers.move_at(seat.turn)) <= now:
                if self._is_blind(table, seat):
                    seat.turn = replace(seat.turn, since=now)
                elif timers.nudge_at(seat.turn) <= now:
                    seat.turn = replace(seat.turn, nudged=True)

    def _is_blind(self, table: AnyTable, seat: Seat) -> bool:
        """A clock does not run out on someone whose panel has not reached them, or who could not be heard."""
        if seat.turn is None or seat.turn.automatic_at is not None:
            return False
        return seat.turn.since < self._refused_at or self._stage.owes_panel(table, seat)
