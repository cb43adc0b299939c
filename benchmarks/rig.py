"""A sandbox here and a bot in a process of its own, with that process's time and memory. Linux only."""

import asyncio
import math
import os
import sys
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from inspect import isawaitable
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.settings import Settings
from bot.sandbox import Limits, Sandbox

KOZYR = ("-c", "from bot.cli import app; app()", "run")


@dataclass(frozen=True)
class Process:
    pid: int

    @property
    def megabytes(self) -> float:
        """Resident memory."""
        return int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 1e6

    @property
    def cpu_seconds(self) -> float:
        user, system = Path(f"/proc/{self.pid}/stat").read_text().rpartition(")")[2].split()[11:13]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


@dataclass(frozen=True)
class Rig:
    sandbox: Sandbox
    database: Path

    @asynccontextmanager
    async def running(self, arguments: Sequence[str] = KOZYR, **settings: object) -> AsyncIterator[Process]:
        """A fresh interpreter, as a host would start it. The caller's own settings do not reach it."""
        where = {
            "bot_token": self.sandbox.token,
            "bot_api_url": self.sandbox.url,
            "database_path": self.database,
        }
        environment = {
            name: value for name, value in os.environ.items() if name.lower() not in Settings.model_fields
        }
        environment |= {name.upper(): str(value) for name, value in (settings | where).items()}
        environment |= {"PYTHONPATH": str(Path(__file__).parents[1]), "PACE": "0", "LOG_LEVEL": "warning"}
        child = await asyncio.create_subprocess_exec(
            sys.executable, *arguments, env=environment, cwd=self.database.parent
        )
        try:
            yield Process(child.pid)
        finally:
            child.kill()
            await child.wait()


@asynccontextmanager
async def rig(limits: Limits | None, delay: float = 0) -> AsyncIterator[Rig]:
    sandbox = Sandbox(limits, delay=delay)
    await sandbox.start()
    try:
        with TemporaryDirectory() as folder:
            yield Rig(sandbox, Path(folder, "kozyr.db"))
    finally:
        await sandbox.stop()


async def until(condition: Callable[[], object], within: float = 900, every: float = 0.05) -> None:
    """Ask again and again, for so many real seconds at most. The condition may be a coroutine function."""
    async with asyncio.timeout(within):
        while not (await answer if isawaitable(answer := condition()) else answer):  # noqa: ASYNC110
            await asyncio.sleep(every)


async def until_quiet(sandbox: Sandbox) -> None:
    """Until a second passes with no call."""
    await until_steady(lambda: len(sandbox.calls))


async def until_steady(count: Callable[[], float], slack: float = 0) -> None:
    """Until a count grows by no more than `slack` in a second."""
    last = -math.inf

    def is_steady() -> bool:
        nonlocal last
        before, last = last, count()
        return last - before <= slack

    await until(is_steady, within=3600, every=1)


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]
