"""One read of a club's results."""

import asyncio
import math
from collections.abc import Iterator, Sequence
from sqlite3 import Row

from pydantic_core import from_json

from bot.core.database import Reader
from bot.features.archive.model.archived import Mode
from bot.features.archive.model.counted import CountedGame, Placing
from bot.features.people.model.roster import Roster


async def counted(
    reader: Reader,
    roster: Roster,
    start: float = -math.inf,
    end: float = math.inf,
    discipline: str | None = None,
    mode: Mode | None = None,
) -> list[CountedGame]:
    """The club's games that count and ended in that time, the oldest first."""
    rows = await reader.all(
        "SELECT game_id, game, mode, ended_at, seats, "
        "json_group_array(json_array(seat, former, side, place, total, is_forfeit)) "
        "FROM results WHERE chat = :chat AND ended_at >= :start AND ended_at < :end "
        "AND (:game IS NULL OR game = :game) AND (:mode IS NULL OR mode = :mode) "
        "GROUP BY ended_at, game_id ORDER BY ended_at, game_id",
        chat=roster.chat,
        start=start,
        end=end,
        game=discipline,
        mode=mode,
    )
    return await asyncio.to_thread(lambda: list(_resolved(rows, roster)))


def _resolved(rows: Sequence[Row], roster: Roster) -> Iterator[CountedGame]:
    """A game that was stored after the roster was read has nobody in it yet, and is left out."""
    for game_id, discipline, mode, ended_at, seats, results in rows:
        placings = [
            Placing(member, seat, side, place, total, is_forfeit == 1)
            for seat, former, side, place, total, is_forfeit in from_json(results)
            if (member := roster.at(game_id, seat, former))
        ]
        if placings:
            yield CountedGame(game_id, discipline, mode, ended_at, seats, tuple(placings))
