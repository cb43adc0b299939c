"""Computer players' decisions: the quick ones here, searches in worker processes."""

import asyncio
import multiprocessing
import os
import signal
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from random import Random

from engine.errors import RuleError
from engine.game import Advice, AnySeatView, Level, OpaqueGame

_SEARCH_SECONDS = 1.5  # a search that a slow machine has not finished by then answers with what it has
_MOST_WAITING = 8  # searches a worker


class ComputersBusyError(RuleError):
    def __init__(self) -> None:
        super().__init__("computers-busy")


class ComputerPool:
    def __init__(self, workers: int, rng: Random) -> None:
        self._workers = workers
        self._rng = rng
        self._pool: ProcessPoolExecutor | None = None
        self._searches = 0

    @property
    def is_free(self) -> bool:
        return self._searches < self._workers

    def at_once(self, game: OpaqueGame, view: AnySeatView, level: Level) -> Advice:
        return game.advise(view, level, Random(self._rng.getrandbits(64)), lambda: False)

    async def search(self, game: OpaqueGame, view: AnySeatView) -> Advice:
        """The strong player's move. Refuses rather than keep anyone waiting long."""
        if self._searches >= self._workers * _MOST_WAITING:
            raise ComputersBusyError
        if self._pool is None:
            self._pool = ProcessPoolExecutor(
                self._workers, multiprocessing.get_context("spawn"), _become_worker
            )
        self._searches += 1
        try:
            return await asyncio.wrap_future(
                self._pool.submit(_search, game, view, self._rng.getrandbits(64))
            )
        except BrokenProcessPool:
            self.close()
            raise ComputersBusyError from None
        finally:
            self._searches -= 1

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None


def _search(game: OpaqueGame, view: AnySeatView, seed: int) -> Advice:
    deadline = time.monotonic() + _SEARCH_SECONDS
    return game.advise(view, "strong", Random(seed), lambda: time.monotonic() > deadline)


def _become_worker() -> None:
    """Yield the processor to people's taps, and never outlive the bot, even one that is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=exit_with_parent, daemon=True).start()
