"""The whole bot on a stopped clock, with Telegram's limits on. Computing and the network take no time."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from pydantic import SecretStr

from benchmarks.stopped_clock import StoppedClock, settle
from bot.cli.wiring import Kozyr, running
from bot.core.settings import Settings
from bot.sandbox import Chat, Limits, Message, Sandbox, User


@dataclass(frozen=True)
class Simulation:
    sandbox: Sandbox
    app: Kozyr
    clock: StoppedClock

    async def settle(self) -> None:
        await settle(self.sandbox, self.app)

    async def wait(self, seconds: float) -> None:
        until = self.clock.time + seconds
        await self.settle()
        while self.clock.time < until:
            await self.step(until)

    async def step(self, latest: float) -> None:
        """On to whatever the bot is next waiting for."""
        self.clock.set(max(self.clock.time + 1e-4, min(latest, *self.clock.sleepers.values())))
        await self.settle()


@asynccontextmanager
async def simulated(seed: int, **more_settings: Any) -> AsyncIterator[Simulation]:
    clock = StoppedClock()
    sandbox = Sandbox(Limits(), now=clock.now)
    await sandbox.start()
    with TemporaryDirectory() as folder:
        settings = Settings(
            bot_token=SecretStr(sandbox.token),
            bot_api_url=sandbox.url,
            database_path=Path(folder, "kozyr.db"),
            webhook_url=None,
            monitor_port=None,
            pace=1,
            **more_settings,
        )
        async with running(settings, clock, Random(seed)) as app:
            yield Simulation(sandbox, app, clock)
    await sandbox.stop()


def find(user: User, label: str, chat: Chat | None = None) -> Message | None:
    """The latest message with such a button."""
    return next((m for m in reversed(user.sees(chat)) if any(label in b.text for b in m.buttons)), None)
