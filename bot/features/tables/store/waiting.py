"""Who has asked to be told of a group's next game."""

from bot.core.database import Transaction


async def add(transaction: Transaction, chat: int, user: int, now: float) -> None:
    await transaction.put("waiting", {"chat": chat, "user": user, "since": now})


async def remove(transaction: Transaction, chat: int, user: int, since: float = 0) -> bool:
    """Whether they were waiting."""
    sql = "DELETE FROM waiting WHERE chat = :chat AND user = :user RETURNING since >= :since"
    return bool(await transaction.value(sql, chat=chat, user=user, since=since))


async def take_all(transaction: Transaction, chat: int, since: float) -> list[int]:
    """Those who asked since then. The list is emptied."""
    rows = await transaction.all("DELETE FROM waiting WHERE chat = :chat RETURNING user, since", chat=chat)
    return [row["user"] for row in rows if row["since"] >= since]
