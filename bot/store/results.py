"""Questions to the results, which `games.save` writes."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from pydantic_core import from_json

from bot.store.database import Reader
from bot.store.games import Mode


@dataclass(frozen=True)
class Career:
    """One person's games of one kind, the oldest first."""

    places: tuple[int, ...]
    totals: tuple[int, ...]
    tally: Counter[str]

    @property
    def wins(self) -> int:
        return self.places.count(1)

    @property
    def streaks(self) -> list[int]:
        """The runs of wins. The last is the current one, and may be 0."""
        runs = [0]
        for place in self.places:
            if place == 1:
                runs[-1] += 1
            else:
                runs.append(0)
        return runs


class Standing(NamedTuple):
    user: int  # 0 for a guest
    name: str  # in their last game
    games: int
    wins: int
    average_place: float
    points: int


class Meeting(NamedTuple):
    """A game that two people both played."""

    game: str
    mode: Mode
    places: tuple[int, int]


# A `+` keeps SQLite off an index, and so on the primary key, where one person's rows lie together.
_IN_CHAT = "(?2 IS NULL OR +chat = ?2)"


async def last_played(
    reader: Reader, user: int, chat: int | None, game: str | None = None
) -> tuple[str, Mode] | None:
    """The kind of a person's latest game, in a chat or anywhere."""
    row: tuple[str, Mode] | None = await reader.one(
        f"SELECT game, mode FROM results WHERE user = ?1 AND {_IN_CHAT} AND (?3 IS NULL OR game = ?3) "
        "ORDER BY ended_at DESC, game_id DESC LIMIT 1",
        *(user, chat, game),
    )
    return row


async def career(reader: Reader, user: int, chat: int | None, game: str, mode: Mode) -> Career:
    rows = await reader.all(
        f"SELECT place, total, tally FROM results WHERE user = ?1 AND {_IN_CHAT} AND game = ?3 AND mode = ?4 "
        "ORDER BY ended_at, game_id",
        *(user, chat, game, mode),
    )
    counts = defaultdict[str, list[int]](list)
    for _, _, written in rows:
        for key, count in from_json(written).items():
            counts[key].append(count)
    tally = Counter({key: (max if key.startswith("best_") else sum)(each) for key, each in counts.items()})
    return Career(tuple(row[0] for row in rows), tuple(row[1] for row in rows), tally)


async def last_contest(reader: Reader, chat: int, game: str | None = None) -> tuple[str, Mode, float] | None:
    """The kind of a chat's latest game among people, and when it ended."""
    row = await reader.one(
        "SELECT game, mode, max(ended_at) FROM results "
        "WHERE chat = ?1 AND mode != 'computers' AND (?2 IS NULL OR game = ?2)",
        *(chat, game),
    )
    return (row[0], row[1], row[2]) if row[0] else None


async def standings(reader: Reader, chat: int, game: str, mode: Mode, since: float) -> list[Standing]:
    """A chat's players: the most wins first, then the best average place, then the most points."""
    rows = await reader.all(
        "SELECT summed.user, name, games, wins, average, points FROM ("
        "  SELECT user, count(*) games, sum(place = 1) wins, avg(place) average, sum(total) points,"
        "    max(ended_at), game_id, seat"  # SQLite takes these two from the row that has the maximum
        "  FROM results WHERE chat = ? AND game = ? AND mode = ? AND ended_at >= ? GROUP BY user, guest"
        ") summed JOIN players USING (game_id, seat) ORDER BY wins DESC, average, points DESC, name",
        *(chat, game, mode, since),
    )
    return [Standing(*row) for row in rows]


async def meetings(reader: Reader, chat: int, user: int, rival: int) -> list[Meeting]:
    """The oldest first."""
    rows = await reader.all(
        "SELECT game, mode, ours.place, theirs.place FROM results ours "
        "JOIN results theirs USING (game, mode, ended_at) WHERE +ours.game_id = +theirs.game_id "
        "AND ours.user = ? AND theirs.user = ? AND +ours.chat = ? ORDER BY ended_at, ours.game_id",
        *(user, rival, chat),
    )
    return [Meeting(game, mode, (ours, theirs)) for game, mode, ours, theirs in rows]
