"""The time that tables live in. It stands still while the bot is down, or cannot save a move."""

import math

from bot.clock import Clock


class Uptime:
    def __init__(self, clock: Clock, so_far: float) -> None:
        self._clock = clock
        self._downtime = clock.now() - so_far
        self._stopped_at: float | None = None

    @property
    def is_running(self) -> bool:
        return self._stopped_at is None

    def now(self) -> float:
        return self._clock.now() - self._downtime if self._stopped_at is None else self._stopped_at

    def on_the_clock(self, uptime: float) -> float:
        """When it will be that uptime, if it keeps running."""
        time = uptime + self._downtime
        # Rounded down, it would wake a sleeper before the deadline, again and again.
        return math.nextafter(time, math.inf) if time - self._downtime < uptime else time

    def stop(self) -> None:
        self._stopped_at = self.now()

    def go_on(self) -> None:
        if self._stopped_at is not None:
            self._downtime, self._stopped_at = self._clock.now() - self._stopped_at, None
