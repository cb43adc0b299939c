"""The people who asked for a reminder, the groups that asked for a message, and those groups' members."""

from bot.core.database import Reader, Transaction


async def set_reminder(transaction: Transaction, user: int, due: float | None) -> None:
    await transaction.run("DELETE FROM daily_reminders WHERE user = :user", user=user)
    if due is not None:
        await transaction.put("daily_reminders", {"user": user, "due": due})


async def reminder(reader: Reader, user: int) -> float | None:
    due: float | None = await reader.value("SELECT due FROM daily_reminders WHERE user = :user", user=user)
    return due


async def next_reminders(reader: Reader, count: int) -> dict[int, float]:
    rows = await reader.all("SELECT user, due FROM daily_reminders ORDER BY due LIMIT :count", count=count)
    return {row["user"]: row["due"] for row in rows}


async def set_group(transaction: Transaction, chat: int, topic: int, *, is_on: bool) -> None:
    await transaction.run("DELETE FROM daily_groups WHERE chat = :chat", chat=chat)
    if is_on:
        await transaction.put("daily_groups", {"chat": chat, "topic": topic})


async def has_group(reader: Reader, chat: int) -> bool:
    return bool(await reader.value("SELECT 1 FROM daily_groups WHERE chat = :chat", chat=chat))


async def groups(reader: Reader) -> dict[int, int]:
    """The topic, by chat."""
    return {row["chat"]: row["topic"] for row in await reader.all("SELECT chat, topic FROM daily_groups")}


async def add_member(transaction: Transaction, chat: int, user: int) -> None:
    await transaction.put("daily_members", {"chat": chat, "user": user})


async def members(reader: Reader, chat: int) -> dict[int, str]:
    """Their names, by user."""
    sql = "SELECT user, name FROM daily_members JOIN users ON id = user WHERE chat = :chat"
    return {row["user"]: row["name"] for row in await reader.all(sql, chat=chat)}


async def move_group(transaction: Transaction, old: int, new: int) -> None:
    for table in ("daily_groups", "daily_members"):
        await transaction.run(
            f"UPDATE OR REPLACE {table} SET chat = :new WHERE chat = :old", old=old, new=new
        )


async def forget(transaction: Transaction, user: int) -> None:
    for table in ("daily_reminders", "daily_members"):
        await transaction.run(f"DELETE FROM {table} WHERE user = :user", user=user)
