"""The questions that stats put to one person's results, and the lists of past games."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from sqlite3 import Row

from pydantic_core import from_json, to_json

from bot.core.database import Reader
from bot.features.archive.model.archived import Mode
from bot.features.people.store.clubs import IS_PAST, OF_CLUB
from bot.features.people.store.roster import load_roster
from bot.features.stats.model.career import Career, Meeting, Partner, Subject, best_partner
from bot.features.stats.model.period import ALWAYS, Span
from locales.spelling import folded

# Who had a seat at a club's real table is for its roster to say. Any other result names its account.
_DURING = "ended_at >= :start AND ended_at < :end"
_OWN = (
    "WITH own AS (SELECT * FROM results WHERE user = :user AND user != 0 "
    f"  AND (:chat IS NULL OR chat = :chat) AND (mode != 'live' OR chat >= 0) AND {_DURING} "
    "UNION ALL SELECT results.* FROM json_each(:seats) held CROSS JOIN results "
    f"  ON game_id = CAST(held.key AS INTEGER) AND seat = held.value WHERE mode = 'live' AND {_DURING})"
)


async def subject(reader: Reader, user: int, chat: int | None) -> Subject:
    clubs = await reader.column(
        "SELECT chat FROM (SELECT chat FROM results WHERE user = :user AND user != 0 "
        "UNION SELECT chat FROM roster_names WHERE user = :user "
        "UNION SELECT club FROM players WHERE user = :user) WHERE chat < 0 AND chat = coalesce(:chat, chat)",
        user=user,
        chat=chat,
    )
    rosters = [await load_roster(reader, club) for club in clubs]
    return Subject(user, chat, [(each, member) for each in rosters if (member := each.of_user(user))])


async def _ask(reader: Reader, subject: Subject, sql: str, **parameters: object) -> list[Row]:
    """The query reads the subject's results as the table `own`."""
    seats, parameters = to_json(subject.seats).decode(), parameters | subject.span._asdict()
    return await reader.all(f"{_OWN} {sql}", user=subject.user, chat=subject.chat, seats=seats, **parameters)


async def kinds_played(reader: Reader, subject: Subject) -> list[tuple[str, Mode]]:
    """Disciplines and modes, the one last played first."""
    if subject.span not in subject.kinds:
        sql = "SELECT game, mode FROM own GROUP BY game, mode ORDER BY max(ended_at) DESC, max(game_id) DESC"
        subject.kinds[subject.span] = [(row["game"], row["mode"]) for row in await _ask(reader, subject, sql)]
    return subject.kinds[subject.span]


async def first_played(reader: Reader, subject: Subject) -> float | None:
    moment: float | None = (await _ask(reader, subject, "SELECT min(ended_at) FROM own"))[0][0]
    return moment


async def games_and_wins(reader: Reader, subject: Subject) -> tuple[int, int]:
    ((games, wins),) = await _ask(
        reader, subject, "SELECT count(*), count(*) FILTER (WHERE place = 1) FROM own"
    )
    return games, wins


async def career(reader: Reader, subject: Subject, game: str, mode: Mode) -> Career:
    sql = "SELECT place, total, tally FROM own WHERE game = :game AND mode = :mode ORDER BY ended_at, game_id"
    return await asyncio.to_thread(_career, await _ask(reader, subject, sql, game=game, mode=mode))


def _career(rows: Sequence[Row]) -> Career:
    counts = defaultdict[str, list[int]](list)
    for row in rows:
        for key, count in from_json(row["tally"]).items():
            counts[key].append(count)
    tally = Counter({key: (max if key.startswith("best_") else sum)(each) for key, each in counts.items()})
    return Career(tuple(row["place"] for row in rows), tuple(row["total"] for row in rows), tally)


async def partner(
    reader: Reader, subject: Subject, game: str | None = None, mode: Mode | None = None
) -> Partner | None:
    """The best one, by default in any game among people. Outside clubs, a guest is known by their name."""
    rows = await _ask(
        reader,
        subject,
        "SELECT own.chat, own.game_id, players.seat, players.user, name, own.place FROM own "
        "CROSS JOIN results theirs ON (theirs.game_id, theirs.side) = (own.game_id, own.side) "
        "CROSS JOIN players ON (players.game_id, players.seat) = (theirs.game_id, theirs.seat) "
        "WHERE own.side IS NOT NULL AND own.game = coalesce(:game, own.game) "
        "AND coalesce(own.mode = :mode, own.mode != 'computers') "
        "AND theirs.seat != own.seat AND theirs.former IS NULL "
        "ORDER BY own.ended_at",
        game=game,
        mode=mode,
    )
    rosters = {roster.chat: roster for roster, _ in subject.clubs}

    def who(row: Row) -> tuple[Hashable, str, int]:
        chat, game_id, seat, user, name, place = row
        if chat in rosters and (member := rosters[chat].at(game_id, seat)):
            return member.user or (chat, member.id), member.name, place
        return user or folded(name), name, place

    return await asyncio.to_thread(best_partner, map(who, rows))


async def meetings(reader: Reader, one: Subject, other: Subject) -> list[Meeting]:
    """As rivals, the oldest first."""
    sql = "SELECT game_id, game, mode, side, place FROM own ORDER BY ended_at, game_id"
    theirs = {row["game_id"]: row for row in await _ask(reader, other, sql)}
    return [
        Meeting(game, mode, (place, rival["place"]))
        for game_id, game, mode, side, place in await _ask(reader, one, sql)
        if (rival := theirs.get(game_id)) and (side is None or side != rival["side"])
    ]


async def last_contest(
    reader: Reader, chat: int, game: str | None, span: Span = ALWAYS
) -> tuple[str, Mode, float] | None:
    """The kind of a chat's latest game among people, and when it ended."""
    row = await reader.one(
        "SELECT game, mode, ended_at FROM results WHERE chat = :chat AND mode != 'computers' "
        f"AND (:game IS NULL OR game = :game) AND {_DURING} ORDER BY ended_at DESC, game_id DESC LIMIT 1",
        **span._asdict(),
        chat=chat,
        game=game,
    )
    return (row["game"], row["mode"], row["ended_at"]) if row else None


async def past_games(reader: Reader, chat: int, subject: Subject | None) -> list[int]:
    """Those played in the chat or filed with it, and the subject's anywhere; the last to end first."""
    (columns,) = await reader.all(
        "SELECT json_group_array(coalesce(ended_at, 0)), json_group_array(id) FROM games WHERE id IN ("
        "  SELECT id FROM games WHERE chat = :chat OR filed_with = :chat "
        "  UNION SELECT game_id FROM players WHERE user = :user AND club IS NULL "
        "  UNION SELECT game_id FROM former_players WHERE user = :user "
        f" UNION SELECT value FROM json_each(:held)) AND {IS_PAST} AND NOT is_daily",
        chat=chat,
        user=subject and subject.user,
        held=str(list(subject.seats if subject else ())),
    )
    return [game_id for _, game_id in sorted(zip(*map(from_json, columns), strict=True), reverse=True)]


async def count_past_games(reader: Reader, club: int) -> int:
    return int(await reader.value(f"SELECT count(*) FROM games WHERE {OF_CLUB} AND {IS_PAST}", chat=club))


async def mode_of(reader: Reader, game_id: int) -> Mode | None:
    mode: Mode | None = await reader.value("SELECT mode FROM results WHERE game_id = :id LIMIT 1", id=game_id)
    return mode
