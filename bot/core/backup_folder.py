"""The folder of the bot's own backups, which outlives the database: their names, and which of them stay."""

import os
import re
import shlex
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from bot.core import copies
from bot.core.errors import SetupError
from bot.core.settings import Settings
from bot.core.zones import rules_of

_SPARE_BYTES = 100 * 2**20  # of the disk, which a backup always leaves for play
_DAY_SECONDS = 86_400
_AFTER_NAME = r"-(\d{4}-\d\d-\d\d)(?:-schema\d+|-replaced-\d+)?\.db"


@dataclass(frozen=True)
class Backup:
    file: Path
    made_at: float
    size: int


class BackupFolder:
    """Every name begins with the database's, so bots with different ones can share it. Its methods block."""

    def __init__(self, settings: Settings) -> None:
        self.database = settings.database_path
        self.path = settings.backup_dir or self.database.parent / "backups"
        self.erasures_file = self.path / f"{self.database.stem}.erasures"
        self._days = settings.backup_days
        self._zone = rules_of(settings.time_zone)
        self._claim: FileLock | None = None

    def latest(self, now: float) -> Backup | None:
        """The newest that can be restored. What a restore has replaced is none: it may be damaged.

        Its name is trusted over its time, which copying the folder changes. One from a clock that ran ahead
        is the last resort.
        """
        tomorrow = self._day(now + _DAY_SECONDS)
        ranked = [
            (day <= tomorrow, day, file.stat().st_mtime, file)
            for file, day in self._own_files()
            if "-replaced-" not in file.name
        ]
        if not ranked:
            return None
        _, day, written_at, file = max(ranked)
        day_ended_at = datetime.fromisoformat(day).replace(tzinfo=self._zone).timestamp() + _DAY_SECONDS
        return Backup(file, min(written_at, day_ended_at), file.stat().st_size)

    def refuse_an_empty_start(self, now: float) -> None:
        """A bot that came up empty would look well, and its new backups would push out the good ones."""
        if backup := self.latest(now):
            raise SetupError(
                f"There is no database at {self.database}, but it has backups. To bring it back, run "
                f"`kozyr restore {shlex.quote(str(backup.file))}`. "
                f"To start empty, move the files in {self.path} elsewhere."
            )

    def nearest_place(self) -> Path:
        """The folder itself or, until it is made, what it will be made in."""
        return next(place for place in (self.path, *self.path.resolve().parents) if place.exists())

    def require_room(self) -> None:
        needed = 3 * self.database.stat().st_size + _SPARE_BYTES  # the copy, and twice that for /forget
        if (free := shutil.disk_usage(self.nearest_place()).free) < needed:
            raise SetupError(
                f"No room for a backup in {self.path}: {free // 2**20} MB free, and "
                f"{needed // 2**20} MB needed. Make room, or set BACKUP_DIR to another disk."
            )

    def make_daily(self, now: float) -> None:
        """Unless the day has one. Older ones go only once it is safe."""
        if not self.database.exists():
            raise SetupError(
                f"The database {self.database} has been removed, and what is played now will be lost. "
                "Stop the bot and restore a backup."
            )
        with self._writing():
            self._claim_name()
            if not self._file(now).exists():
                self._make(self._file(now), now)
            self._clear_old(now)

    def release(self) -> None:
        """Give up the name that `make_daily` has claimed."""
        if self._claim:
            self._claim.release()

    def keep_before_migration(self, schema: int, now: float) -> None:
        with self._writing():
            self._make(self._file(now, f"-schema{schema}"), now)

    def keep_replaced(self, now: float) -> Path | None:
        """As a backup. A damaged database cannot be made into one, so its files are kept as they are."""
        if not self.database.exists():
            return None
        self._create()
        names = (self._file(now, f"-replaced-{number}") for number in range(1, 10**6))
        kept = next(name for name in names if not name.exists())
        try:
            copies.back_up(self.database, kept, ignores_log=copies.has_stale_log(self.database))
        except SetupError:
            copies.copy_as_it_is(self.database, kept)
        return kept

    def note_erasures(self, erasures: Mapping[bytes, float]) -> None:
        """A line each: the digest of an account's id, and when it asked to be forgotten."""
        noted = read_erasures(self.erasures_file)
        if new := {digest: at for digest, at in erasures.items() if at > noted.get(digest, 0)}:
            self._create()
            self.erasures_file.touch(copies.PRIVATE)
            with self.erasures_file.open("a") as file:
                # A line begins with its break, so one that a kill cut short does not spoil the next.
                file.writelines(f"\n{digest.hex()} {at!r};" for digest, at in new.items())
            copies.sync(self.erasures_file)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            self._create()
            yield
        except OSError as error:
            raise SetupError(f"Cannot write to {self.path}: {error.strerror}. Mend BACKUP_DIR.") from None

    def _claim_name(self) -> None:
        """Of two bots with one name here, the second would take the first's backups for its own."""
        if self._claim:
            return
        lock = FileLock(self.path / f".{self.database.stem}.lock", mode=copies.PRIVATE, thread_local=False)
        try:
            lock.acquire(timeout=0)
        except Timeout:
            raise SetupError(
                f"Another bot keeps its backups in {self.path} under the name {self.database.stem}. "
                "Give each a BACKUP_DIR of its own."
            ) from None
        self._claim = lock

    def _make(self, file: Path, now: float) -> None:
        copies.clear_unfinished(self.path, now)
        self.require_room()
        copies.back_up(self.database, file)
        os.utime(file, (now, now))

    def _clear_old(self, now: float) -> None:
        """Days without a backup are not counted, so a month's outage does not clear the folder."""
        today = self._day(now)
        past = [(file, day) for file, day in self._own_files() if day <= today]
        kept = sorted({day for _, day in past})[-self._days :]
        for file, day in past:
            if day not in kept:
                for side in ("-wal", "-shm", ""):
                    Path(f"{file}{side}").unlink(missing_ok=True)

    def _create(self) -> None:
        self.path.mkdir(0o700, parents=True, exist_ok=True)

    def _file(self, now: float, occasion: str = "") -> Path:
        return self.path / f"{self.database.stem}-{self._day(now)}{occasion}.db"

    def _day(self, now: float) -> str:
        return datetime.fromtimestamp(now, self._zone).date().isoformat()

    def _own_files(self) -> list[tuple[Path, str]]:
        """Each with its day."""
        try:
            files = list(self.path.iterdir())  # `glob` would take a folder that is shut for an empty one
        except (FileNotFoundError, NotADirectoryError):
            return []
        except OSError as error:
            raise SetupError(f"Cannot read {self.path}: {error.strerror}. Mend BACKUP_DIR.") from None
        name = re.compile(re.escape(self.database.stem) + _AFTER_NAME)
        return [(file, match[1]) for file in files if (match := name.fullmatch(file.name))]


def erasures_beside(backup: Path) -> Path:
    """Where the bot that made a backup in its folder noted them."""
    return backup.with_name(f"{re.sub(_AFTER_NAME + '$', '', backup.name)}.erasures")


def read_erasures(file: Path) -> dict[bytes, float]:
    """When each digest was last erased."""
    text = file.read_text(errors="replace") if file.is_file() else ""
    lines = sorted((float(at), digest) for digest, at in re.findall(r"([0-9a-f]{32}) (\d+\.\d+);", text))
    return {bytes.fromhex(digest): at for at, digest in lines}
