"""The errors of this run, as kinds and places. An error's text is never kept, since it can quote a hand."""

import logging
import traceback
from collections import deque
from dataclasses import dataclass
from pathlib import Path

from bot.core.clock import Clock

MOST_KEPT = 1000
_PACKAGES = tuple(Path(__file__).parents[4] / name for name in ("bot", "engine", "locales", "render"))


@dataclass(frozen=True)
class LoggedError:
    at: float
    place: str  # such as `KeyError bot/core/outbox.py:12`


class ErrorLog(logging.Handler):
    def __init__(self, clock: Clock) -> None:
        super().__init__(logging.ERROR)
        self._clock = clock
        self._errors: deque[LoggedError] = deque(maxlen=MOST_KEPT)

    def emit(self, record: logging.LogRecord) -> None:
        self._errors.append(LoggedError(self._clock.now(), _place(record)))

    def within(self, seconds: float) -> list[LoggedError]:
        since = self._clock.now() - seconds
        return [error for error in self._errors.copy() if error.at > since]  # a thread may add one meanwhile


def _place(record: logging.LogRecord) -> str:
    """The exception's class, and the last line of Kozyr's own that it passed."""
    kind, _, trace = record.exc_info or (None, None, None)
    passed = [(Path(frame.f_code.co_filename), line) for frame, line in traceback.walk_tb(trace)]
    own = [
        f"{file.relative_to(package.parent).as_posix()}:{line}"
        for file, line in ((Path(record.pathname), record.lineno), *passed)
        for package in _PACKAGES
        if file.is_relative_to(package)
    ]
    line = own[-1] if own else record.name
    return f"{kind.__name__} {line}" if kind else line
