"""Taking one person out of the database."""

from bot.names import distinct
from bot.store.database import Database, Reader, Transaction
from bot.store.games import FORGOTTEN

# A snapshot also names users who hold no seat: the host, voters, and those who gave a seat up.
_MENTIONS = "CAST(snapshot AS TEXT) GLOB '*[^0-9]' || ?1 || '[^0-9]*'"
_MOST_BYTES_TO_REWRITE = 32 * 2**20  # every move waits meanwhile


async def tables_that_mention(reader: Reader, user: int) -> list[int]:
    """All that do, and perhaps some that hold the same number by chance."""
    return [row[0] for row in await reader.all(f"SELECT id FROM tables WHERE {_MENTIONS}", user)]


async def erase(database: Database, user: int) -> None:
    """Their private chat's games go whole. In the others, their seat stays, without a name."""
    async with database.transaction() as transaction:
        has_played = await transaction.one("SELECT 1 FROM players WHERE user = ? LIMIT 1", user) is not None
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
        # Deleted rows are zeroed, but a page that was once split can keep a copy of one in its free space.
        (size,) = await transaction.one(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        )
        if has_played and size <= _MOST_BYTES_TO_REWRITE:
            await transaction.run("PRAGMA temp_store = MEMORY")
            await transaction.run("VACUUM")
        await transaction.run("PRAGMA wal_checkpoint(TRUNCATE)")  # the log still holds the old pages


async def _unname(transaction: Transaction, user: int) -> None:
    for game_id, seat in await transaction.all("SELECT game_id, seat FROM players WHERE user = ?", user):
        taken = await transaction.all("SELECT name FROM players WHERE game_id = ?", game_id)
        await transaction.run(
            "UPDATE players SET user = NULL, name = ? WHERE game_id = ? AND seat = ?",
            *(distinct(FORGOTTEN, (name for (name,) in taken)), game_id, seat),
        )
