"""The `kozyr restore` command. It puts the copy in place; the next start does the rest."""

import math
import os
import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from bot.cli.process import plain_errors
from bot.core import copies
from bot.core.backup_folder import BackupFolder, read_erasures
from bot.core.database import lock_file, migrations, sole_use_of
from bot.core.errors import SetupError
from bot.core.inspection import inspect, open_to_read
from bot.core.settings import load_settings


def restore(file: Annotated[Path, typer.Argument(help="The backup to bring back.")]) -> None:
    """Put a backup in the database's place, and keep what was there. Stop the bot first."""
    with plain_errors():
        folder = BackupFolder(load_settings())
        try:
            _check(file, folder.database)
            kept = _put_in_place(file, folder)
        except OSError as error:
            raise SetupError(f"Nothing was restored: {error.filename or file}: {error.strerror}.") from None
    typer.echo(f"Restored {file} to {folder.database}. Start the bot.")
    if kept:
        typer.echo(f"The database that was there is kept as {kept}.")


def _check(file: Path, database: Path) -> None:
    if not file.is_file():
        raise SetupError(f"There is no file at {file}.")
    if database.exists() and file.samefile(database):
        raise SetupError(f"{file} is the database itself. Name a backup.")
    try:
        found = inspect(file, math.inf)
    except sqlite3.Error as error:
        raise SetupError(f"{file} cannot be read as a backup: {error}. Name another.") from None
    if found.is_foreign or not found.schema:
        raise SetupError(f"{file} is not a backup of Kozyr's.")
    if found.schema > len(migrations()):
        raise SetupError(f"{file} is from a newer Kozyr (schema {found.schema}). Upgrade Kozyr first.")
    if not found.is_sound:
        raise SetupError(f"{file} is damaged. Name an earlier backup.")


def _put_in_place(file: Path, folder: BackupFolder) -> Path | None:
    database = folder.database.resolve()
    # Looked up first, since root, as under sudo, is about to make files of its own there.
    places = database, lock_file(database), *database.parents
    owner = next(place.stat() for place in places if place.exists())
    with sole_use_of(database), TemporaryDirectory(dir=database.parent) as scratch:
        before = {each for each in (folder.path, *folder.path.glob("*")) if each.exists()}
        copies.back_up(file, staged := Path(scratch, copies.PARTIAL))
        folder.note_erasures(read_erasures(file.with_name(folder.erasures_file.name)))
        folder.note_erasures(_erasures_in(database))
        kept = folder.keep_replaced(time.time())
        made = {folder.path, *folder.path.glob("*")} - before
        _hand_over([staged, lock_file(database), *made], owner)
        staged.replace(database)
        copies.remove_stale_log(database)
        copies.sync(database.parent)
    return kept


def _erasures_in(database: Path) -> dict[bytes, float]:
    """The folder has them too, unless it could not be written. A lost or damaged database gives none."""
    with suppress(sqlite3.Error), closing(open_to_read(database)) as connection:
        return dict(connection.execute("SELECT digest, asked_at FROM erasures"))
    return {}


def _hand_over(files: list[Path], owner: os.stat_result) -> None:
    for each in files:
        if each.exists() and each.stat().st_uid != owner.st_uid:
            try:
                os.chown(each, owner.st_uid, owner.st_gid)
            except PermissionError:
                raise SetupError("Nothing was restored. Run it as the bot's own user, or as root.") from None
