"""Snapshots of tournaments, the games of their rounds, and the titles won in them."""

from collections.abc import Sequence
from sqlite3 import Row
from typing import NamedTuple

from bot.core.database import Reader, Transaction

_TOURNAMENTS = "tournaments JOIN games USING (id)"


class RoundGame(NamedTuple):
    id: int
    round: int
    number: int  # of its table
    is_over: bool


async def save(
    transaction: Transaction, tournament_id: int, *, is_open: bool, deadline: float, snapshot: str
) -> None:
    await transaction.run(
        "INSERT INTO tournaments (id, state, deadline, snapshot) VALUES (:id, :state, :deadline, :snapshot) "
        "ON CONFLICT (id) DO UPDATE SET state = :state, deadline = :deadline, snapshot = :snapshot",
        id=tournament_id,
        state="open" if is_open else "closed",
        deadline=deadline,
        snapshot=snapshot,
    )


async def load(reader: Reader, tournament_id: int) -> Row | None:
    return await reader.one(
        f"SELECT chat, CAST(snapshot AS BLOB) snapshot FROM {_TOURNAMENTS} "
        "WHERE id = :id AND state != 'damaged'",
        id=tournament_id,
    )


async def set_aside(transaction: Transaction, tournament_id: int) -> None:
    await transaction.run("UPDATE tournaments SET state = 'damaged' WHERE id = :id", id=tournament_id)


async def open_in(reader: Reader, chat: int) -> int | None:
    sql = f"SELECT max(id) FROM {_TOURNAMENTS} WHERE chat = :chat AND state = 'open'"
    found: int | None = await reader.value(sql, chat=chat)
    return found


async def of_chat(reader: Reader, chat: int) -> list[int]:
    return await reader.column(f"SELECT id FROM {_TOURNAMENTS} WHERE chat = :chat", chat=chat)


async def in_play(reader: Reader, seconds: float) -> list[int]:
    """The open ones, and those with a game under way, or changed within `seconds` of the latest game."""
    return await reader.column(
        "SELECT id FROM tournaments WHERE state = 'open' UNION SELECT tournament FROM games "
        "WHERE tournament IS NOT NULL "
        "AND (status = 'playing' OR updated_at > (SELECT max(updated_at) FROM games) - :seconds)",
        seconds=seconds,
    )


async def soonest(reader: Reader, count: int) -> dict[int, float]:
    """Deadlines by tournament. One that is no number is due at once, and is then written afresh."""
    rows = await reader.all(
        f"SELECT id, iif(typeof(deadline) = 'real', deadline, 0) due FROM {_TOURNAMENTS} "
        "WHERE state = 'open' ORDER BY due LIMIT :count",
        count=count,
    )
    return {row["id"]: row["due"] for row in rows}


async def that_mention(reader: Reader, user: int) -> list[int]:
    """All that do, and perhaps some that hold the same number by chance."""
    sql = "SELECT id FROM tournaments WHERE CAST(snapshot AS TEXT) GLOB '*[^0-9]' || :user || '[^0-9]*'"
    return await reader.column(sql, user=user)


async def games_of(reader: Reader, tournament_id: int) -> list[RoundGame]:
    sql = "SELECT id, round, number, status != 'playing' is_over FROM games WHERE tournament = :id"
    return [RoundGame(**row) for row in await reader.all(sql, id=tournament_id)]


async def tournament_of(reader: Reader, game_id: int) -> Row | None:
    """The game's chat and its tournament, if it has one."""
    sql = "SELECT chat, tournament FROM games WHERE id = :id AND tournament IS NOT NULL"
    return await reader.one(sql, id=game_id)


async def save_titles(transaction: Transaction, tournament_id: int, users: Sequence[int], now: float) -> None:
    """They replace any that the tournament had given, and keep their date."""
    won_at = await transaction.value(
        "DELETE FROM titles WHERE tournament = :id RETURNING won_at", id=tournament_id
    )
    await transaction.put(
        "titles", *({"user": user, "tournament": tournament_id, "won_at": won_at or now} for user in users)
    )


async def count_titles(reader: Reader, user: int, chat: int | None) -> int:
    sql = (
        "SELECT count(*) FROM titles JOIN games ON id = titles.tournament "
        "WHERE user = :user AND chat = coalesce(:chat, chat)"
    )
    return int(await reader.value(sql, user=user, chat=chat))
