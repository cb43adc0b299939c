"""A club's games, those filed with it included, and the messages that show its evenings."""

from dataclasses import asdict, dataclass

from bot.core.database import Reader, Transaction
from bot.features.people.store.clubs import IS_PAST, OF_CLUB

MOST_MESSAGES = 10  # of a club's, that follow corrections


@dataclass(frozen=True, kw_only=True)
class EveningMessage:
    chat: int
    message_id: int
    day: int  # its ordinal
    page: int
    shown_at: float
    words: bytes  # a fingerprint of what it shows


async def joined_by(reader: Reader, user: int) -> list[int]:
    """The groups in which the user has played, kept a sheet, tied a name or filed one, the latest first."""
    return await reader.column(
        "SELECT chat FROM (SELECT chat, id FROM players JOIN games ON id = game_id WHERE user = :user "
        "  UNION SELECT chat, id FROM sheet_users JOIN games ON id = sheet_users.sheet WHERE user = :user "
        "  UNION SELECT filed_with, id FROM games WHERE chat = :user "
        "  UNION SELECT chat, 0 FROM roster_names WHERE user = :user"
        ") WHERE chat < 0 GROUP BY chat ORDER BY max(id) DESC",
        user=user,
    )


async def ended_between(reader: Reader, chat: int, start: float, end: float, most: int) -> list[int]:
    return await reader.column(
        f"SELECT id FROM games WHERE {OF_CLUB} AND ended_at >= :start AND ended_at < :end AND {IS_PAST} "
        "ORDER BY ended_at, id LIMIT :most",
        chat=chat,
        start=start,
        end=end,
        most=most,
    )


async def ends_around(
    reader: Reader, chat: int, start: float, end: float
) -> tuple[float | None, float | None]:
    """When the last game before a period ended, and the first one after it."""
    (row,) = await reader.all(
        "SELECT max(ended_at) FILTER (WHERE ended_at < :start) earlier, "
        f"min(ended_at) FILTER (WHERE ended_at >= :end) later FROM games WHERE {OF_CLUB} AND {IS_PAST}",
        chat=chat,
        start=start,
        end=end,
    )
    return row["earlier"], row["later"]


async def count_under_way(reader: Reader, chat: int, since: float) -> int:
    sql = f"SELECT count(*) FROM games WHERE {OF_CLUB} AND status = 'playing' AND updated_at >= :since"
    return int(await reader.value(sql, chat=chat, since=since))


async def private_sheets(reader: Reader, user: int) -> list[int]:
    """The finished ones, the newest first."""
    return await reader.column(
        "SELECT id FROM games WHERE chat = :user AND live AND status = 'finished' ORDER BY id DESC", user=user
    )


async def latest_filed(reader: Reader, chat: int) -> list[int]:
    sql = "SELECT id FROM games WHERE filed_with = :chat ORDER BY id DESC LIMIT :most"
    return await reader.column(sql, chat=chat, most=MOST_MESSAGES)


async def file_with(transaction: Transaction, game_id: int, chat: int | None) -> None:
    """With None, the sheet is private again."""
    await transaction.run("UPDATE games SET filed_with = :chat WHERE id = :id", id=game_id, chat=chat)
    await transaction.run(
        "UPDATE results SET chat = (SELECT coalesce(filed_with, chat) FROM games WHERE id = :id) "
        "WHERE game_id = :id",
        id=game_id,
    )


async def save_message(transaction: Transaction, message: EveningMessage) -> None:
    await transaction.put("evening_messages", asdict(message))
    await transaction.run(
        "DELETE FROM evening_messages WHERE chat = :chat AND message_id NOT IN (SELECT message_id "
        "FROM evening_messages WHERE chat = :chat ORDER BY shown_at DESC, message_id DESC LIMIT :most)",
        chat=message.chat,
        most=MOST_MESSAGES,
    )


async def drop_message(transaction: Transaction, chat: int, message_id: int) -> None:
    sql = "DELETE FROM evening_messages WHERE chat = :chat AND message_id = :id"
    await transaction.run(sql, chat=chat, id=message_id)


async def message(reader: Reader, chat: int, message_id: int) -> EveningMessage | None:
    sql = "SELECT * FROM evening_messages WHERE chat = :chat AND message_id = :id"
    return EveningMessage(**row) if (row := await reader.one(sql, chat=chat, id=message_id)) else None


async def messages(reader: Reader, chat: int) -> list[EveningMessage]:
    """The newest first."""
    sql = "SELECT * FROM evening_messages WHERE chat = :chat ORDER BY message_id DESC"
    return [EveningMessage(**row) for row in await reader.all(sql, chat=chat)]


async def save_words(transaction: Transaction, chat: int, message_id: int, words: bytes) -> None:
    sql = "UPDATE evening_messages SET words = :words WHERE chat = :chat AND message_id = :id"
    await transaction.run(sql, chat=chat, id=message_id, words=words)


async def clubs_that_may_show(reader: Reader, name: str) -> list[int]:
    return await reader.column(
        "SELECT DISTINCT chat FROM evening_messages "
        "WHERE EXISTS (SELECT 1 FROM players WHERE club = chat AND name = :name) "
        "OR EXISTS (SELECT 1 FROM former_players WHERE club = chat AND name = :name)",
        name=name,
    )
