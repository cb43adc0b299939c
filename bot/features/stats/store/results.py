"""The questions that stats put to results."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping

from pydantic_core import from_json

from bot.core.database import Reader
from bot.features.archive.model.archived import Mode
from bot.features.archive.store.results import guest_key
from bot.features.stats.model import Career, Meeting, Summary

# A `+` keeps SQLite off an index, and so on the primary key, where one person's rows lie together.
_IN_CHAT = "(:chat IS NULL OR +chat = :chat)"


async def last_played(
    reader: Reader, user: int, chat: int | None, game: str | None = None
) -> tuple[str, Mode] | None:
    """The kind of a person's latest game, in a chat or anywhere."""
    row = await reader.one(
        f"SELECT game, mode FROM results WHERE user = :user AND {_IN_CHAT} "
        "AND (:game IS NULL OR game = :game) ORDER BY ended_at DESC, game_id DESC LIMIT 1",
        user=user,
        chat=chat,
        game=game,
    )
    return (row["game"], row["mode"]) if row else None


async def career(reader: Reader, user: int, chat: int | None, game: str, mode: Mode) -> Career:
    rows = await reader.all(
        f"SELECT place, total, tally FROM results WHERE user = :user AND {_IN_CHAT} "
        "AND game = :game AND mode = :mode ORDER BY ended_at, game_id",
        user=user,
        chat=chat,
        game=game,
        mode=mode,
    )
    counts = defaultdict[str, list[int]](list)
    for row in rows:
        for key, count in from_json(row["tally"]).items():
            counts[key].append(count)
    tally = Counter({key: (max if key.startswith("best_") else sum)(each) for key, each in counts.items()})
    return Career(tuple(row["place"] for row in rows), tuple(row["total"] for row in rows), tally)


async def last_contest(reader: Reader, chat: int, game: str | None = None) -> tuple[str, Mode, float] | None:
    """The kind of a chat's latest game among people, and when it ended."""
    (row,) = await reader.all(
        "SELECT game, mode, max(ended_at) ended_at FROM results "
        "WHERE chat = :chat AND mode != 'computers' AND (:game IS NULL OR game = :game)",
        chat=chat,
        game=game,
    )
    return (row["game"], row["mode"], row["ended_at"]) if row["game"] else None


async def standings(
    reader: Reader, chat: int, game: str, mode: Mode, since: float, roster: Mapping[str, int]
) -> list[Summary]:
    """A chat's players: the most wins first, then the best average place, then the most points.

    `roster` says whose some guests' names are.
    """
    rows = await reader.all(
        "SELECT who user, name, games, wins, average_place, points FROM ("
        "  SELECT coalesce(owner.value, user) who, count(*) games, sum(place = 1) wins,"
        "    avg(place) average_place, sum(total) points,"
        "    max(ended_at), game_id, seat"  # SQLite takes these two from the row that has the maximum
        "  FROM results LEFT JOIN json_each(:owners) owner ON owner.key = guest"
        "  WHERE chat = :chat AND game = :game AND mode = :mode AND ended_at >= :since"
        "  GROUP BY who, iif(who, '', guest)"
        ") summed JOIN players USING (game_id, seat) ORDER BY wins DESC, average_place, points DESC, name",
        chat=chat,
        game=game,
        mode=mode,
        since=since,
        owners=json.dumps({**await owners_of_names(reader, chat, game), **roster} if mode == "live" else {}),
    )
    return [Summary(**row) for row in rows]


async def owners_of_names(reader: Reader, chat: int, game: str) -> dict[str, int]:
    """Guests who are members: a rematch unties names, and not everyone says \"that's me\" every time.

    A name is left alone if two members have had it, or if its member has played beside such a guest.
    """
    rows = await reader.all(
        "SELECT ours.user, name, json_group_array(DISTINCT beside.guest) guests "
        "FROM results ours JOIN players USING (game_id, seat) "
        "JOIN results beside ON beside.game_id = ours.game_id "
        "WHERE ours.chat = :chat AND ours.game = :game AND ours.mode = 'live' AND ours.user > 0 "
        "GROUP BY ours.user, name",
        chat=chat,
        game=game,
    )
    owners = defaultdict[str, set[int]](set)
    for row in rows:
        owners[guest_key(row["name"])].add(row["user"])
    met = {(row["user"], guest) for row in rows for guest in from_json(row["guests"])}
    return {name: user for name, (user, *others) in owners.items() if not others and (user, name) not in met}


async def meetings(reader: Reader, chat: int, user: int, rival: int) -> list[Meeting]:
    """As rivals, the oldest first."""
    rows = await reader.all(
        "SELECT game, mode, ours.place our_place, theirs.place their_place FROM results ours "
        "JOIN results theirs USING (game, mode, ended_at) WHERE +ours.game_id = +theirs.game_id "
        "AND ours.user = :user AND theirs.user = :rival AND +ours.chat = :chat "
        "AND (ours.side IS NULL OR ours.side != theirs.side) ORDER BY ended_at, ours.game_id",
        user=user,
        rival=rival,
        chat=chat,
    )
    return [Meeting(row["game"], row["mode"], (row["our_place"], row["their_place"])) for row in rows]
