"""Players' reports of problems."""

from bot.core.database import Reader, Transaction
from bot.features.hosting.model import ProblemReport


async def get(reader: Reader, report: int) -> ProblemReport | None:
    row = await reader.one("SELECT * FROM reports WHERE id = :id", id=report)
    return ProblemReport(**row) if row else None


async def ids(reader: Reader) -> list[int]:
    """The newest first."""
    return await reader.column("SELECT id FROM reports ORDER BY id DESC")


async def of_user(reader: Reader, user: int, since: float) -> list[ProblemReport]:
    sql = "SELECT * FROM reports WHERE user = :user AND sent_at > :since"
    return [ProblemReport(**row) for row in await reader.all(sql, user=user, since=since)]


async def count(reader: Reader) -> int:
    return int(await reader.value("SELECT count(*) FROM reports"))


async def add(transaction: Transaction, user: int, game_id: int | None, text: str, now: float) -> int:
    sql = "INSERT INTO reports (user, game_id, text, sent_at) VALUES (:user, :game, :text, :now) RETURNING id"
    return int(await transaction.value(sql, user=user, game=game_id, text=text, now=now))


async def game_meant(reader: Reader, user: int, chat: int, named: int) -> int | None:
    """Of the user's own games: the one named, or else the last played, in this group if it is one."""
    game_id: int | None = await reader.value(
        "SELECT id FROM games WHERE id IN (SELECT game_id FROM players WHERE user = :user "
        "UNION SELECT sheet FROM sheet_users WHERE user = :user) AND (:chat > 0 OR chat = :chat) "
        "ORDER BY id = :named DESC, updated_at DESC, id DESC LIMIT 1",
        user=user,
        chat=chat,
        named=named,
    )
    return game_id


async def forget(transaction: Transaction, user: int) -> None:
    await transaction.run("DELETE FROM reports WHERE user = :user", user=user)


async def clear(transaction: Transaction, before: float) -> None:
    await transaction.run("DELETE FROM reports WHERE sent_at < :before", before=before)
