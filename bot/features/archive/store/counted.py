"""One read of a club's results."""

import asyncio
import math
from collections import Counter
from itertools import compress, islice, repeat
from sqlite3 import Row

from pydantic_core import from_json

from bot.core.database import Reader
from bot.features.archive.model.counted import CountedGame, Finish, Place, Placing
from bot.features.people.model.roster import Roster

_OF_EACH_RESULT = ("game_id", "seat", "former", "side", "place", "total", "is_forfeit")

# Each column comes as one JSON array, in the order of the index. A row a result is several times slower.
_COLUMNS = (
    "SELECT json_group_array(json_array(game_id, game, mode, ended_at, seats)) FILTER (WHERE number = 0), "
    f"{', '.join(f'json_group_array({column})' for column in _OF_EACH_RESULT)} "
    "FROM results INDEXED BY results_by_chat WHERE chat = :chat AND ended_at >= :start AND ended_at < :end"
)

_FINISHES = (
    "SELECT game, mode, seats, places, json_group_array(game_id) FROM ("
    "  SELECT game_id, game, mode, seats, "
    "  json_group_array(json_array(seat, former, side, place, is_forfeit)) places "
    "  FROM results INDEXED BY results_by_chat WHERE chat = :chat AND ended_at >= :start AND ended_at < :end "
    "  GROUP BY ended_at, game_id"
    ") GROUP BY game, mode, seats, places"
)


async def counted(
    reader: Reader, roster: Roster, start: float = -math.inf, end: float = math.inf
) -> list[CountedGame]:
    """The club's games that count and ended in that time, the oldest first."""
    (columns,) = await reader.all(_COLUMNS, chat=roster.chat, start=start, end=end)
    return await asyncio.to_thread(_resolved, columns, roster)


def _resolved(columns: Row, roster: Roster) -> list[CountedGame]:
    games, game_ids, seats, formers, sides, places, totals, forfeits = map(from_json, columns)
    people = list(map(roster.at, game_ids, seats, formers))
    placings = map(Placing._make, zip(people, seats, sides, places, totals, map(bool, forfeits), strict=True))
    sizes = Counter(game_ids)
    found = [CountedGame._make((*game, tuple(islice(placings, sizes[game[0]])))) for game in games]
    # A game that was stored after the roster was read has people whom the roster does not know yet.
    return found if all(people) else [game for game in found if all(each.member for each in game.placings)]


async def finishes(reader: Reader, roster: Roster, start: float, end: float) -> list[Finish]:
    """The same games as `counted` gives, in a fraction of the time, for what needs only their places."""
    rows = await reader.all(_FINISHES, chat=roster.chat, start=start, end=end)
    return await asyncio.to_thread(lambda: [_finish(row, roster) for row in rows])


def _finish(row: Row, roster: Roster) -> Finish:
    game, mode, seats, *arrays = row
    places, game_ids = map(from_json, arrays)
    people = [list(map(roster.at, game_ids, repeat(seat), repeat(former))) for seat, former, *_ in places]
    are_known = list(map(all, zip(*people, strict=True)))
    found = (
        Place(Counter(filter(None, compress(members, are_known))), side, place, bool(is_forfeit))
        for members, (*_, side, place, is_forfeit) in zip(people, places, strict=True)
    )
    return Finish(game, mode, seats, tuple(found))
