"""Time that moves only when it is told to, so that an hour's game takes seconds."""

import asyncio

from bot.cli.wiring import Kozyr
from bot.core.clock import Clock
from bot.sandbox import Sandbox


class StoppedClock(Clock):
    def __init__(self) -> None:
        self.time = 1_800_000_000.0
        self.stepped = 0.0  # how far the system's clock has been put forward
        self.sleepers: dict[asyncio.Future[object], float] = {}

    def now(self) -> float:
        return self.time + self.stepped

    def monotonic(self) -> float:
        return self.time

    async def wait(self, event: asyncio.Event, until: float) -> None:
        if until <= self.time:
            await asyncio.sleep(0)
            return
        waiting: asyncio.Future[object] = asyncio.ensure_future(event.wait())
        self.sleepers[waiting] = until
        try:
            await asyncio.wait([waiting])
        finally:
            waiting.cancel()
            del self.sleepers[waiting]

    def set(self, time: float) -> None:
        self.time = time
        for waiting, until in self.sleepers.items():
            if until <= time:
                waiting.cancel()


async def settle(sandbox: Sandbox, app: Kozyr) -> None:
    """Until the bot has done all that it will before time moves on."""
    async with asyncio.timeout(60):
        calm = 0
        while calm < 3:
            still = sandbox.idle and app.is_still
            calm = calm + 1 if still else 0
            await asyncio.sleep(0 if still else 0.001)
