"""Snapshots of online tables, and their deadlines."""

from typing import Any

from pydantic import TypeAdapter

from bot.codec import codec, default_rules
from bot.store.database import Reader, Transaction
from bot.tables.table import AnyTable, Table
from engine.game import AnyGame
from engine.registry import GAMES


class DamagedError(Exception):
    """A snapshot that cannot be read. Carries nothing of it, since it holds hands."""


def _codec(game: AnyGame) -> TypeAdapter[AnyTable]:
    return codec(Table, type(default_rules(game)), game.state_type)


async def save(transaction: Transaction, table: AnyTable, deadline: float) -> None:
    await transaction.run(
        "INSERT INTO tables VALUES (?1, ?2, ?3, ?4, ?5, ?6) "
        "ON CONFLICT (id) DO UPDATE SET chat = ?2, topic = ?3, open = ?4, deadline = ?5, snapshot = ?6",
        *(
            table.id,
            table.chat,
            table.topic,
            table.is_open,
            deadline,
            _codec(table.game).dump_json(table).decode(),
        ),
    )


async def load(reader: Reader, table_id: int) -> AnyTable | None:
    row = await reader.one(
        "SELECT game, tables.chat, CAST(snapshot AS BLOB) FROM tables JOIN games USING (id) WHERE id = ?",
        table_id,
    )
    if row is None:
        return None
    game, chat, snapshot = row
    try:
        table = _codec(GAMES[game]).validate_json(snapshot)
        table.check()
    except Exception:
        raise DamagedError from None
    if (table.id, table.game_name, table.chat) != (table_id, game, chat):
        raise DamagedError
    return table


async def set_aside(transaction: Transaction, table_id: int, now: float) -> int:
    """Keep a damaged snapshot for the host, stop its game with the sheet so far, and return its chat."""
    (chat,) = await transaction.one("SELECT chat FROM games WHERE id = ?", table_id)
    await transaction.run(
        "REPLACE INTO damaged_tables SELECT id, snapshot FROM tables WHERE id = ?", table_id
    )
    await transaction.run(
        "UPDATE games SET status = 'stopped', ended_at = ? WHERE id = ? AND status = 'playing'", now, table_id
    )
    await remove(transaction, table_id)
    return int(chat)


async def remove(transaction: Transaction, table_id: int) -> None:
    await transaction.run("DELETE FROM tables WHERE id = ?", table_id)
    await transaction.run("DELETE FROM messages WHERE game_id = ?", table_id)


async def every(reader: Reader) -> list[int]:
    return _ids(await reader.all("SELECT id FROM tables ORDER BY deadline"))


async def count_open(reader: Reader) -> int:
    return int((await reader.one("SELECT count(*) FROM tables WHERE open"))[0])


async def open_at(reader: Reader, chat: int, topic: int) -> int | None:
    row = await reader.one("SELECT id FROM tables WHERE open AND chat = ? AND topic = ?", chat, topic)
    return int(row[0]) if row else None


async def of_chat(reader: Reader, chat: int) -> list[int]:
    return _ids(await reader.all("SELECT id FROM tables WHERE chat = ?", chat))


async def of_user(reader: Reader, user: int) -> list[int]:
    sql = "SELECT id FROM players JOIN tables ON id = game_id WHERE user = ? AND open ORDER BY id"
    return _ids(await reader.all(sql, user))


async def soonest(reader: Reader, count: int) -> list[tuple[int, float]]:
    return await reader.all("SELECT id, deadline FROM tables ORDER BY deadline LIMIT ?", count)


async def uptime(reader: Reader) -> float:
    return float((await reader.one("SELECT seconds FROM uptime"))[0])


async def save_uptime(transaction: Transaction, seconds: float) -> None:
    await transaction.run("UPDATE uptime SET seconds = ?", seconds)


def _ids(rows: list[Any]) -> list[int]:
    return [row[0] for row in rows]
