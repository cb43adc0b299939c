"""Copies of the database: writing one, and clearing away those that the bot made for itself."""

import logging
import os
import re
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.errors import SetupError

log = logging.getLogger(__name__)

CLEARED_EVERY = 600  # seconds
_KEPT_SECONDS = 7 * 86_400 - CLEARED_EVERY
_ABANDONED_SECONDS = 600  # `kozyr backup` may be writing one beside the database at this moment
_SIDE_FILES = ("-wal", "-shm", "-journal")  # SQLite keeps them beside a database, under its name
_PARTIAL = "partial"


def keep_before_migration(path: Path, schema: int, now: float) -> None:
    back_up(path, copy := path.with_name(f"{path.name}.schema{schema}"))
    os.utime(copy, (now, now))


def clear_old(path: Path, now: float) -> None:
    """They hold the names of people who have been forgotten since. A host's own backups are left alone."""
    try:
        for leftover, lifetime in list(_leftovers(path)):
            _clear_if_old(leftover, lifetime, now)
    except OSError as error:
        log.warning("Could not look for old copies of the database: %s", error)


def _leftovers(path: Path) -> Iterator[tuple[Path, float]]:
    """Each with how long it may stay."""
    sides = f"({'|'.join(_SIDE_FILES)})?"
    copy = rf"{re.escape(path.name)}\.schema\d+"
    for each in path.parent.iterdir():
        if re.fullmatch(copy + sides, each.name):
            yield each, _KEPT_SECONDS
        elif re.fullmatch(rf"{copy}\.{_PARTIAL}{sides}", each.name) or (
            re.fullmatch(r"tmp\w{8}", each.name)
            and os.access(each / _PARTIAL, os.W_OK)
            and all(re.fullmatch(_PARTIAL + sides, file.name) for file in each.iterdir())
        ):
            yield each, _ABANDONED_SECONDS


def _clear_if_old(leftover: Path, lifetime: float, now: float) -> None:
    try:
        is_folder = leftover.is_dir()
        written = leftover / _PARTIAL if is_folder else leftover
        if (age := now - written.stat().st_mtime) >= lifetime:
            shutil.rmtree(leftover) if is_folder else leftover.unlink()
            log.info("Removed %s, an old copy of the database", leftover.name)
        elif age < -CLEARED_EVERY:  # the system's clock has been put back
            os.utime(written, (now, now))
    except OSError as error:
        log.warning("Could not remove %s, an old copy of the database: %s", leftover.name, error.strerror)


def back_up(path: Path, copy: Path) -> None:
    """Write a consistent copy, in one file, whether or not a bot is using the original."""
    if not path.is_file():
        raise SetupError(f"There is no database at {path}. Check DATABASE_PATH.")
    try:
        _check_place(path, copy)
        with TemporaryDirectory(dir=copy.parent) as folder:
            partial = Path(folder, _PARTIAL)
            with closing(sqlite3.connect(path)) as source:
                source.execute("VACUUM INTO ?", (str(partial),))
            _drop_fingerprints(partial)
            partial.replace(copy)
    except (OSError, sqlite3.Error) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise SetupError(f"Cannot write the backup {copy}: {why}.") from None


def _check_place(path: Path, copy: Path) -> None:
    """A backup replaces the file that it is given, which must be nothing that a database needs."""
    real = os.path.realpath(copy)
    if copy.exists() and not copy.is_file():
        kind = "a folder" if copy.is_dir() else "not an ordinary file"
        raise SetupError(f"{copy} is {kind}. Name a file, such as kozyr-copy.db.")
    if copy.exists() and copy.samefile(path):
        raise SetupError(f"{copy} is the database itself. Name another file.")
    if real.lower().endswith(_SIDE_FILES) or real == f"{path.resolve()}.lock":
        raise SetupError(f"{copy} is the name of a database's working file. Name another file.")
    if Path(f"{real}-wal").exists():
        raise SetupError(f"{copy} is a database in use: it has a -wal file. Name another file.")


def _drop_fingerprints(copy: Path) -> None:
    """They say what each message shows, which will no longer be true when the copy is restored."""
    with closing(sqlite3.connect(copy)) as connection, connection:
        if connection.execute("SELECT 1 FROM pragma_table_info('messages') WHERE name = 'words'").fetchall():
            connection.execute("UPDATE messages SET words = NULL, picture = NULL")
