"""The rows of online tables: a snapshot and a deadline each."""

from sqlite3 import Row

from bot.core.database import Reader, Transaction
from bot.features.archive.store.games import AT_PLACE

_IS_DESERTED = (
    "NOT EXISTS (SELECT 1 FROM players other WHERE other.game_id = id AND other.user AND NOT other.has_left)"
)
_HOST = "iif(json_valid(snapshot), json_extract(snapshot, '$.host'), NULL)"
_STATUS = "iif(json_valid(snapshot), json_extract(snapshot, '$.status'), NULL)"


async def save(
    transaction: Transaction,
    table_id: int,
    *,
    chat: int,
    topic: int,
    is_open: bool,
    deadline: float,
    snapshot: str,
) -> None:
    await transaction.run(
        "INSERT INTO tables (id, chat, topic, open, deadline, snapshot) "
        "VALUES (:id, :chat, :topic, :open, :deadline, :snapshot) ON CONFLICT (id) DO UPDATE "
        "SET chat = :chat, topic = :topic, open = :open, deadline = :deadline, snapshot = :snapshot",
        id=table_id,
        chat=chat,
        topic=topic,
        open=is_open,
        deadline=deadline,
        snapshot=snapshot,
    )


async def load(reader: Reader, table_id: int) -> Row | None:
    return await reader.one(
        "SELECT game, tables.chat, CAST(snapshot AS BLOB) snapshot FROM tables JOIN games USING (id) "
        "WHERE id = :id",
        id=table_id,
    )


async def set_aside(transaction: Transaction, table_id: int) -> None:
    await transaction.run(
        "REPLACE INTO damaged_tables (id, snapshot) SELECT id, snapshot FROM tables WHERE id = :id",
        id=table_id,
    )
    await remove(transaction, table_id)


async def remove(transaction: Transaction, table_id: int) -> None:
    await transaction.run("DELETE FROM tables WHERE id = :id", id=table_id)
    await transaction.run("DELETE FROM messages WHERE game_id = :id", id=table_id)


async def every(reader: Reader) -> list[int]:
    return await reader.column("SELECT id FROM tables ORDER BY deadline")


async def in_play(reader: Reader) -> list[int]:
    """Neither in the lobby nor paused. The nearest deadline first."""
    return await reader.column(
        f"SELECT id FROM tables WHERE open AND {_STATUS} = 'playing' ORDER BY deadline"
    )


async def count_open(reader: Reader) -> int:
    return int(await reader.value("SELECT count(*) FROM tables WHERE open"))


async def count_held(reader: Reader, user: int, besides: int | None = None) -> int:
    """The open tables that a user plays at, and those where nobody plays that they opened or left."""
    return int(
        await reader.value(
            "SELECT count(*) FROM (SELECT id FROM players JOIN tables ON id = game_id "
            f"WHERE user = :user AND open AND (NOT has_left OR {_IS_DESERTED}) "
            f"UNION SELECT id FROM tables WHERE open AND CASE WHEN {_IS_DESERTED} THEN {_HOST} = :user END) "
            "WHERE id IS NOT :besides",
            user=user,
            besides=besides,
        )
    )


async def count_deserted(reader: Reader, chat: int) -> int:
    sql = f"SELECT count(*) FROM tables WHERE open AND chat = :chat AND {_IS_DESERTED}"
    return int(await reader.value(sql, chat=chat))


async def open_at(reader: Reader, chat: int, topic: int | None) -> list[int]:
    """The oldest first. A tournament's are left out."""
    return await reader.column(
        f"SELECT id FROM tables WHERE open AND {AT_PLACE} "
        "AND (SELECT tournament FROM games WHERE games.id = tables.id) IS NULL ORDER BY id",
        chat=chat,
        topic=topic,
    )


async def rematch_of(reader: Reader, game_id: int) -> int | None:
    sql = "SELECT id FROM games JOIN tables USING (id) WHERE follows = :id AND open"
    found: int | None = await reader.value(sql, id=game_id)
    return found


async def of_chat(reader: Reader, chat: int) -> list[int]:
    return await reader.column("SELECT id FROM tables WHERE chat = :chat", chat=chat)


async def in_basic_groups(reader: Reader) -> list[int]:
    """Open tables in groups that are not supergroups, whose ids have thirteen digits."""
    return await reader.column("SELECT id FROM tables WHERE open AND chat BETWEEN -1e12 AND 0")


async def of_user(reader: Reader, user: int) -> list[int]:
    sql = "SELECT id FROM players JOIN tables ON id = game_id WHERE user = :user AND open ORDER BY id"
    return await reader.column(sql, user=user)


async def soonest(reader: Reader, count: int) -> dict[int, float]:
    """Deadlines by table, the soonest first."""
    rows = await reader.all("SELECT id, deadline FROM tables ORDER BY deadline LIMIT :count", count=count)
    return {row["id"]: row["deadline"] for row in rows}
