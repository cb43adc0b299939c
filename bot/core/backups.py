"""The daily backup, made in a thread while play goes on."""

import asyncio
import logging
import sqlite3

from bot.core import copies
from bot.core.backup_folder import Backup, BackupFolder
from bot.core.clock import Clock
from bot.core.database import Database
from bot.core.deadlines import Deadlines
from bot.core.errors import SetupError
from bot.core.events import Listeners

log = logging.getLogger(__name__)


class Backups:
    def __init__(self, folder: BackupFolder, database: Database, clock: Clock, deadlines: Deadlines) -> None:
        self.folder = folder
        self.on_failed: Listeners[[str]] = Listeners()  # told why, at each try
        self.failure: str | None = None  # of the last try
        self._database = database
        self._clock = clock
        self._deadlines = deadlines
        deadlines.after(0, self._attend)

    async def latest(self) -> Backup | None:
        return await asyncio.to_thread(self.folder.latest, self._clock.now())

    async def _attend(self) -> None:
        try:
            await asyncio.to_thread(copies.clear_old, self.folder.database, self._clock.now())
            if await self._database.value("SELECT EXISTS (SELECT 1 FROM users UNION SELECT 1 FROM games)"):
                await asyncio.to_thread(self.folder.make_daily, self._clock.now())
            self.failure = None
        except (SetupError, OSError, sqlite3.Error) as error:
            if self.failure is None:
                log.error("The daily backup failed. %s", error)
            self.failure = str(error)
            self.on_failed.tell(self.failure)
        finally:
            self._deadlines.after(copies.CLEARED_EVERY, self._attend)
