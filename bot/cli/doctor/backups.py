"""Whether the bot can keep its backups, and has kept them."""

import os
import time

from bot.cli.doctor.finding import Finding
from bot.core.backup_folder import BackupFolder
from bot.core.errors import SetupError
from bot.core.opening import is_missing

_SUBJECT = "Backups"
_OVERDUE_DAYS = 2


def check(folder: BackupFolder) -> Finding:
    try:
        nearest = folder.nearest_place()
        if not (nearest.is_dir() and os.access(nearest, os.R_OK | os.W_OK | os.X_OK)):
            text = f"This user cannot write to {folder.path}. Give it to the bot's user, or mend BACKUP_DIR."
            return Finding("FAIL", _SUBJECT, text)
        if folder.erasures_file.exists() and not os.access(folder.erasures_file, os.R_OK | os.W_OK):
            text = f"This user cannot write to {folder.erasures_file}. Give it to the bot's user."
            return Finding("FAIL", _SUBJECT, text)
        if not is_missing(folder.database):
            folder.require_room()
        latest = folder.latest(time.time())
    except SetupError as error:
        return Finding("FAIL", _SUBJECT, str(error))
    except OSError as error:
        return Finding("FAIL", _SUBJECT, f"Cannot read {folder.path}: {error.strerror}. Mend BACKUP_DIR.")
    if latest is None:
        text = f"None in {folder.path} yet. The bot makes one within ten minutes of its first user."
        return Finding("note", _SUBJECT, text)
    if (days := int((time.time() - latest.made_at) // 86_400)) >= _OVERDUE_DAYS:
        text = f"The newest, {latest.file}, is {days} days old. If the bot has been running, read its log."
        return Finding("note", _SUBJECT, text)
    return Finding("ok", _SUBJECT, f"The newest is {latest.file}.")
