"""How fast a bot may send and edit."""

from collections import defaultdict, deque
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil

from bot.sandbox.errors import TooManyRequestsError

_ROUNDING = 1e-5  # seconds; a bot that waits exactly as long as it must is not refused


@dataclass(frozen=True)
class Limits:
    chat_per_second: float = 1
    chat_burst: int = 3
    group_per_minute: int = 20
    all_per_second: int = 30


class _Window:
    """At most `size` calls in any stretch of `seconds`."""

    def __init__(self, size: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=size)
        self._seconds = seconds

    def opens_at(self) -> float:
        return self._times[0] + self._seconds if len(self._times) == self._times.maxlen else 0

    def spend(self, now: float) -> None:
        self._times.append(now)


class _Bucket:
    """A token bucket, kept as the moment at which it will be full again."""

    def __init__(self, per_second: float, burst: int) -> None:
        self._refill = 1 / per_second
        self._burst = burst
        self._full_at = 0.0

    def opens_at(self) -> float:
        return self._full_at - (self._burst - 1) * self._refill

    def spend(self, now: float) -> None:
        self._full_at = max(self._full_at, now) + self._refill


class FloodControl:
    def __init__(self, limits: Limits | None, now: Callable[[], float]) -> None:
        self._now = now
        self._banned_until: defaultdict[int, float] = defaultdict(float)
        self.set_limits(limits)

    def set_limits(self, limits: Limits | None) -> None:
        self._limits = limits
        self._everyone = _Window(limits.all_per_second if limits else 0, 1)
        self._budgets: dict[int, list[_Window | _Bucket]] = {}

    def ban(self, chat_id: int, seconds: float) -> None:
        self._banned_until[chat_id] = self._now() + seconds

    def spend(self, chat_id: int) -> None:
        """Count one send or edit, or refuse it with the time to wait. A refused call costs nothing."""
        now, budgets = self._now(), self._budgets_of(chat_id)
        wait = max([self._banned_until[chat_id], *(budget.opens_at() for budget in budgets)]) - now
        if wait > _ROUNDING:
            raise TooManyRequestsError(ceil(wait - _ROUNDING))
        for budget in budgets:
            budget.spend(now)

    def _budgets_of(self, chat_id: int) -> list[_Window | _Bucket]:
        if (limits := self._limits) is None:
            return []
        if chat_id not in self._budgets:
            self._budgets[chat_id] = [self._everyone, _Bucket(limits.chat_per_second, limits.chat_burst)]
            if chat_id < 0:
                self._budgets[chat_id].append(_Window(limits.group_per_minute, 60))
        return self._budgets[chat_id]
