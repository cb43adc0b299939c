"""What the console counts. Nothing here reads a snapshot or a deal, so no hand can reach an owner."""

import json
from collections.abc import Sequence
from sqlite3 import Row

from bot.core.database import Reader

_IN_PLAY = (
    "games.id IN (SELECT id FROM tables WHERE open UNION ALL SELECT id FROM sheets WHERE state = 'open') "
    "AND status = 'playing' AND updated_at > :since"
)


async def totals(reader: Reader) -> Row:
    (row,) = await reader.all(
        "SELECT (SELECT count(*) FROM users) people, (SELECT count(*) FROM chats) groups, "
        "(SELECT count(*) FROM tables JOIN games USING (id) WHERE open AND status = 'new' AND NOT is_daily) "
        "lobbies, "
        "(SELECT count(*) FROM tournaments WHERE state = 'open') tournaments"
    )
    return row


async def by_day(reader: Reader, midnights: Sequence[float]) -> dict[int, Row]:
    """Of the games that ended between each midnight and the next, by the first one's index."""
    rows = await reader.all(
        "WITH ended AS MATERIALIZED (SELECT id, chat, "
        "(SELECT max(key) FROM json_each(:midnights) WHERE value <= ended_at) day FROM games "
        "WHERE status = 'finished' AND ended_at >= :first AND id NOT IN (SELECT id FROM tournaments)) "
        "SELECT day, count(DISTINCT user) people, count(DISTINCT iif(chat < 0, chat, NULL)) groups, "
        "count(DISTINCT id) games FROM ended LEFT JOIN players ON game_id = id GROUP BY day",
        midnights=json.dumps(midnights),
        first=midnights[0],
    )
    return {row["day"]: row for row in rows}


async def in_play(reader: Reader, since: float) -> list[Row]:
    """The last changed first."""
    return await reader.all(
        "SELECT id, game, live, chat, (SELECT count(*) FROM players WHERE game_id = id) seats "
        f"FROM games WHERE {_IN_PLAY} ORDER BY updated_at DESC",
        since=since,
    )


async def people(reader: Reader) -> list[int]:
    """Whoever sat down last comes first."""
    return await reader.column(
        "SELECT id FROM users WHERE erasure IS NULL "
        "ORDER BY (SELECT max(game_id) FROM players WHERE user = id) DESC, id"
    )


async def groups(reader: Reader) -> list[int]:
    """The last played in first."""
    return await reader.column(
        "SELECT id FROM chats ORDER BY (SELECT max(updated_at) FROM games WHERE chat = chats.id) DESC, id"
    )
