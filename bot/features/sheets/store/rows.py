"""Live sheets: their headers, their entries, and the users whom they name."""

from collections.abc import Collection, Mapping
from sqlite3 import Row

from bot.core.database import Reader, Transaction
from bot.features.archive.store.games import AT_PLACE

SHEETS = "sheets JOIN games USING (id)"


async def save(
    transaction: Transaction, sheet_id: int, *, is_open: bool, keeper: int | None, header: str
) -> None:
    await transaction.run(
        "INSERT INTO sheets (id, state, keeper, cover) VALUES (:id, :state, :keeper, :header) "
        "ON CONFLICT (id) DO UPDATE SET state = :state, keeper = :keeper, cover = :header",
        id=sheet_id,
        state="open" if is_open else "closed",
        keeper=keeper,
        header=header,
    )


async def save_entries(transaction: Transaction, sheet_id: int, entries: Mapping[int, str]) -> None:
    rows = ({"sheet": sheet_id, "number": number, "entry": entry} for number, entry in entries.items())
    await transaction.put("sheet_entries", *rows)


async def save_users(transaction: Transaction, sheet_id: int, users: Collection[int]) -> None:
    await transaction.put("sheet_users", *({"sheet": sheet_id, "user": user} for user in users))


async def load(reader: Reader, sheet_id: int) -> Row | None:
    return await reader.one(
        f"SELECT chat, topic, game, state, CAST(cover AS BLOB) header, sheet, ended_at FROM {SHEETS} "
        "WHERE id = :id AND state != 'damaged'",
        id=sheet_id,
    )


async def entries(reader: Reader, sheet_id: int) -> dict[int, bytes]:
    """By number."""
    sql = "SELECT number, CAST(entry AS BLOB) entry FROM sheet_entries WHERE sheet = :id"
    return {row["number"]: row["entry"] for row in await reader.all(sql, id=sheet_id)}


async def set_aside(transaction: Transaction, sheet_id: int) -> None:
    await transaction.run("UPDATE sheets SET state = 'damaged' WHERE id = :id", id=sheet_id)


async def open_at(reader: Reader, chat: int, topic: int | None) -> list[int]:
    sql = f"SELECT id FROM {SHEETS} WHERE {AT_PLACE} AND state = 'open' ORDER BY id"
    return await reader.column(sql, chat=chat, topic=topic)


async def open_with(reader: Reader, user: int) -> list[int]:
    """Those that name the user in any way."""
    sql = "SELECT id FROM sheet_users JOIN sheets ON id = sheet WHERE user = :user AND state = 'open'"
    return await reader.column(sql, user=user)


async def has_another(reader: Reader, sheet_id: int, chat: int, topic: int, keeper: int | None) -> bool:
    """Whether that keeper has another open at the place, a tournament's apart."""
    return bool(
        await reader.value(
            f"SELECT 1 FROM {SHEETS} WHERE {AT_PLACE} AND state = 'open' AND id != :id "
            "AND tournament IS NULL AND (keeper IS :keeper OR chat > 0)",
            id=sheet_id,
            chat=chat,
            topic=topic,
            keeper=keeper,
        )
    )


async def plays_online(reader: Reader, user: int | None, chat: int, topic: int | None) -> bool:
    """Whether the user has a seat at an open table at the place, or in a tournament of the chat."""
    return bool(
        await reader.value(
            "SELECT 1 FROM players JOIN games ON id = game_id WHERE user = :user "
            f"AND ({AT_PLACE} OR chat = :chat AND tournament IS NOT NULL) "
            "AND EXISTS (SELECT 1 FROM tables WHERE tables.id = game_id AND open)",
            user=user,
            chat=chat,
            topic=topic,
        )
    )


async def last_used_at(reader: Reader, chat: int, topic: int | None, user: int | None = None) -> int | None:
    found: int | None = await reader.value(
        f"SELECT id FROM {SHEETS} WHERE {AT_PLACE} AND state != 'damaged' "
        "AND (:user IS NULL OR id IN (SELECT sheet FROM sheet_users WHERE user = :user)) "
        "ORDER BY used DESC, id DESC LIMIT 1",
        chat=chat,
        topic=topic,
        user=user,
    )
    return found


async def last_closed_at(reader: Reader, chat: int, topic: int | None) -> int | None:
    found: int | None = await reader.value(
        f"SELECT max(id) FROM {SHEETS} WHERE {AT_PLACE} AND state = 'closed' AND status != 'new'",
        chat=chat,
        topic=topic,
    )
    return found


async def recent_names(reader: Reader, chat: int, sheets: int) -> list[str]:
    """Those on the chat's latest sheets, the newest first."""
    latest = f"SELECT id FROM {SHEETS} WHERE chat = :chat ORDER BY id DESC LIMIT :sheets"
    sql = f"SELECT name FROM players WHERE game_id IN ({latest}) ORDER BY game_id DESC, seat"
    return await reader.column(sql, chat=chat, sheets=sheets)


async def of_chat(reader: Reader, chat: int) -> list[int]:
    return await reader.column(f"SELECT id FROM {SHEETS} WHERE chat = :chat", chat=chat)


async def count_kept(reader: Reader, user: int | None) -> int:
    sql = "SELECT count(*) FROM sheets WHERE state = 'open' AND keeper = :user"
    return int(await reader.value(sql, user=user))


async def count_in_use(reader: Reader, since: float) -> int:
    sql = f"SELECT count(*) FROM {SHEETS} WHERE state = 'open' AND updated_at > :since"
    return int(await reader.value(sql, since=since))
