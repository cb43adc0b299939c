"""Who is banned, and finding whom an owner means."""

from bot.core.database import Reader, Transaction
from bot.features.hosting.model import Ban, ban_digest


async def digests(reader: Reader) -> set[str]:
    return set(await reader.column("SELECT digest FROM bans"))


async def newest_first(reader: Reader) -> list[Ban]:
    return [Ban(**row) for row in await reader.all("SELECT id, chat FROM bans ORDER BY id DESC")]


async def id_of(reader: Reader, chat: int) -> int | None:
    ban: int | None = await reader.value(
        "SELECT id FROM bans WHERE digest = :digest", digest=ban_digest(chat)
    )
    return ban


async def add(transaction: Transaction, chat: int, now: float) -> None:
    sql = "INSERT OR IGNORE INTO bans (digest, chat, banned_at) VALUES (:digest, :chat, :now)"
    await transaction.run(sql, digest=ban_digest(chat), chat=chat, now=now)


async def remove(transaction: Transaction, ban: int) -> list[str]:
    """Its digest, unless it was gone already."""
    return await transaction.column("DELETE FROM bans WHERE id = :ban RETURNING digest", ban=ban)


async def move_group(transaction: Transaction, old: int, new: int) -> None:
    sql = "UPDATE OR REPLACE bans SET chat = :new, digest = :digest WHERE chat = :old"
    await transaction.run(sql, old=old, new=new, digest=ban_digest(new))


async def forget(transaction: Transaction, user: int) -> None:
    await transaction.run("UPDATE bans SET chat = NULL WHERE chat = :user", user=user)


async def with_username(reader: Reader, username: str) -> list[int]:
    """There may be several, since a username passes to another and the bot hears of it late."""
    return await reader.column(
        "SELECT id FROM users WHERE username = :name COLLATE NOCASE "
        "UNION SELECT id FROM chats WHERE username = :name COLLATE NOCASE",
        name=username,
    )


async def groups_that_expect(reader: Reader, user: int) -> list[int]:
    """Those where they wait for a game, or may be in a tournament."""
    return await reader.column(
        "SELECT chat FROM waiting WHERE user = :user "
        "UNION SELECT chat FROM tournaments JOIN games USING (id) WHERE state = 'open'",
        user=user,
    )
