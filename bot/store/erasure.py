"""Taking one person out of the database."""

from bot.names import distinct
from bot.store.database import Database, Reader, Transaction
from bot.store.games import FORGOTTEN

# A snapshot also names users who hold no seat: the host, voters, and those who gave a seat up.
_MENTIONS = "CAST(snapshot AS TEXT) GLOB '*[^0-9]' || ?1 || '[^0-9]*'"


async def tables_that_mention(reader: Reader, user: int) -> list[int]:
    """All that do, and perhaps some that hold the same number by chance."""
    return [row[0] for row in await reader.all(f"SELECT id FROM tables WHERE {_MENTIONS}", user)]


async def erase(database: Database, user: int) -> None:
    """Their private chat's games go whole. In the others, their seat stays, without a name."""
    async with database.transaction() as transaction:
        await transaction.run(
            f"DELETE FROM damaged_tables WHERE {_MENTIONS} "
            "OR id IN (SELECT game_id FROM players WHERE user = ?1)",
            user,
        )
        for rows in (
            "games WHERE chat = ?1",
            "house_rules WHERE chat = ?1",
            "messages WHERE chat = ?1 OR viewer = ?1",
            "results WHERE user = ?1",
            "ratings WHERE user = ?1",
            "users WHERE id = ?1",
        ):
            await transaction.run(f"DELETE FROM {rows}", user)
        await _unname(transaction, user)
    async with database.transaction() as transaction:
        await transaction.run("PRAGMA wal_checkpoint(TRUNCATE)")  # the log still holds the old pages


async def _unname(transaction: Transaction, user: int) -> None:
    for game_id, seat in await transaction.all("SELECT game_id, seat FROM players WHERE user = ?", user):
        taken = await transaction.all("SELECT name FROM players WHERE game_id = ?", game_id)
        await transaction.run(
            "UPDATE players SET user = NULL, name = ? WHERE game_id = ? AND seat = ?",
            *(distinct(FORGOTTEN, (name for (name,) in taken)), game_id, seat),
        )
