"""The `kozyr restore` command. It puts the copy in place; the next start does the rest."""

import os
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.cli.process import plain_errors
from bot.core import copies
from bot.core.backup_folder import BackupFolder, erasures_beside, read_erasures
from bot.core.errors import SetupError
from bot.core.inspection import inspect, open_to_read
from bot.core.opening import lock_file, migrations, sole_use_of
from bot.core.settings import load_settings


def restore(file: Annotated[Path, typer.Argument(help="The backup to bring back.")]) -> None:
    """Put a backup in the database's place, and keep what was there. Stop the bot first."""
    with plain_errors():
        folder = BackupFolder(load_settings())
        try:
            kept = _restore(file, folder)
        except OSError as error:
            raise SetupError(f"Nothing was restored: {error.filename or file}: {error.strerror}.") from None
    typer.echo(f"Restored {file} to {folder.database}. Start the bot.")
    if kept:
        typer.echo(f"The database that was there is kept as {kept}.")


def _restore(file: Path, folder: BackupFolder) -> Path | None:
    database = folder.database.resolve()
    if not file.is_file():
        raise SetupError(f"There is no file at {file}.")
    if database.exists() and file.samefile(database):
        raise SetupError(f"{file} is the database itself. Name a backup.")
    with _for_the_bots_user(database, folder) as hand_over:
        database.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=database.parent) as scratch:
            _stage(file, staged := Path(scratch, copies.PARTIAL))
            hand_over(staged)
            with sole_use_of(database):
                for noted in (file.with_name(folder.erasures_file.name), erasures_beside(file.resolve())):
                    folder.note_erasures(read_erasures(noted))
                folder.note_erasures(_erasures_in(database))
                kept = folder.keep_replaced(time.time())
                Path(f"{database}-journal").unlink(missing_ok=True)  # SQLite would apply it to the backup
                staged.replace(database)
                copies.remove_stale_log(database)
                copies.sync(database.parent)
    return kept


def _stage(file: Path, staged: Path) -> None:
    """SQLite opens only a copy: it would write to a plain copy of a bot's files, and remove its log."""
    copies.copy_as_it_is(file, staged)
    try:
        copies.seal(staged)
        found = inspect(staged, seconds=0)
    except sqlite3.Error as error:
        raise SetupError(f"{file} cannot be read as a backup: {error}. Name another.") from None
    if found.is_foreign or not found.schema:
        raise SetupError(f"{file} is not a backup of Kozyr's.")
    if found.schema > len(migrations()):
        raise SetupError(f"{file} is from a newer Kozyr (schema {found.schema}). Upgrade Kozyr first.")


def _erasures_in(database: Path) -> dict[bytes, float]:
    """The folder has them too, unless it could not be written. A lost or damaged database gives none."""
    with suppress(sqlite3.Error), closing(open_to_read(database)) as connection:
        return dict(connection.execute("SELECT digest, asked_at FROM erasures"))
    return {}


@contextmanager
def _for_the_bots_user(database: Path, folder: BackupFolder) -> Iterator[Callable[[Path], None]]:
    """What root makes, as under sudo, goes to the owner of what was there, even if the restore fails."""
    place = next(each for each in (database, lock_file(database), *database.parents) if each.exists())
    owner, me = place.stat(), os.geteuid() if hasattr(os, "geteuid") else None
    if me and place == database and owner.st_uid != me:
        raise SetupError("Nothing was restored. Run it as the bot's own user, or as root.")

    def hand_over(file: Path) -> None:
        if me == 0 and file.exists() and file.lstat().st_uid == 0:
            os.lchown(file, owner.st_uid, owner.st_gid)

    def present() -> set[Path]:
        return {each for each in (*database.parents, folder.path, *folder.path.glob("*")) if each.exists()}

    before = present()
    try:
        yield hand_over
    finally:
        for each in (lock_file(database), folder.erasures_file, *present() - before):
            hand_over(each)
