"""Announcements, and how far each has got."""

from bot.core.database import Reader, Transaction
from bot.features.hosting.model import Audience, Broadcast, BroadcastState

_SELECT = "SELECT id, text, state, audience, last_chat, delivered FROM broadcasts"
_CHATS: dict[Audience, str] = {
    "people": "SELECT id FROM users WHERE reachable AND erasure IS NULL",
    "groups": "SELECT id FROM chats",
}


async def get(reader: Reader, broadcast: int) -> Broadcast | None:
    row = await reader.one(f"{_SELECT} WHERE id = :id", id=broadcast)
    return Broadcast(**row) if row else None


async def being_sent(reader: Reader) -> Broadcast | None:
    row = await reader.one(f"{_SELECT} WHERE state = 'sending'")
    return Broadcast(**row) if row else None


async def chats(reader: Reader, audience: Audience, after: int | None = None, most: int = -1) -> list[int]:
    sql = f"SELECT id FROM ({_CHATS[audience]}) WHERE id > :after ORDER BY id LIMIT :most"
    return await reader.column(sql, after=-(2**63) if after is None else after, most=most)


async def add(transaction: Transaction, text: str, now: float) -> int:
    sql = "INSERT INTO broadcasts (text, written_at) VALUES (:text, :now) RETURNING id"
    return int(await transaction.value(sql, text=text, now=now))


async def start(transaction: Transaction, broadcast: int, audience: Audience) -> None:
    sql = "UPDATE broadcasts SET state = 'sending', audience = :audience WHERE id = :id"
    await transaction.run(sql, id=broadcast, audience=audience)


async def set_last_chat(transaction: Transaction, broadcast: int, chat: int) -> bool:
    """False if it is no longer being sent."""
    sql = "UPDATE broadcasts SET last_chat = :chat WHERE id = :id AND state = 'sending' RETURNING id"
    return bool(await transaction.value(sql, id=broadcast, chat=chat))


async def add_to_delivered(transaction: Transaction, broadcast: int, change: int) -> None:
    sql = "UPDATE broadcasts SET delivered = delivered + :change WHERE id = :id"
    await transaction.run(sql, id=broadcast, change=change)


async def end(transaction: Transaction, broadcast: int, state: BroadcastState) -> bool:
    """False if it had ended already."""
    sql = (
        "UPDATE broadcasts SET state = :state, last_chat = NULL "
        "WHERE id = :id AND state IN ('draft', 'sending') RETURNING id"
    )
    return bool(await transaction.value(sql, id=broadcast, state=state))


async def stop_all(transaction: Transaction) -> None:
    sql = "UPDATE broadcasts SET state = 'stopped', last_chat = NULL WHERE state IN ('draft', 'sending')"
    await transaction.run(sql)


async def clear(transaction: Transaction, before: float) -> None:
    sql = "DELETE FROM broadcasts WHERE written_at < :before AND state != 'sending'"
    await transaction.run(sql, before=before)
