"""Who is sent to next: the most overdue message whose chat has budget left."""

import asyncio
import heapq
import itertools
import logging
import math
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field
from enum import Enum

from cachetools import LRUCache

from bot.core.accounts import is_private
from bot.core.budget import Bucket, Window
from bot.core.clock import Clock
from bot.core.concurrency import Tasks
from bot.core.metrics import QUEUE_WAIT
from bot.core.settings import Settings

log = logging.getLogger(__name__)

_RESERVED_CALLS = 2  # for a message that must never lag: one to change it, and one to take it down
_BURST_SECONDS = 3  # Telegram lets short bursts to one chat pass
_MOST_UNDER_WAY = 40  # whatever the rates allow: each call holds a connection, and perhaps a picture
_LAG_THAT_STRETCHES = 5  # seconds; when turns lag by more, the waits of `Urgency` grow in proportion
_LAG_OF_A_BUSY_BOT = 0.1
_HEAD_START = 4  # seconds for an urgent message, so that at a peak the others queue behind it
_CROWD = 3  # pictures waiting in one group; a table by itself has two
_QUIET_LANES = 2000
_SPARE_SHARE = 0.2  # of each limit is kept for messages that somebody is waiting for
_BURST_SHARE = 0.5  # once so much of a group's minute is spent, what is only watched is redrawn at intervals
_WATCHING_INTERVAL = 8  # seconds
_BACKLOG_SHARE = 0.1  # of the overall limit, which a backlog gets even when nothing is to spare
_MOST_BACKLOG_RATE = 3  # calls a second; with the limits lifted, its share would be too many to draw
_ONLOOKERS_SHARE = 0.1  # of the overall limit is all that they get, so their pictures never slow the app
_MOST_UNDER_WAY_FOR_A_BACKLOG = 6  # pictures are drawn one at a time, and a turn's must not queue


class Urgency(Enum):
    """How many seconds a message may wait under load. Until then it gets only budget that is to spare."""

    NOW = 0  # somebody is waiting: the panel of whoever is to act, the answer to a command
    RESULT = 8
    OWN_MOVE = 24.5  # the panel of whoever has just moved; a toast has confirmed the move already
    WATCHING = 25
    ONLOOKING = 26  # a group's pictures of a game whose players all have it in the app
    # What a start finds out of date. There may be thousands, so they fall due one by one.
    BACKLOG_TURN = 1
    BACKLOG = 30

    @property
    def is_backlog(self) -> bool:
        return self in (Urgency.BACKLOG_TURN, Urgency.BACKLOG)


@dataclass(frozen=True)
class Attempt:
    """How a job's turn went. A turn makes one call at most."""

    called: bool = True
    again_in: float | None = None  # try again, once the chat has rested for so long


@dataclass(eq=False, slots=True)
class Job:
    key: Hashable
    run: Callable[["Job"], Awaitable[Attempt]]
    urgency: Urgency
    asked_at: float
    due: float
    not_before: float = -math.inf
    failures: int = 0


@dataclass(eq=False, slots=True)
class _Lane:
    """One chat. Its calls go one at a time, so they arrive in order and a slow chat holds up only itself."""

    chat: int
    second: Bucket
    minute: Window | None
    jobs: dict[Hashable, Job] = field(default_factory=dict)
    running: Job | None = None
    rests_until: float = -math.inf
    watched_at: float = -math.inf  # when a call was last spent on something only watched
    reserved: frozenset[Hashable] = frozenset()  # the keys for whose next calls the minute keeps room
    ticket: int = 0  # heap entries with another number are out of date

    @property
    def is_crowded(self) -> bool:
        return self.minute is not None and sum(map(_is_for_watching, self.jobs.values())) >= _CROWD

    def first(self) -> Job:
        """In a group, an answer never queues behind what is only watched, nor anything behind a backlog."""

        def order(job: Job) -> tuple[bool, bool, bool, float]:
            is_watched = self.minute is not None and _is_for_watching(job)
            return job.key not in self.reserved, job.urgency is Urgency.BACKLOG, is_watched, job.due

        return min(self.jobs.values(), key=order)

    def ready_at(self) -> float:
        first = self.first()
        kept = 0 if first.key in self.reserved else _RESERVED_CALLS * len(self.reserved)

        def leaving(share: float) -> float:
            minute = self.minute.ready_at(share, kept) if self.minute else -math.inf
            return max(self.second.ready_at(share > 0), minute, self.rests_until, first.not_before)

        early = leaving(_SPARE_SHARE)
        if first.urgency is Urgency.BACKLOG or (self.is_crowded and _is_for_watching(first)):
            return early
        if self.minute and _is_for_watching(first):
            # Spent in one burst, the minute would have nothing left for the next deal.
            sharers = 1 + len(self.reserved)
            in_turn = max(early, self.watched_at + _WATCHING_INTERVAL * sharers)
            early = min(leaving(1 - _BURST_SHARE / sharers), in_turn)
        return min(early, max(leaving(0), first.due))


def _is_for_watching(job: Job) -> bool:
    return job.urgency in (Urgency.WATCHING, Urgency.ONLOOKING)


def _budget_of_onlookers(settings: Settings) -> Bucket:
    rate = settings.rate_global * _ONLOOKERS_SHARE
    return Bucket(rate, rate * _BURST_SECONDS)


class Queue:
    def __init__(self, settings: Settings, clock: Clock) -> None:
        self._settings = settings
        self._clock = clock
        self._overall = Window(settings.rate_global, 1)
        self._onlookers = _budget_of_onlookers(settings)
        self._lanes: dict[int, _Lane] = {}
        # No jobs, but budgets still refilling: about a minute's worth of chats.
        self._quiet: LRUCache[int, _Lane] = LRUCache(_QUIET_LANES)
        self._lag = 0.0  # how long players have lately waited for their turn's panel
        self._ready: list[tuple[float, int, _Lane]] = []  # by the first job's due time
        self._waiting: list[tuple[float, int, _Lane]] = []  # by when the chat's budget allows it
        self._last_due: dict[Urgency, float] = {}  # in each backlog
        self._tickets = itertools.count(1)
        self._changed = asyncio.Event()
        self._turns = Tasks()

    def add(
        self, chat: int, key: Hashable, urgency: Urgency, run: Callable[[Job], Awaitable[Attempt]]
    ) -> None:
        """Queue a job. One with the same key that is still waiting is replaced, and its place kept."""
        now = self._clock.monotonic()
        lane = self._lanes.get(chat) or self._open_lane(chat)
        if urgency is not Urgency.ONLOOKING:
            self._merge(lane, Job(key, run, urgency, now, self._due(urgency, now)))
        elif waiting := lane.jobs.get(key):
            waiting.run = run
            return
        else:
            start = max(now, self._onlookers.ready_at())
            self._onlookers.spend(now)
            self._merge(lane, Job(key, run, urgency, start, self._due(urgency, start), not_before=start))
        self._schedule(lane)

    def reserve(self, chat: int, key: Hashable, *, is_on: bool) -> None:
        """Keep, or stop keeping, the last calls of a group's minute for one message."""
        lane = self._lanes.get(chat) or self._open_lane(chat)
        lane.reserved = lane.reserved | {key} if is_on else lane.reserved - {key}
        self._schedule(lane)

    def holds(self, chat: int, key: Hashable) -> bool:
        lane = self._lanes.get(chat)
        return lane is not None and (
            key in lane.jobs or (lane.running is not None and lane.running.key == key)
        )

    def seconds_stalled(self, chat: int) -> float | None:
        """How long a call that failed has been kept from the chat; None if there is no such call."""
        lane = self._lanes.get(chat)
        jobs = (lane.running, *lane.jobs.values()) if lane else ()
        return max(
            (self._clock.monotonic() - job.asked_at for job in jobs if job and job.failures), default=None
        )

    @property
    def lag(self) -> float:
        """How many seconds players have lately waited for their turn's panel."""
        return self._lag

    @property
    def waiting(self) -> int:
        return sum(len(lane.jobs) for lane in self._lanes.values())

    @property
    def is_busy(self) -> bool:
        """Turns have lately had to queue for the token's budget."""
        return self._lag > _LAG_OF_A_BUSY_BOT

    @property
    def group_rate(self) -> float:
        return self._settings.rate_group

    def calls_left(self, group: int) -> float:
        lane = self._lanes.get(group) or self._quiet.get(group)
        if lane is None or lane.minute is None:
            return self.group_rate
        return lane.minute.left(self._clock.monotonic()) - (lane.running is not None)

    def is_running_out(self, group: int) -> bool:
        """Whether its calls are down to the reserve, or too few to last until the minute gives one back."""
        lane, left = self._lanes.get(group) or self._quiet.get(group), self.calls_left(group)
        wait = lane.minute.next_freed_in(self._clock.monotonic()) if lane and lane.minute else 0
        return left < _RESERVED_CALLS or (left - _RESERVED_CALLS + 1) * _WATCHING_INTERVAL < wait

    def is_crowded(self, group: int) -> bool:
        return group in self._lanes and self._lanes[group].is_crowded

    def set_rates(self, settings: Settings) -> None:
        under_way = self._overall.under_way
        self._settings, self._overall, self._quiet = (
            settings,
            Window(settings.rate_global, 1),
            LRUCache(_QUIET_LANES),
        )
        self._overall.under_way, self._onlookers = under_way, _budget_of_onlookers(settings)
        for lane in self._lanes.values():
            lane.second, lane.minute = self._budgets(lane.chat)
            self._schedule(lane)

    def backlog(self, chat: int) -> int:
        return len(lane.jobs) if (lane := self._lanes.get(chat)) else 0

    @property
    def is_still(self) -> bool:
        """Nothing is being sent, and nothing can be until time passes."""
        now = self._clock.monotonic()
        return not self._turns and not self._changed.is_set() and self._next_start(now) > now

    async def run(self) -> None:
        while True:
            self._changed.clear()
            now = self._clock.monotonic()  # once, or a lane could be due that is not among the ready yet
            while (start := self._next_start(now)) <= now:
                lane = heapq.heappop(self._ready)[2]
                lane.running = job = lane.jobs.pop(lane.first().key)
                self._overall.under_way += 1
                self._turns.spawn(self._turn(lane, job))
            await self._clock.wait(self._changed, start)

    async def finish(self, patience: float) -> None:
        await self._turns.finish(patience)

    def _due(self, urgency: Urgency, now: float) -> float:
        if urgency is Urgency.NOW:
            return now - _HEAD_START
        # When the bot is overloaded, a panel waits longer, and so merges with its owner's next turn.
        due: float = now + max(urgency.value, self._lag * urgency.value / _LAG_THAT_STRETCHES)
        if urgency.is_backlog:
            rate = min(self._settings.rate_global * _BACKLOG_SHARE, _MOST_BACKLOG_RATE)
            due = self._last_due[urgency] = max(due, self._last_due.get(urgency, -math.inf) + 1 / rate)
        return due

    def _next_start(self, now: float) -> float:
        """When the next job may start. If that is now, its lane is on top of `_ready`."""
        while self._waiting and self._waiting[0][0] <= now:
            _, ticket, lane = heapq.heappop(self._waiting)
            if ticket == lane.ticket:
                heapq.heappush(self._ready, (lane.first().due, ticket, lane))
        while self._ready and self._ready[0][1] != self._ready[0][2].ticket:
            heapq.heappop(self._ready)
        start = self._waiting[0][0] if self._waiting else math.inf
        if self._ready and self._overall.under_way < _MOST_UNDER_WAY:
            due, _, lane = self._ready[0]
            start = min(start, max(self._overall.ready_at(), due))
            if self._overall.under_way < _MOST_UNDER_WAY_FOR_A_BACKLOG or not lane.first().urgency.is_backlog:
                start = min(start, self._overall.ready_at(_SPARE_SHARE))
        return start

    async def _turn(self, lane: _Lane, job: Job) -> None:
        began = self._clock.monotonic()
        if job.urgency is Urgency.NOW and is_private(lane.chat) and lane.rests_until < job.asked_at:
            self._lag += (began - job.asked_at - self._lag) / 20
        try:
            attempt = await job.run(job)
        except Exception:
            log.exception("Could not deliver to chat %s", lane.chat)
            attempt = Attempt()
        now = self._clock.monotonic()
        self._overall.under_way -= 1
        lane.running = None
        if attempt.called:
            QUEUE_WAIT.labels(job.urgency.name.lower()).observe(began - job.asked_at)
            self._overall.spend(now)
            lane.second.spend(now)
            if lane.minute:
                lane.minute.spend(now)
            if _is_for_watching(job):
                lane.watched_at = now
        if attempt.again_in is not None:
            lane.rests_until = now + attempt.again_in
            newer = lane.jobs.pop(job.key, None)
            lane.jobs = {job.key: job} | lane.jobs
            if newer:
                self._merge(lane, newer)
        self._schedule(lane)

    def _open_lane(self, chat: int) -> _Lane:
        lane = self._lanes[chat] = self._quiet.get(chat) or _Lane(chat, *self._budgets(chat))
        return lane

    def _budgets(self, chat: int) -> tuple[Bucket, Window | None]:
        settings = self._settings
        rate = settings.rate_private if is_private(chat) else max(1, settings.rate_group / 20)
        return Bucket(rate, rate * _BURST_SECONDS), None if is_private(chat) else Window(
            settings.rate_group, 60
        )

    @staticmethod
    def _merge(lane: _Lane, job: Job) -> None:
        older = lane.jobs.setdefault(job.key, job)
        older.run = job.run
        older.due, older.not_before = min(older.due, job.due), min(older.not_before, job.not_before)
        if job.urgency.value < older.urgency.value:
            older.urgency, older.asked_at = job.urgency, job.asked_at

    def _schedule(self, lane: _Lane) -> None:
        lane.ticket = next(self._tickets)
        if lane.running is None and lane.jobs:
            heapq.heappush(self._waiting, (lane.ready_at(), lane.ticket, lane))
        elif lane.running is None:
            self._quiet[lane.chat] = self._lanes.pop(lane.chat)
        self._changed.set()
