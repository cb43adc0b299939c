"""The first start on a restored backup. The chats still show what happened after it was made."""

import logging

from bot.core.clock import Clock
from bot.core.database import Database, Transaction
from bot.core.events import Steps

log = logging.getLogger(__name__)

_COUNTED_FROM = 1_767_225_600  # 1 January 2026
_LEAST_GAP = 100_000


class Restoring:
    def __init__(self, database: Database, clock: Clock) -> None:
        # Each is told a number above any that a lost button carries. After a kill they all run again.
        self.on_restored: Steps[[int]] = Steps()
        self._database = database
        self._clock = clock

    async def finish(self) -> None:
        """Call before any update is taken or any clock runs."""
        if not await self._database.value("SELECT count(*) FROM restored"):
            return
        # Nothing is numbered as fast as seconds pass, so this clears what earlier restores handed out too.
        unused = max(int(self._clock.now()) - _COUNTED_FROM, _LEAST_GAP)
        async with self._database.transaction() as transaction:
            await _skip_lost_ids(transaction, unused)
        await self.on_restored.run(unused)
        async with self._database.transaction() as transaction:
            await transaction.run("DELETE FROM restored")
        log.info("Started on a restored backup")


async def _skip_lost_ids(transaction: Transaction, unused: int) -> None:
    await transaction.run(
        "INSERT INTO sqlite_sequence SELECT name, 0 FROM sqlite_master WHERE type = 'table' "
        "AND sql LIKE '%AUTOINCREMENT%' AND name NOT IN (SELECT name FROM sqlite_sequence)"
    )
    await transaction.run(
        "UPDATE sqlite_sequence SET seq = max(seq + :gap, :unused)", gap=_LEAST_GAP, unused=unused
    )
