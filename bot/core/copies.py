"""Copies of the database: writing one, knowing one, and clearing away those left beside the database."""

import logging
import os
import re
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.core.errors import SetupError
from bot.core.inspection import is_kozyrs, open_to_read

log = logging.getLogger(__name__)

CLEARED_EVERY = 600  # seconds
_KEPT_SECONDS = 7 * 86_400 - CLEARED_EVERY
_ABANDONED_SECONDS = 600  # `kozyr backup` may be writing one beside the database at this moment
_SIDE_FILES = ("-wal", "-shm", "-journal")  # SQLite keeps them beside a database, under its name
PARTIAL = "partial"
PRIVATE = 0o600  # a copy holds everyone's names, and the hands being played


def keep_before_migration(path: Path, schema: int, now: float) -> None:
    back_up(path, copy := path.with_name(f"{path.name}.schema{schema}"))
    os.utime(copy, (now, now))


def clear_old(path: Path, now: float) -> None:
    """They hold the names of people who have been forgotten since. A host's own backups are left alone."""
    sides = f"({'|'.join(_SIDE_FILES)})?"
    copy = rf"{re.escape(path.name)}\.schema\d+"
    try:
        clear_unfinished(path.parent, now)
        for each in list(path.parent.iterdir()):
            if re.fullmatch(copy + sides, each.name):
                _clear_if_old(each, _KEPT_SECONDS, now)
            elif re.fullmatch(rf"{copy}\.{PARTIAL}{sides}", each.name):
                _clear_if_old(each, _ABANDONED_SECONDS, now)
    except OSError as error:
        log.warning("Could not look for old copies of the database: %s", error)


def clear_unfinished(folder: Path, now: float) -> None:
    """What a kill left of `back_up`'s work there."""
    own = {PARTIAL + side for side in ("", *_SIDE_FILES)}
    for each in list(folder.glob("tmp????????")):
        if os.access(each / PARTIAL, os.W_OK) and {file.name for file in each.iterdir()} <= own:
            _clear_if_old(each, _ABANDONED_SECONDS, now)


def _clear_if_old(leftover: Path, lifetime: float, now: float) -> None:
    try:
        is_folder = leftover.is_dir()
        written = leftover / PARTIAL if is_folder else leftover
        if (age := now - written.stat().st_mtime) >= lifetime:
            shutil.rmtree(leftover) if is_folder else leftover.unlink()
            log.info("Removed %s, an old copy of the database", leftover.name)
        elif age < -CLEARED_EVERY:  # the system's clock has been put back
            os.utime(written, (now, now))
    except OSError as error:
        log.warning("Could not remove %s, an old copy of the database: %s", leftover.name, error.strerror)


def back_up(path: Path, copy: Path, *, ignores_log: bool = False) -> None:
    """Write a checked copy, in one file, whether or not a bot is using the original."""
    if not path.is_file():
        raise SetupError(f"There is no database at {path}. Check DATABASE_PATH.")
    try:
        _check_place(path, copy)
        with TemporaryDirectory(dir=copy.parent) as folder:
            (partial := Path(folder, PARTIAL)).touch(PRIVATE)
            source = open_to_read(path, ignores_log=True) if ignores_log else sqlite3.connect(path)
            with closing(source):
                source.execute("SELECT count(*) FROM sqlite_master")  # or damage is blamed on the copy
                source.execute("VACUUM INTO ?", (str(partial),))
            seal(partial)
            partial.replace(copy)
        sync(copy.parent)
    except (OSError, sqlite3.Error) as error:
        why = error.strerror if isinstance(error, OSError) else error
        raise SetupError(f"Cannot write the backup {copy}: {why}.") from None


def seal(copy: Path) -> None:
    """Make a copy into a backup: one file, checked, and on the disk."""
    with closing(sqlite3.connect(copy)) as connection, connection:
        connection.executescript("PRAGMA journal_mode = DELETE")
        _drop_fingerprints(connection)
        if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            raise sqlite3.DatabaseError("the copy does not pass SQLite's check")
    sync(copy)


def copy_as_it_is(path: Path, copy: Path) -> None:
    """Byte for byte, with its own log, or not at all. Not for a file that this process has open in SQLite."""
    sides = ("",) if is_backup(path) else ("", "-wal")
    try:
        for side in sides:
            if (source := Path(f"{path.resolve()}{side}")).exists():
                (target := Path(f"{copy}{side}")).touch(PRIVATE)
                shutil.copyfile(source, target)
                sync(target)
    except OSError:
        for side in sides:
            Path(f"{copy}{side}").unlink(missing_ok=True)
        raise


def is_backup(file: Path) -> bool:
    """A backup has no write-ahead log, and says so in its header; a database that a bot has opened has one.

    Not for a file that this process has open in SQLite: closing it here would drop SQLite's locks.
    """
    with suppress(OSError), file.open("rb") as opened:
        header = opened.read(19)
        return header.startswith(b"SQLite format 3\0") and header[18:] == b"\1"
    return False


def has_stale_log(path: Path) -> bool:
    """As a backup may that was put in place by hand. Not for a file that this process has open in SQLite."""
    return Path(f"{path.resolve()}-wal").exists() and is_backup(path)


def remove_stale_log(path: Path) -> None:
    """Beside a backup, it is the replaced database's. SQLite would apply it, and so spoil the backup."""
    for side in ("-wal", "-shm"):
        Path(f"{path}{side}").unlink(missing_ok=True)


def sync(file_or_folder: Path) -> None:
    """So that it survives a power cut. Windows cannot do it for a folder."""
    with suppress(PermissionError):
        descriptor = os.open(file_or_folder, os.O_RDONLY if file_or_folder.is_dir() else os.O_RDWR)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def _check_place(path: Path, copy: Path) -> None:
    """A backup replaces the file that it is given, which must be empty or an earlier backup."""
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
    is_earlier_backup = is_backup(copy) and is_kozyrs(copy) and not Path(f"{real}.lock").exists()
    if copy.exists() and copy.stat().st_size and not is_earlier_backup:
        raise SetupError(f"{copy} is not an earlier backup, so it was left as it is. Name another file.")


def _drop_fingerprints(copy: sqlite3.Connection) -> None:
    """They say what each message shows, which will no longer be true when the copy is restored."""
    if copy.execute("SELECT 1 FROM pragma_table_info('messages') WHERE name = 'words'").fetchall():
        copy.execute("UPDATE messages SET words = NULL, picture = NULL")
