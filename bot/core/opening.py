"""Opening the SQLite file safely: the lock against other Kozyr processes, and migrations."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path
from sqlite3 import Row

import aiosqlite
from filelock import FileLock, Timeout

from bot.core import copies, database
from bot.core.backup_folder import BackupFolder
from bot.core.database import Database, Reader
from bot.core.errors import SetupError
from bot.core.restoring import note_restored
from locales.spelling import folded


class InUseError(SetupError):
    pass


@asynccontextmanager
async def open_database(
    path: Path, now: float | None = None, backups: BackupFolder | None = None
) -> AsyncIterator[Database]:
    """The database, migrated, and held against any other Kozyr process."""
    async with AsyncExitStack() as stack:
        try:
            stack.enter_context(sole_use_of(path))
            await asyncio.to_thread(migrate, path, now=now, backups=backups)
            direct = sqlite3.connect(path, timeout=database.BUSY_SECONDS, check_same_thread=False)
            writer = await stack.enter_async_context(aiosqlite.Connection(lambda: direct, iter_chunk_size=64))
            reader, unsynced = [
                await stack.enter_async_context(aiosqlite.connect(path, timeout=database.BUSY_SECONDS))
                for _ in range(2)
            ]
            lookups = stack.enter_context(closing(sqlite3.connect(path, timeout=database.BUSY_SECONDS)))
            reader.row_factory = writer.row_factory = lookups.row_factory = Row
            await _check_tables(Reader(reader), path)
            await writer.executescript(
                "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON"
            )
            await unsynced.executescript(
                "PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON; PRAGMA cache_size = 20"
            )
        except (OSError, sqlite3.Error) as error:
            if getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT:
                raise _damaged(path) from None
            raise SetupError(f"Cannot open the database {path}: {error}.") from None
        yield Database(reader, writer, unsynced, direct, lookups)


async def _check_tables(reader: Reader, path: Path) -> None:
    """Checks only the games in play. The archive is too large to check at every start."""
    with suppress(sqlite3.DatabaseError):
        if await reader.value("PRAGMA quick_check(tables)") == "ok":
            return
    raise _damaged(path)


def _damaged(path: Path) -> SetupError:
    return SetupError(f"The database {path} is damaged. Bring back a backup with `kozyr restore FILE`.")


def lock_file(path: Path) -> Path:
    return Path(f"{path.resolve()}.lock")


@contextmanager
def sole_use_of(path: Path) -> Iterator[None]:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(lock_file(path), timeout=0):
            yield
    except Timeout:
        raise InUseError(f"Another Kozyr process is using {path}. Stop it first.") from None


def require_sqlite() -> None:
    if sqlite3.sqlite_version_info < (3, 35):  # which brought RETURNING and DROP COLUMN
        raise SetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Kozyr needs 3.35 or newer. "
            "Run it with Docker, or on Debian 12, Ubuntu 22.04 or a later system."
        )


def is_missing(path: Path) -> bool:
    return not (path.exists() and path.stat().st_size)


def migrations() -> list[str]:
    """The scripts in order. A database's `user_version` is how many it has had."""
    scripts = (
        file for file in files("bot.core").joinpath("migrations").iterdir() if file.name.endswith(".sql")
    )
    return [script.read_text(encoding="utf-8") for script in sorted(scripts, key=lambda file: file.name)]


def migrate(
    path: Path,
    scripts: Sequence[str] | None = None,
    now: float | None = None,
    backups: BackupFolder | None = None,
) -> None:
    require_sqlite()
    scripts, now = scripts or migrations(), now or time.time()
    if backups and is_missing(path):
        backups.refuse_an_empty_start(now)
    if is_restored := copies.is_backup(path):
        copies.remove_stale_log(path.resolve())
    with closing(sqlite3.connect(path, timeout=database.BUSY_SECONDS)) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(scripts):
            raise SetupError(
                f"{path} was written by a newer Kozyr (schema {version}; this one knows {len(scripts)}). "
                "Upgrade Kozyr or restore a backup."
            )
        if 0 < version < len(scripts):
            if backups:
                backups.keep_before_migration(version, now)
            copies.keep_before_migration(path, version, now)
        is_restored &= version > 0
        # A backup goes on looking like one until its restoring has been noted, in case of a kill.
        connection.executescript("" if is_restored else "PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA secure_delete = ON")
        connection.create_function("folded", 1, folded, deterministic=True)
        for number, script in enumerate(scripts[version:], start=version + 1):
            connection.executescript(f"BEGIN; {script}; PRAGMA user_version = {number}; COMMIT")
        if is_restored:
            note_restored(connection, now)
            connection.executescript("PRAGMA journal_mode = WAL")
