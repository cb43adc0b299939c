"""Snapshots of online tables, their deadlines, and the uptime that those are told in."""

from sqlite3 import Row

from bot.store.database import Reader, Transaction
from bot.store.games import AT_PLACE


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


async def count_open(reader: Reader) -> int:
    return int(await reader.value("SELECT count(*) FROM tables WHERE open"))


async def open_at(reader: Reader, chat: int, topic: int | None) -> int | None:
    sql = f"SELECT max(id) FROM tables WHERE open AND {AT_PLACE}"
    found: int | None = await reader.value(sql, chat=chat, topic=topic)
    return found


async def of_chat(reader: Reader, chat: int) -> list[int]:
    return await reader.column("SELECT id FROM tables WHERE chat = :chat", chat=chat)


async def of_user(reader: Reader, user: int) -> list[int]:
    sql = "SELECT id FROM players JOIN tables ON id = game_id WHERE user = :user AND open ORDER BY id"
    return await reader.column(sql, user=user)


async def soonest(reader: Reader, count: int) -> dict[int, float]:
    """Deadlines by table, the soonest first."""
    rows = await reader.all("SELECT id, deadline FROM tables ORDER BY deadline LIMIT :count", count=count)
    return {row["id"]: row["deadline"] for row in rows}


async def uptime(reader: Reader) -> float:
    return float(await reader.value("SELECT seconds FROM uptime"))


async def save_uptime(transaction: Transaction, seconds: float) -> None:
    await transaction.run("UPDATE uptime SET seconds = :seconds", seconds=seconds)
