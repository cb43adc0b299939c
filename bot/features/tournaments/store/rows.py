"""Snapshots of tournaments, the games of their rounds, and the titles won in them."""

import json
from collections.abc import Iterable, Sequence
from sqlite3 import Row
from typing import NamedTuple

from bot.core.database import Reader, Transaction
from bot.features.tournaments.model.tournament import Participant, TableId

_TOURNAMENTS = "tournaments JOIN games USING (id)"


class RoundGame(NamedTuple):
    id: int
    table: TableId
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


async def latest_in(reader: Reader, chat: int) -> int | None:
    found: int | None = await reader.value(
        f"SELECT max(id) FROM {_TOURNAMENTS} WHERE chat = :chat", chat=chat
    )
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


async def due_by(reader: Reader, time: float) -> list[int]:
    sql = "SELECT id FROM tournaments WHERE state = 'open' AND deadline <= :time"
    return await reader.column(sql, time=time)


async def that_mention(reader: Reader, user: int) -> dict[int, list[int]]:
    """By chat. All that do, and perhaps some that hold the same number by chance."""
    rows = await reader.all(
        f"SELECT chat, json_group_array(id) ids FROM {_TOURNAMENTS} "
        "WHERE CAST(snapshot AS TEXT) GLOB '*[^0-9]' || :user || '[^0-9]*' GROUP BY chat",
        user=user,
    )
    return {row["chat"]: json.loads(row["ids"]) for row in rows}


async def games_of(reader: Reader, tournament_id: int) -> list[RoundGame]:
    rows = await reader.all(
        "SELECT id, round, number, status FROM games WHERE tournament = :id AND round IS NOT NULL",
        id=tournament_id,
    )
    return [
        RoundGame(row["id"], TableId(row["round"], row["number"]), row["status"] != "playing") for row in rows
    ]


async def release_games(transaction: Transaction, tournament_id: int, tables: Iterable[TableId]) -> None:
    """Take their games out of their round, to make room for new ones."""
    await transaction.many(
        "UPDATE games SET round = NULL WHERE tournament = :id AND round = :round AND number = :number",
        [{"id": tournament_id, **table._asdict()} for table in tables],
    )


async def released_games(reader: Reader, tournament_id: int) -> list[int]:
    """Those that have yet to be stopped."""
    sql = "SELECT id FROM games WHERE tournament = :id AND round IS NULL AND status = 'playing'"
    return await reader.column(sql, id=tournament_id)


async def tournament_of(reader: Reader, game_id: int) -> Row | None:
    """The game's chat and its tournament, if it has one."""
    sql = "SELECT chat, tournament FROM games WHERE id = :id AND tournament IS NOT NULL"
    return await reader.one(sql, id=game_id)


async def save_titles(
    transaction: Transaction, tournament_id: int, champions: Sequence[Participant], now: float
) -> None:
    """They replace any that the tournament had given, and keep their date."""
    won_at = await transaction.value(
        "DELETE FROM titles WHERE tournament = :id RETURNING won_at", id=tournament_id
    )
    title = {"tournament": tournament_id, "won_at": won_at or now}
    await transaction.put(
        "titles",
        *(
            title | {"user": each.own_account, "name": "" if each.own_account else each.name}
            for each in champions
        ),
    )


async def title_holders(reader: Reader, chat: int) -> list[tuple[int | None, str]]:
    """An account, or else a name, for each title won in the chat."""
    sql = "SELECT user, name FROM titles CROSS JOIN games ON id = titles.tournament WHERE chat = :chat"
    return [(row["user"], row["name"]) for row in await reader.all(sql, chat=chat)]
