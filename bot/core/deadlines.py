"""The one loop that acts when a time has come: a turn's clock, a next round, a season's end, a retry."""

import asyncio
import heapq
import itertools
import logging
import math
import sqlite3
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass, field
from typing import Protocol, TypeAlias

from bot.core.clock import Clock
from bot.core.concurrency import Tasks
from bot.core.database import Database
from bot.core.uptime import Uptime, save_uptime

log = logging.getLogger(__name__)

_AT_ONCE = 64  # rows of one agenda
_RETRY_SECONDS = 5
_MOST_TRIES = 10  # at one overdue deadline, which several seats of a table may share
# A crash gives players back at most this much of their clocks. A step of the system's clock shows this soon.
_HEARTBEAT_SECONDS = 5

Work: TypeAlias = Callable[[], Awaitable[object]]


class Agenda(Protocol):
    """Stored rows of one kind, each with a deadline."""

    noun: str  # what the log calls one

    async def soonest(self, count: int, /) -> Mapping[int, float]:
        """Deadlines by row id, the soonest first."""

    async def attend(self, row_id: int, /) -> None:
        """Do what is due, which must move the row's deadline or remove the row."""


@dataclass(eq=False)
class Watch:
    """What the loop knows of one agenda."""

    agenda: Agenda
    time: Clock | Uptime
    wake: asyncio.Event
    next_due: float = -math.inf
    busy: set[int] = field(default_factory=set)
    resting: dict[int, float] = field(default_factory=dict)  # rows that failed, and when to try them again
    tries: Counter[tuple[int, float]] = field(default_factory=Counter)  # by row and overdue deadline

    def expect(self, deadline: float = -math.inf) -> None:
        """Call after committing a row with this deadline. Without one, the rows are read again at once."""
        if deadline < self.next_due:
            self.next_due = deadline
            self.wake.set()

    def rest(self, row_id: int) -> None:
        self.resting[row_id] = until = self.time.now() + _RETRY_SECONDS
        self.next_due = min(self.next_due, until)


class Deadlines:
    def __init__(self, database: Database, clock: Clock, uptime: Uptime) -> None:
        self._database = database
        self._clock = clock
        self._uptime = uptime
        self._watches: list[Watch] = []
        self._timers: list[tuple[float, int, Work]] = []
        self._timer_numbers = itertools.count()
        self._tasks = Tasks()
        self._wake = asyncio.Event()
        self._sleeps_until = -math.inf
        self.every(_HEARTBEAT_SECONDS, self._beat)

    def watch(self, agenda: Agenda, time: Clock | Uptime) -> Watch:
        """`time` is what the deadlines are told in: the clock for dates, the uptime for durations."""
        self._watches.append(watch := Watch(agenda, time, self._wake))
        return watch

    def after(self, seconds: float, work: Work) -> None:
        """For work that a restart may forget. Anything else is a row of an agenda."""
        when = self._clock.monotonic() + seconds
        heapq.heappush(self._timers, (when, next(self._timer_numbers), work))
        if not -math.inf < self._sleeps_until <= when:
            self._wake.set()

    def every(self, seconds: float, work: Work) -> None:
        async def repeat() -> None:
            try:
                await work()
            finally:
                self.after(seconds, repeat)

        self.after(seconds, repeat)

    def restart_time(self) -> None:
        """Call when the database has taken a change, and so is known to work again."""
        if not self._uptime.is_running:
            self._uptime.go_on()
            self._wake.set()

    @property
    def is_still(self) -> bool:
        return self._sleeps_until > self._clock.monotonic() and not self._tasks and not self._wake.is_set()

    async def run(self) -> None:
        while True:
            self._wake.clear()
            self._sleeps_until = -math.inf
            for watch in self._running_watches():
                if watch.next_due <= watch.time.now():
                    await self._sweep(watch)
            while self._timers and self._timers[0][0] <= self._clock.monotonic():
                self._tasks.spawn(_call(heapq.heappop(self._timers)[2]))
            wakings = [watch.time.as_monotonic(watch.next_due) for watch in self._running_watches()]
            self._sleeps_until = min([*wakings, self._timers[0][0] if self._timers else math.inf])
            await self._clock.wait(self._wake, self._sleeps_until)

    async def finish(self, patience: float) -> None:
        await self._tasks.finish(patience)
        await self._beat()

    def _running_watches(self) -> list[Watch]:
        return [watch for watch in self._watches if watch.time is self._clock or self._uptime.is_running]

    async def _sweep(self, watch: Watch) -> None:
        """Start on every row that is due, and note when the next one will be."""
        now = watch.time.now()
        watch.resting = {row_id: until for row_id, until in watch.resting.items() if until > now}
        watch.next_due = min(watch.resting.values(), default=math.inf)
        # A row that is done during the read may still be read as due. Its end brings another sweep.
        passed_over = watch.busy | watch.resting.keys()
        try:
            rows = _in_order(await watch.agenda.soonest(_AT_ONCE + len(watch.resting)))
            watch.tries = Counter(
                {(row_id, due): watch.tries[row_id, due] for row_id, due in rows if due < now}
            )
            for row_id, deadline in rows:
                if row_id in passed_over:
                    continue
                if deadline > now:
                    watch.next_due = min(watch.next_due, deadline)
                    break
                if watch.tries[row_id, deadline] >= _MOST_TRIES:  # going on would take the whole processor
                    log.error("The deadline of %s %s does not move", watch.agenda.noun, row_id)
                    del watch.tries[row_id, deadline]
                    watch.rest(row_id)
                    continue
                watch.tries[row_id, deadline] += 1
                watch.busy.add(row_id)
                self._tasks.spawn(self._attend(watch, row_id))
        except Exception:
            log.exception("Could not read when the next %s is due", watch.agenda.noun)
            watch.next_due = now + _RETRY_SECONDS

    async def _attend(self, watch: Watch, row_id: int) -> None:
        try:
            await watch.agenda.attend(row_id)
        except sqlite3.OperationalError as error:
            self._stop_time(error)
            if watch.time is self._clock:
                watch.rest(row_id)
        except Exception:
            log.exception("Could not move %s %s on", watch.agenda.noun, row_id)
            watch.rest(row_id)
        finally:
            watch.busy.discard(row_id)
            watch.expect()

    async def _beat(self) -> None:
        try:
            async with self._database.transaction() as transaction:
                await save_uptime(transaction, self._uptime.now(), self._clock.now())
        except sqlite3.Error as error:
            self._stop_time(error)
        else:
            self.restart_time()

    def _stop_time(self, error: sqlite3.Error) -> None:
        """No clock runs on a player whose move could not be saved."""
        if self._uptime.is_running:
            log.error("The database refuses changes, so the clocks stand still: %s", error)
            self._uptime.stop()


def _in_order(deadlines: Mapping[int, object]) -> list[tuple[int, float]]:
    """A deadline that is no number is due at once, so that its row is looked at."""
    rows = ((row_id, due if isinstance(due, int | float) else -math.inf) for row_id, due in deadlines.items())
    return sorted(rows, key=lambda row: row[1])


async def _call(work: Work) -> None:
    await work()
