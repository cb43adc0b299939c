"""Who was seen to leave which group."""

from bot.core.database import Reader, Transaction


async def add(transaction: Transaction, group: int, user: int) -> None:
    """Nothing is stored of someone whom the bot does not know, or has forgotten."""
    sql = "INSERT OR IGNORE INTO departures SELECT :chat, id FROM users WHERE id = :user"
    await transaction.run(sql, chat=group, user=user)


async def has(reader: Reader, group: int, user: int) -> bool:
    sql = "SELECT 1 FROM departures WHERE user = :user AND chat = :chat"
    return bool(await reader.value(sql, chat=group, user=user))


async def remove(transaction: Transaction, user: int, group: int | None = None) -> None:
    sql = "DELETE FROM departures WHERE user = :user AND chat = coalesce(:chat, chat)"
    await transaction.run(sql, chat=group, user=user)


async def move_group(transaction: Transaction, old: int, new: int) -> None:
    await transaction.run("UPDATE OR REPLACE departures SET chat = :new WHERE chat = :old", old=old, new=new)
