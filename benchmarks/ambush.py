"""Kills aimed at work that is over in milliseconds, which a kill at random would hardly ever meet."""

import asyncio
import os
import signal
import sqlite3
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Any

from benchmarks.host import Host

_AIMING_SECONDS = 5
_PATIENCE_SECONDS = 120


class Ambush:
    """It reads the running bot's database to see what is under way."""

    def __init__(self, host: Host) -> None:
        self.hits: Counter[str] = Counter()  # kills that left the work half done
        self.restarting = asyncio.Lock()  # held by whoever takes the bot down, until it is started again
        self._host = host

    async def peek(self, sql: str, **parameters: object) -> list[tuple[Any, ...]]:
        def read() -> list[tuple[Any, ...]]:
            with closing(self._connect()) as connection:
                return connection.execute(sql, parameters).fetchall()

        return await asyncio.to_thread(read)

    async def until(self, sql: str, **parameters: object) -> list[tuple[Any, ...]]:
        """The rows, once there are any."""
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not (rows := await self.peek(sql, **parameters)):  # noqa: ASYNC110
                await asyncio.sleep(0.2)
        return rows

    @asynccontextmanager
    async def during(self, work: str, sql: str, **parameters: object) -> AsyncIterator[None]:
        """The body sets the work off. The bot is killed as soon as `sql` finds a row, and started again."""

        async def lie_in_wait() -> None:
            async with self.restarting:
                is_ready.set()
                if (pid := self._host.pid) and await asyncio.to_thread(
                    self._kill_on_sight, pid, sql, parameters
                ):
                    await self._host.kill()
                    if await self.peek(sql, **parameters):
                        self.hits[f"SIGKILL during {work}"] += 1
                    await self._host.start()

        is_ready = asyncio.Event()
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(lie_in_wait())
            await is_ready.wait()
            yield

    def _kill_on_sight(self, pid: int, sql: str, parameters: dict[str, object]) -> bool:
        give_up_at = time.monotonic() + _AIMING_SECONDS
        with closing(self._connect()) as connection:
            while time.monotonic() < give_up_at:
                if connection.execute(sql, parameters).fetchall():
                    os.kill(pid, signal.SIGKILL)
                    return True
                time.sleep(0.002)
        return False

    def _connect(self) -> sqlite3.Connection:
        # A reader that may not touch the -shm file is refused while a starting bot recovers it.
        return sqlite3.connect(f"{self._host.database.as_uri()}?mode=ro", uri=True, timeout=30)
