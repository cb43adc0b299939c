"""What every feature stands on."""

from random import Random

from bot.core.accounts import Accounts
from bot.core.backup_folder import BackupFolder
from bot.core.backups import Backups
from bot.core.clock import Clock
from bot.core.concurrency import Tasks
from bot.core.database import Database
from bot.core.deadlines import Deadlines
from bot.core.erasures import Erasures
from bot.core.events import Listeners
from bot.core.outbox import Outbox
from bot.core.photos import Photos
from bot.core.restoring import Restoring
from bot.core.settings import Settings
from bot.core.uptime import Uptime


class Core:
    def __init__(
        self, settings: Settings, database: Database, clock: Clock, uptime: Uptime, rng: Random
    ) -> None:
        self.settings = settings
        self.database = database
        self.clock = clock
        self.uptime = uptime
        self.rng = rng
        self.accounts = Accounts(database, settings.default_language)
        self.deadlines = Deadlines(database, clock, uptime)
        self.outbox = Outbox(database, clock, self.deadlines)
        self.backups = Backups(BackupFolder(settings), database, clock, self.deadlines)
        self.restoring = Restoring(database)
        self.erasures = Erasures(self.backups.folder, database, clock, self.accounts, self.outbox)
        self.tasks = Tasks()  # background work that a stop may cut short
        self.photos = Photos(self.accounts, clock, self.tasks)
        self.on_stop: Listeners[[]] = Listeners()
        self.on_stop.add(self.backups.folder.release)

    @property
    def is_still(self) -> bool:
        return not self.tasks and self.deadlines.is_still and self.outbox.is_still
