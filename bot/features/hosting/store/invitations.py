"""The groups in which an owner has used the bot, and who has been seen in them."""

from bot.core.database import Reader, Transaction

_GROUPS_OF_USER = (
    "SELECT chat FROM games WHERE chat < 0 AND id IN (SELECT game_id FROM players WHERE user = :user "
    "UNION SELECT sheet FROM sheet_users WHERE user = :user) "
    "UNION SELECT chat FROM roster_names WHERE user = :user AND chat < 0"
)


async def groups(reader: Reader) -> set[int]:
    return set(await reader.column("SELECT chat FROM invited_groups"))


async def add_group(transaction: Transaction, chat: int) -> None:
    await transaction.put("invited_groups", {"chat": chat})


async def add_past_groups(transaction: Transaction, owner: int) -> None:
    await transaction.run(f"INSERT OR IGNORE INTO invited_groups {_GROUPS_OF_USER}", user=owner)


async def seen_in(reader: Reader, user: int) -> set[int]:
    """The groups where they have played or used the bot, and were not seen to leave."""
    sql = (
        f"{_GROUPS_OF_USER} EXCEPT SELECT chat FROM departures WHERE user = :user "
        "UNION SELECT chat FROM invited_members WHERE user = :user"
    )
    return set(await reader.column(sql, user=user))


async def has_member(reader: Reader, chat: int, user: int) -> bool:
    sql = "SELECT 1 FROM invited_members WHERE user = :user AND chat = :chat"
    return bool(await reader.value(sql, user=user, chat=chat))


async def add_member(transaction: Transaction, chat: int, user: int) -> None:
    await transaction.put("invited_members", {"chat": chat, "user": user})


async def remove_member(transaction: Transaction, user: int, chat: int | None = None) -> None:
    """From one group, or from all."""
    sql = "DELETE FROM invited_members WHERE user = :user AND chat = coalesce(:chat, chat)"
    await transaction.run(sql, user=user, chat=chat)


async def move_group(transaction: Transaction, old: int, new: int) -> None:
    for table in ("invited_groups", "invited_members"):
        await transaction.run(
            f"UPDATE OR REPLACE {table} SET chat = :new WHERE chat = :old", old=old, new=new
        )
