"""The first start on a restored backup. The chats still show what happened after it was made."""

import logging
import sqlite3

from bot.core.database import Database
from bot.core.events import Steps

log = logging.getLogger(__name__)

_COUNTED_FROM = 1_767_225_600  # 1 January 2026
_LEAST_GAP = 100_000


def note_restored(connection: sqlite3.Connection, now: float) -> None:
    """As the backup is first opened, so that nothing can be given an id that a lost button carries."""
    # Nothing is numbered as fast as seconds pass, so this clears what earlier restores handed out too.
    unused = max(int(now) - _COUNTED_FROM, _LEAST_GAP)
    with connection:
        connection.execute(
            "INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_master WHERE type = 'table' "
            "AND sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)"
        )
        connection.execute(  # the gap is for a clock that has been put back
            "UPDATE sqlite_sequence SET seq = iif(seq < :unused, :unused, seq + :gap)",
            {"unused": unused, "gap": _LEAST_GAP},
        )
        connection.execute("INSERT INTO restored VALUES (?)", (unused,))


class Restoring:
    def __init__(self, database: Database) -> None:
        # Each is told a number above any that a lost button carries. After a kill they all run again.
        self.on_restored: Steps[[int]] = Steps()
        self._database = database

    async def finish(self) -> None:
        """Call before any update is taken or any clock runs."""
        if not (unused := await self._database.value("SELECT max(unused) FROM restored")):
            return
        await self.on_restored.run(unused)
        async with self._database.transaction() as transaction:
            await transaction.run("DELETE FROM restored")
        log.info("Started on a restored backup")
