"""Kills a bot in the middle of its daily backup, and checks what that leaves."""

import asyncio
import math
import os
import shutil
import signal
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

from benchmarks.host import Host
from bot.core.copies import PARTIAL
from bot.core.inspection import inspect

_MOST_TRIES = 30  # a small database is copied in milliseconds, so the kill can come too late
_PATIENCE_SECONDS = 120


async def kill_during_a_backup(host: Host) -> bool:
    """The bot must be down, and is left so. False if no kill was in time."""
    folder = _folder(host)
    for _ in range(_MOST_TRIES):
        shutil.rmtree(folder, ignore_errors=True)  # so that the start makes the day's backup again
        await host.start()
        await asyncio.to_thread(_kill_on_sight, folder, host.pid)
        await host.kill()
        if _is_being_written(folder):
            return True
    return False


def spoilt_backups(host: Host) -> list[str]:
    """Whatever has a backup's name must be a whole one."""
    return [f"spoilt backup: {file.name}" for file in _folder(host).glob("*.db") if not _is_whole(file)]


def _folder(host: Host) -> Path:
    return host.database.with_name("backups")


def _is_being_written(folder: Path) -> bool:
    with suppress(FileNotFoundError):  # the bot has just finished with its scratch folder
        return any(folder.glob(f"*/{PARTIAL}"))
    return False


def _kill_on_sight(folder: Path, pid: int | None) -> None:
    give_up_at = time.monotonic() + _PATIENCE_SECONDS
    while pid and time.monotonic() < give_up_at and not any(folder.glob("*.db")):
        if _is_being_written(folder):
            os.kill(pid, signal.SIGKILL)
            return
        time.sleep(0.001)


def _is_whole(file: Path) -> bool:
    try:
        found = inspect(file, math.inf)
    except sqlite3.Error:
        return False
    return bool(found.schema and found.is_sound)
