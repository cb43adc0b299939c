"""Rate limits. Calls count from when they end, so that a slow network cannot bunch them up at Telegram."""

import math
from bisect import bisect_right
from collections import deque


class Bucket:
    """So many a second, with a short burst."""

    __slots__ = ("_burst", "_full_at", "_interval")

    def __init__(self, rate: float, burst: float) -> None:
        self._interval = 1 / rate
        self._burst = max(1.0, burst)
        self._full_at = -math.inf

    def ready_at(self, spare: float = 0) -> float:
        """When a call may be made that leaves `spare` more for others."""
        return self._full_at - max(0.0, self._burst - 1 - spare) * self._interval

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + self._interval


class Window:
    """At most `limit` in any `period` seconds."""

    __slots__ = ("_ends", "_limit", "_period", "under_way")

    def __init__(self, limit: float, period: float) -> None:
        self._limit = max(1, int(limit))
        self._period = period * max(1, 1 / limit)
        self._ends: deque[float] = deque()
        self.under_way = 0

    def ready_at(self, spare_share: float = 0, kept: int = 0) -> float:
        """When a call may be made that leaves a share of the limit for others, and `kept` calls more."""
        room = self._limit - int(self._limit * spare_share) - kept - self.under_way
        if room <= 0:
            return math.inf
        return self._ends[-room] + self._period if room <= len(self._ends) else -math.inf

    def left(self, now: float) -> int:
        return self._limit - len(self._ends) + bisect_right(self._ends, now - self._period)

    def next_freed_in(self, now: float) -> float:
        """The seconds until the oldest call that still counts stops counting."""
        oldest = bisect_right(self._ends, now - self._period)
        return self._ends[oldest] + self._period - now if oldest < len(self._ends) else 0

    def spend(self, now: float) -> None:
        self._ends.append(now)
        while self._ends[0] < now - self._period:
            self._ends.popleft()
