"""Taking one person out of the database."""

from bot.core.accounts import FORGOTTEN, NOWHERE
from bot.core.database import Reader, Transaction
from bot.core.names import distinct

# A snapshot also names users who hold no seat: the host, voters, and those who gave a seat up.
_MENTIONS = "CAST(snapshot AS TEXT) GLOB '*[^0-9]' || :user || '[^0-9]*'"
_GAMES_PLAYED = (
    "SELECT game_id FROM players WHERE user = :user "
    "UNION SELECT game_id FROM former_players WHERE user = :user"
)
_MOST_BYTES_TO_REWRITE = 32 * 2**20  # every move waits meanwhile


async def tables_that_mention(reader: Reader, user: int) -> list[int]:
    """All that do, and perhaps some that hold the same number by chance."""
    return await reader.column(f"SELECT id FROM tables WHERE {_MENTIONS}", user=user)


async def erase(transaction: Transaction, user: int) -> bool:
    """Their private chat's games go whole. In others' games, their seat stays, without a name.

    Returns whether they had played.
    """
    played = await transaction.column(_GAMES_PLAYED, user=user)
    for rows in (
        f"damaged_tables WHERE {_MENTIONS} OR id IN ({_GAMES_PLAYED})",
        f"tournaments WHERE state = 'damaged' AND {_MENTIONS}",
        "games WHERE chat = :user",
        "house_rules WHERE chat = :user",
        "saved_rules WHERE chat = :user",
        "messages WHERE chat = :user OR viewer = :user",
        "editable_messages WHERE chat = :user",
        "inbox WHERE body GLOB '*[^0-9]' || :user || '[^0-9]*'",
        "outbox WHERE chat = :user",
        "waiting WHERE user = :user",
        "titles WHERE user = :user",
        "results WHERE user = :user",
        "ratings WHERE user = :user",
        "users WHERE id = :user",
    ):
        await transaction.run(f"DELETE FROM {rows}", user=user)
    for game_id in played:
        await _unname(transaction, game_id, user)
    await transaction.run(
        "DELETE FROM games WHERE chat = :nowhere AND id NOT IN (SELECT id FROM tables) "
        "AND filed_with IS NULL "
        "AND NOT EXISTS (SELECT 1 FROM players WHERE game_id = id AND user IS NOT NULL)",
        nowhere=NOWHERE,
    )
    return bool(played)


async def scrub_file(transaction: Transaction, *, rewrite: bool) -> None:
    """Clear the file of copies of erased rows. The transaction must have written nothing."""
    # Deleted rows are zeroed, but a page that was once split can keep a copy of one in its free space.
    size = await transaction.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    if rewrite and size <= _MOST_BYTES_TO_REWRITE:
        await transaction.run("PRAGMA temp_store = MEMORY")
        await transaction.run("VACUUM")
    await transaction.run("PRAGMA wal_checkpoint(TRUNCATE)")  # the log still holds the old pages


async def _unname(transaction: Transaction, game_id: int, user: int) -> None:
    taken = await transaction.column(
        "SELECT name FROM players WHERE game_id = :id "
        "UNION SELECT name FROM former_players WHERE game_id = :id",
        id=game_id,
    )
    for table in ("players", "former_players"):
        await transaction.run(
            f"UPDATE {table} SET user = NULL, name = :name WHERE game_id = :id AND user = :user",
            name=distinct(FORGOTTEN, taken),
            id=game_id,
            user=user,
        )
