"""Computer players' decisions: the quick ones here, searches in worker processes that everyone shares."""

import asyncio
import itertools
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable, Hashable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from random import Random
from typing import TypeVar

from cachetools import LRUCache

from bot.core.metrics import SEARCHES
from engine.errors import RuleError
from engine.game import Advice, AnySeatView, Level, OpaqueGame

T = TypeVar("T")

_SEARCH_SECONDS = 1.5  # a search that a slow machine has not finished by then answers with what it has
_QUEUE_SECONDS = 0.6  # what the searches that wait for one worker share between them
_SHORTEST_SEARCH = 0.03
_HINT_WAITS_SECONDS = 2  # behind moves; after that it queues as one of them, or it might never be served
_MOST_HINTS_WAITING = 8  # for each worker
_MOST_HINTS_A_USER = 2


class ComputersBusyError(RuleError):
    def __init__(self) -> None:
        super().__init__("computers-busy")


class Purpose(IntEnum):
    """The lowest is served first."""

    MOVE = 0
    HINT = 1
    DAILY = 2
    REVIEW = 3


@dataclass(eq=False)
class _Ticket:
    purpose: Purpose
    user: int
    asked_at: float
    seconds: asyncio.Future[float]  # how long it may search; set when it gets a worker


class ComputerPool:
    def __init__(self, workers: int, rng: Random) -> None:
        self._workers = workers
        self._rng = rng
        self._pool: ProcessPoolExecutor | None = None
        self._waiting: list[_Ticket] = []
        self._running: list[_Ticket] = []
        self._servings = itertools.count(1)
        self._last_served: LRUCache[int, int] = LRUCache(10_000)  # by user
        self._hints: LRUCache[Hashable, asyncio.Task[Advice]] = LRUCache(1000)

    def at_once(self, game: OpaqueGame, view: AnySeatView, level: Level) -> Advice:
        return game.advise(view, level, Random(self._rng.getrandbits(64)), lambda: False)

    async def move(self, game: OpaqueGame, view: AnySeatView, user: int) -> Advice:
        """The strong player's move, at a table that the user hosts. Under load it only thinks less."""
        return await self._search(game, view, self._ticket(Purpose.MOVE, user))

    async def hint(self, game: OpaqueGame, view: AnySeatView, user: int, turn: Hashable) -> Advice:
        """The same answer however often it is asked for in a turn."""
        key = user, turn, view.is_face_down
        if (search := self._hints.get(key)) is None:
            hints = [each for each in (*self._waiting, *self._running) if each.purpose is Purpose.HINT]
            is_greedy = sum(each.user == user for each in hints) >= _MOST_HINTS_A_USER
            if is_greedy or len(hints) >= self._workers * _MOST_HINTS_WAITING:
                raise ComputersBusyError
            ticket = self._ticket(Purpose.HINT, user)
            search = self._hints[key] = asyncio.create_task(self._search(game, view, ticket))
        try:
            return await asyncio.shield(search)
        except ComputersBusyError:
            self._hints.pop(key, None)
            raise

    async def in_full(self, user: int, work: Callable[[], T]) -> T:
        """A move in the day's deals. It cannot think less under load, so it waits for the other tables."""
        return await self._run(self._ticket(Purpose.DAILY, user), lambda _: work)

    async def in_spare_time(self, user: int, work: Callable[[], T]) -> T:
        """A piece of a review. It is never cut short, so it must be brief: a move may be waiting for it."""
        return await self._run(self._ticket(Purpose.REVIEW, user), lambda _: work)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def _ticket(self, purpose: Purpose, user: int) -> _Ticket:
        ticket = _Ticket(purpose, user, time.monotonic(), asyncio.get_running_loop().create_future())
        self._waiting.append(ticket)
        return ticket

    async def _search(self, game: OpaqueGame, view: AnySeatView, ticket: _Ticket) -> Advice:
        seed = self._rng.getrandbits(64)
        advice, was_cut_short = await self._run(
            ticket, lambda seconds: partial(_advise, game, view, seed, seconds)
        )
        SEARCHES.labels(ticket.purpose.name.lower(), "cut_short" if was_cut_short else "full").inc()
        return advice

    async def _run(self, ticket: _Ticket, work_for: Callable[[float], Callable[[], T]]) -> T:
        """`work_for` is told the seconds that the queue can spare."""
        try:
            self._hand_out_workers()
            seconds = await ticket.seconds
            if self._pool is None:
                self._pool = ProcessPoolExecutor(
                    self._workers, multiprocessing.get_context("spawn"), become_worker
                )
            return await asyncio.wrap_future(self._pool.submit(work_for(seconds)))
        except BrokenProcessPool:
            self.close()
            raise ComputersBusyError from None
        finally:
            (self._running if ticket in self._running else self._waiting).remove(ticket)
            self._hand_out_workers()

    def _hand_out_workers(self) -> None:
        """By purpose, and then to the user who was served longest ago."""

        def place(ticket: _Ticket) -> tuple[Purpose, int]:
            has_waited = time.monotonic() > ticket.asked_at + _HINT_WAITS_SECONDS
            is_overdue = ticket.purpose is Purpose.HINT and has_waited
            return Purpose.MOVE if is_overdue else ticket.purpose, self._last_served.get(ticket.user, 0)

        while len(self._running) < self._workers and (
            asking := [ticket for ticket in self._waiting if not ticket.seconds.cancelled()]
        ):
            ticket = min(asking, key=place)
            self._waiting.remove(ticket)
            self._running.append(ticket)
            self._last_served[ticket.user] = next(self._servings)
            urgent = sum(each.purpose <= Purpose.HINT for each in self._waiting)
            share = _QUEUE_SECONDS * self._workers / urgent if urgent else _SEARCH_SECONDS
            ticket.seconds.set_result(min(max(share, _SHORTEST_SEARCH), _SEARCH_SECONDS))


def _advise(game: OpaqueGame, view: AnySeatView, seed: int, seconds: float) -> tuple[Advice, bool]:
    """The advice, and whether time ran out."""
    deadline = time.monotonic() + seconds
    advice = game.advise(view, "strong", Random(seed), lambda: time.monotonic() > deadline)
    return advice, time.monotonic() > deadline


def become_worker() -> None:
    """Yield the processor to people's taps, and never outlive the bot, even one that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()
