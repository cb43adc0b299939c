"""A look at a database file that writes nothing and makes no file, whether or not a bot has it open."""

import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, kw_only=True)
class Inspection:
    schema: int
    is_foreign: bool  # it has tables, and not Kozyr's
    damaged_tables: int
    is_sound: bool | None  # None if time ran out


def inspect(path: Path, seconds: float, *, ignores_log: bool = False) -> Inspection:
    """`ignores_log` is for a backup, beside which a -wal file can only be another database's."""
    deadline = time.monotonic() + seconds
    with closing(open_to_read(path, ignores_log=ignores_log)) as connection:
        (schema,) = connection.execute("PRAGMA user_version").fetchone()
        names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        is_ours = "damaged_tables" in names
        (damaged,) = connection.execute("SELECT count(*) FROM damaged_tables").fetchone() if is_ours else (0,)
        connection.set_progress_handler(lambda: time.monotonic() > deadline, 100)
        return Inspection(
            schema=schema,
            is_foreign=bool(names or schema) and not is_ours,
            damaged_tables=damaged,
            is_sound=_is_sound(connection),
        )


def is_kozyrs(path: Path) -> bool:
    with suppress(sqlite3.Error):
        found = inspect(path, seconds=0)
        return found.schema > 0 and not found.is_foreign
    return False


def open_to_read(path: Path, *, ignores_log: bool = False) -> sqlite3.Connection:
    """Plain `mode=ro` would make the -wal and -shm files. Where they are missing, nobody is writing."""
    is_in_use = not ignores_log and all(Path(f"{path}{ending}").exists() for ending in ("-wal", "-shm"))
    how = "mode=ro&readonly_shm=1" if is_in_use else "mode=ro&immutable=1"
    return sqlite3.connect(f"{path.resolve().as_uri()}?{how}", uri=True, timeout=2)


def _is_sound(connection: sqlite3.Connection) -> bool | None:
    try:
        return connection.execute("PRAGMA quick_check(1)").fetchall() == [("ok",)]
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode == sqlite3.SQLITE_INTERRUPT:
            return None
        raise
