"""The one source of time, so that tests can put their own in its place."""

import asyncio
import time
from contextlib import suppress

_TIMER_STEP = 0.001  # uvloop rounds a timer to this, and a loop that is woken early would spin


class Clock:
    def now(self) -> float:
        """For dates: seconds since 1970, by the system's clock as it now stands. It can step either way."""
        return time.time()

    def monotonic(self) -> float:
        """For durations within this process: it never steps, and only differences mean anything."""
        return time.monotonic()

    def as_monotonic(self, moment: float) -> float:
        """When `now` will reach that moment, unless the system's clock steps first."""
        return moment - self.now() + self.monotonic()

    async def wait(self, event: asyncio.Event, until: float) -> None:
        """Return when the event is set, or when `monotonic` reaches `until`."""
        with suppress(TimeoutError):
            async with asyncio.timeout(min(until - self.monotonic() + _TIMER_STEP, 3600)):
                await event.wait()

    async def sleep(self, seconds: float) -> None:
        await self.wait(asyncio.Event(), self.monotonic() + seconds)
