"""Noticing what the owners must hear of, and how soon they may hear of it again.

Nothing here writes to the database, whose failure may be the news. When a trouble was last told is the date
of an empty file, which can be changed on a full disk too.
"""

import asyncio
import logging
import math
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from bot.core.core import Core
from bot.core.events import Listeners
from bot.features.hosting.commands.error_log import ErrorLog
from bot.features.hosting.model import Trouble

QUIET_HOURS: dict[Trouble, int] = {"backup": 24, "disk": 24, "storage": 6, "damage": 1, "errors": 6}
LOW_MEGABYTES = 100
MANY_ERRORS, ERROR_MINUTES = 5, 10
_LOOK_SECONDS = 10
_RETRY_SECONDS = 600  # when no owner could be reached


@dataclass(frozen=True)
class Alert:
    trouble: Trouble
    facts: dict[str, str | int] = field(default_factory=dict)


def free_megabytes(database: Path) -> int:
    return shutil.disk_usage(database.resolve().parent).free // 2**20


class Alerts:
    def __init__(self, core: Core, errors: ErrorLog) -> None:
        self.on_alert: Listeners[[Alert]] = Listeners()  # whoever passes it on calls `note_outcome`
        self._core = core
        self._errors = errors
        self._folder = Path(f"{core.settings.database_path.resolve()}.alerts")
        self._told_at = {trouble: self._read_mark(trouble) for trouble in QUIET_HOURS}
        self._held_until: dict[Trouble, float] = {}  # on its way, or to be tried again

    def watch(self) -> Callable[[], None]:
        """Returns what ends the watch on the log."""
        core = self._core
        core.backups.on_failed.add(lambda why: self._raise(Alert("backup", {"why": why})))
        core.database.on_damaged.add(lambda row_id: self._raise(Alert("damage", {"id": str(row_id)})))
        core.deadlines.every(_LOOK_SECONDS, self._look)
        logging.getLogger().addHandler(self._errors)
        return lambda: logging.getLogger().removeHandler(self._errors)

    def note_outcome(self, trouble: Trouble, is_delivered: bool) -> None:
        self._held_until[trouble] = self._core.clock.monotonic() + _RETRY_SECONDS
        if is_delivered:
            self._told_at[trouble] = now = self._core.clock.now()
            with suppress(OSError):
                os.utime(self._folder / trouble, (now, now))

    async def _look(self) -> None:
        free = await asyncio.to_thread(free_megabytes, self._core.settings.database_path)
        if not self._core.uptime.is_running:
            self._raise(Alert("storage", {"free": free}))
            return  # the rest follows from it
        if free < LOW_MEGABYTES:
            self._raise(Alert("disk", {"free": free}))
        if len(errors := self._errors.within(60 * ERROR_MINUTES)) >= MANY_ERRORS:
            facts: dict[str, str | int] = {"count": len(errors), "minutes": ERROR_MINUTES}
            self._raise(Alert("errors", facts | {"place": errors[-1].place}))

    def _raise(self, alert: Alert) -> None:
        clock, trouble = self._core.clock, alert.trouble
        is_quiet = abs(clock.now() - self._told_at[trouble]) < 3600 * QUIET_HOURS[trouble]
        if not is_quiet and clock.monotonic() >= self._held_until.get(trouble, -math.inf):
            self._held_until[trouble] = math.inf
            self.on_alert.tell(alert)

    def _read_mark(self, trouble: Trouble) -> float:
        """The file is made now, while there is room for it."""
        mark = self._folder / trouble
        try:
            if not mark.exists():
                self._folder.mkdir(exist_ok=True)
                mark.touch()
                os.utime(mark, (0, 0))
            return mark.stat().st_mtime
        except OSError:
            return 0
