"""Whether the bot could open its database and write to it."""

import os
import shutil
import sqlite3
import time
from pathlib import Path

from bot.cli.doctor import finding
from bot.cli.doctor.finding import Finding
from bot.core.backup_folder import BackupFolder
from bot.core.copies import is_backup
from bot.core.errors import SetupError
from bot.core.inspection import Inspection, inspect
from bot.core.opening import is_missing, migrations

_SUBJECT = "Database"
_LEAST_FREE_MEGABYTES = 50
_RESTORE = "Bring back a backup with `kozyr restore FILE`."
_CURES = {  # a restore loses games, so it is advised only for damage
    sqlite3.SQLITE_BUSY: "Close the program that holds it.",
    sqlite3.SQLITE_CANTOPEN: "Mend DATABASE_PATH.",
    sqlite3.SQLITE_IOERR: "Check the disk.",
    sqlite3.SQLITE_CORRUPT: _RESTORE,
    sqlite3.SQLITE_NOTADB: "Mend DATABASE_PATH, or restore a backup.",
}


def check(backups: BackupFolder) -> Finding:
    path = Path(os.path.realpath(backups.database))
    try:
        if fault := _place_fault(path):
            return Finding("FAIL", _SUBJECT, fault)
        if is_missing(path):
            backups.refuse_an_empty_start(time.time())
            text = f"There is none at {path} yet. The bot will make one; if it has one, mend DATABASE_PATH."
            return Finding("note", _SUBJECT, text)
        return _judge(path, inspect(path, finding.PATIENCE_SECONDS, ignores_log=is_backup(path)))
    except SetupError as error:
        return Finding("FAIL", _SUBJECT, str(error))
    except OSError as error:
        return Finding("FAIL", _SUBJECT, f"Cannot read {path}: {error.strerror}. Mend DATABASE_PATH.")
    except sqlite3.Error as error:
        cure = _CURES.get(error.sqlite_errorcode & 0xFF, "Another program is changing it. Ask again.")
        return Finding("FAIL", _SUBJECT, f"Cannot read {path}: {error}. {cure}")


def _place_fault(path: Path) -> str | None:
    folder = next(parent for parent in (*path.parents, path) if parent.exists())
    if (path.exists() and not path.is_file()) or not folder.is_dir():
        return f"{path} cannot be a file. Set DATABASE_PATH to one, such as kozyr.db."
    for each in (folder, *(Path(f"{path}{ending}") for ending in ("", "-wal", "-shm", ".lock"))):
        if each.exists() and not os.access(each, os.R_OK | os.W_OK):
            return f"This user cannot write to {each}. Give it to the user who runs the bot."
    if (free := shutil.disk_usage(folder).free // 2**20) < _LEAST_FREE_MEGABYTES:
        return f"The disk of {path} has {free} MB free, and no move is taken once it is full. Make room."
    return None


def _judge(path: Path, found: Inspection) -> Finding:
    known = len(migrations())
    if found.schema > known:
        text = f"{path} is from a newer Kozyr (schema {found.schema}). Upgrade Kozyr or restore a backup."
        return Finding("FAIL", _SUBJECT, text)
    if found.is_foreign:
        return Finding("FAIL", _SUBJECT, f"{path} is another program's database. Mend DATABASE_PATH.")
    if found.is_sound is False:
        return Finding("FAIL", _SUBJECT, f"{path} is damaged. {_RESTORE}")
    state = "is sound" if found.is_sound else "opens, but is too large to check whole in time"
    text = f"{path} {state}, and can be written."
    if found.schema < known:
        text += f" The next start upgrades it from schema {found.schema} to {known}."
    if found.damaged_tables:
        text += f" Games set aside in damaged_tables: {found.damaged_tables}. Report it as a bug."
    return Finding("ok" if found.is_sound and not found.damaged_tables else "note", _SUBJECT, text)
