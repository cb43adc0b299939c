"""The one source of time, so that tests can put their own in its place."""

import asyncio
import time
from contextlib import suppress


class Clock:
    def __init__(self) -> None:
        self._epoch = time.time() - time.monotonic()

    def now(self) -> float:
        """Seconds since 1970. Never steps back, whatever is done to the system's clock."""
        return self._epoch + time.monotonic()

    async def wait(self, event: asyncio.Event, until: float) -> None:
        """Return when the event is set or the time has come."""
        with suppress(TimeoutError):
            async with asyncio.timeout(min(until - self.now(), 3600)):
                await event.wait()

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Event(), self.now() + seconds)
