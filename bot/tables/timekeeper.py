"""The one task that acts on deadlines: computer players' moves, nudges, time-outs, deals and expiry."""

import asyncio
import logging
import math
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from bot.clock import Clock
from bot.store import tables as rows
from bot.store.database import Database
from bot.support.concurrency import Tasks
from bot.support.metrics import TABLES
from bot.tables import deadlines
from bot.tables.computer_pool import ComputerPool, ComputersBusyError
from bot.tables.events import Event
from bot.tables.table import AnyTable
from bot.tables.tables import Tables
from bot.tables.uptime import Uptime
from engine.game import LOOK, Move

log = logging.getLogger(__name__)

_AT_ONCE = 64
_RETRY_SECONDS = 5
_HEARTBEAT_SECONDS = 5  # a crash gives players back at most this much of their clocks


class Client(Protocol):
    """What time-keeping must know from whatever shows tables to people."""

    def seconds_cut_off(self, user: int) -> float | None:
        """For how long nothing has got through to a player; None if it does."""

    def is_still_showing(self, table: AnyTable) -> bool:
        """Whether some of a table's screens have yet to go out."""


class Timekeeper:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        client: Client,
        computers: ComputerPool,
        clock: Clock,
        uptime: Uptime,
    ) -> None:
        self._database = database
        self._tables = tables
        self._client = client
        self._computers = computers
        self._clock = clock
        self._uptime = uptime
        self._busy: set[int] = set()
        self._resting: dict[int, float] = {}  # tables that failed, and when to try them again
        self._tasks = Tasks()
        self._wake = asyncio.Event()
        self._sleeps_until = -math.inf  # in uptime
        self._next_beat = -math.inf  # on the clock, which goes on when uptime does not
        tables.on_commit.append(self._committed)

    @property
    def can_write(self) -> bool:
        return self._uptime.is_running

    @property
    def is_still(self) -> bool:
        awaits_a_beat = not self.can_write and self._next_beat <= self._clock.now()
        sleeps = self._sleeps_until > self._uptime.now() and not awaits_a_beat
        return sleeps and not self._busy and not self._wake.is_set()

    async def run(self) -> None:
        while True:
            self._wake.clear()
            self._sleeps_until = -math.inf
            try:
                self._sleeps_until = await self._sweep() if self.can_write else math.inf
            except sqlite3.Error as error:
                log.error("Could not read the deadlines: %s", error)
                self._sleeps_until = self._uptime.now() + _RETRY_SECONDS
            await self._clock.wait(self._wake, self._uptime.on_the_clock(self._sleeps_until))

    async def keep_uptime(self) -> None:
        while True:
            self._next_beat = self._clock.now() + _HEARTBEAT_SECONDS
            await self._clock.sleep(_HEARTBEAT_SECONDS)
            await self._beat()

    async def finish(self, patience: float) -> None:
        await self._tasks.finish(patience)
        await self._beat()

    async def _beat(self) -> None:
        try:
            TABLES.set(await rows.count_open(self._database))
            async with self._database.transaction() as transaction:
                await rows.save_uptime(transaction, self._uptime.now(), self._clock.now())
        except sqlite3.Error as error:
            self._stop_time(error)
        else:
            self._restart_time()

    def _stop_time(self, error: sqlite3.Error) -> None:
        """No clock runs on a player whose move could not be saved."""
        if self.can_write:
            log.error("The database refuses changes, so the clocks stand still: %s", error)
            self._uptime.stop()
            self._wake.set()

    def _restart_time(self) -> None:
        if not self.can_write:
            self._uptime.go_on()
            self._wake.set()

    def _committed(self, table: AnyTable, _: Sequence[Event]) -> None:
        self._restart_time()
        if self._sleeps_until == -math.inf or deadlines.of_table(table) < self._sleeps_until:
            self._wake.set()

    async def _sweep(self) -> float:
        """Start on every table that is due, and say when the next one will be."""
        now = self._uptime.now()
        self._resting = {table_id: until for table_id, until in self._resting.items() if until > now}
        soonest = min(self._resting.values(), default=math.inf)
        for table_id, deadline in (await rows.soonest(self._database, _AT_ONCE + len(self._resting))).items():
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
        except sqlite3.OperationalError as error:
            self._stop_time(error)
        except Exception:
            log.exception("Could not move table %s on", table_id)
            self._resting[table_id] = self._uptime.now() + _RETRY_SECONDS
        finally:
            self._busy.discard(table_id)
            self._wake.set()

    async def _act(self, table: AnyTable) -> None:
        now = self._uptime.now()
        if (
            not table.is_open
            and deadlines.expires_at(table) <= now
            and not self._client.is_still_showing(table)
        ):
            await self._tables.remove(table)
            return
        cut_off_since = {
            seat.turn.number: now - seconds
            for seat in table.seats
            if seat.user and seat.turn and (seconds := self._client.seconds_cut_off(seat.user)) is not None
        }
        for index, seat in enumerate(table.seats):
            if (turn := seat.turn) is None or deadlines.move_at(turn) > now:
                continue
            is_unseen = turn.number in cut_off_since or self._tables.waits_to_be_shown(table, turn)
            if turn.automatic_after is not None or not is_unseen:
                # Thinking takes time, so it is done outside the table's lock.
                await self._tables.move_for(table.id, turn.number, await self._choose(table, index))
                return
        await self._tables.tick(table.id, cut_off_since)

    async def _choose(self, table: AnyTable, index: int) -> Move:
        game, seat, view = table.game, table.seats[index], table.view_of(index)
        if seat.user and view.is_face_down:
            return LOOK  # a stand-in does not multiply a person's losses
        if plain := game.forced(view) or game.ready(view, seat.draft):
            return plain
        if seat.level == "strong" and self._computers.is_free:
            with suppress(ComputersBusyError):
                return (await self._computers.search(game, view)).move
        return self._computers.at_once(game, view, "easy" if seat.level == "easy" else "normal").move
