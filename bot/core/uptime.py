"""The time that turns are clocked in. It stands still while the bot is down, or cannot save a move."""

import math

from bot.core.clock import Clock
from bot.core.database import Reader, Transaction


class Uptime:
    def __init__(self, clock: Clock, so_far: float) -> None:
        self._clock = clock
        self._downtime = clock.monotonic() - so_far
        self._stopped_at: float | None = None

    @property
    def is_running(self) -> bool:
        return self._stopped_at is None

    def now(self) -> float:
        return self._clock.monotonic() - self._downtime if self._stopped_at is None else self._stopped_at

    def as_monotonic(self, uptime: float) -> float:
        """When it will be that uptime, if it keeps running."""
        time = uptime + self._downtime
        # Rounded down, it would wake a sleeper before the deadline, again and again.
        return math.nextafter(time, math.inf) if time - self._downtime < uptime else time

    def stop(self) -> None:
        self._stopped_at = self.now()

    def go_on(self) -> None:
        if self._stopped_at is not None:
            self._downtime, self._stopped_at = self._clock.monotonic() - self._stopped_at, None


async def saved_uptime(reader: Reader) -> float:
    return float(await reader.value("SELECT seconds FROM uptime"))


async def seconds_down(reader: Reader, now: float) -> float:
    """Since the uptime was last saved; 0 if it never was."""
    return float(await reader.value("SELECT coalesce(:now - saved_at, 0) FROM uptime", now=now))


async def save_uptime(transaction: Transaction, seconds: float, now: float) -> None:
    await transaction.run("UPDATE uptime SET seconds = :seconds, saved_at = :now", seconds=seconds, now=now)
