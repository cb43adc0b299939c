"""A club's seasons, the results that count in one, and the standings of those that have closed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from sqlite3 import Row

from bot.core.codec import codec
from bot.core.database import Reader, Transaction
from bot.features.seasons.model.season import Season, SeasonTerms
from bot.features.seasons.model.standings import SeasonStanding

_SET_ASIDE = -1  # in `is_open`, for a season that could not be read


async def of_chat(reader: Reader, chat: int) -> list[int]:
    """The open one, then the latest."""
    return await reader.column(
        f"SELECT id FROM seasons WHERE chat = :chat AND is_open != {_SET_ASIDE} "
        "ORDER BY is_open DESC, ends_at DESC, id DESC",
        chat=chat,
    )


async def all_open(reader: Reader) -> list[int]:
    return await reader.column(f"SELECT id FROM seasons WHERE is_open AND is_open != {_SET_ASIDE}")


async def soonest(reader: Reader, count: int) -> dict[int, float]:
    """When the open ones end. An end that is no number is due at once, so the damage is found."""
    rows = await reader.all(
        "SELECT id, iif(typeof(ends_at) = 'real', ends_at, 0) due FROM seasons "
        f"WHERE is_open AND is_open != {_SET_ASIDE} ORDER BY due LIMIT :count",
        count=count,
    )
    return {row["id"]: row["due"] for row in rows}


def _as_stored(*columns: str) -> str:
    """Text comes as bytes, since sqlite3 fails a whole query on text that is not UTF-8."""
    return ", ".join(f"iif(typeof({each}) = 'text', CAST({each} AS BLOB), {each}) {each}" for each in columns)


async def load(reader: Reader, season_id: int) -> Row | None:
    return await reader.one(
        f"SELECT {_as_stored('id', 'chat', 'terms', 'starts_at', 'ends_at', 'is_open')} FROM seasons "
        f"WHERE id = :id AND is_open != {_SET_ASIDE}",
        id=season_id,
    )


async def reserve_id(transaction: Transaction, chat: int) -> int:
    """For a season that is saved in the same transaction."""
    sql = "INSERT INTO seasons VALUES (NULL, :chat, '', 0, 0, 0) RETURNING id"
    return int(await transaction.value(sql, chat=chat))


async def save(transaction: Transaction, season: Season) -> int:
    """Returns its chat as stored, which is newer than the season's own if the group was just upgraded."""
    chat = await transaction.value(
        "UPDATE seasons SET terms = :terms, starts_at = :starts_at, ends_at = :ends_at, is_open = :is_open "
        "WHERE id = :id RETURNING chat",
        id=season.id,
        terms=codec(SeasonTerms).dump_json(season.terms).decode(),
        starts_at=season.starts_at,
        ends_at=season.ends_at,
        is_open=season.is_open,
    )
    return int(chat)


async def set_aside(transaction: Transaction, season_id: int) -> int | None:
    """Returns its chat, unless that is the damaged part."""
    chat: int | None = await transaction.value(
        f"UPDATE seasons SET is_open = {_SET_ASIDE} WHERE id = :id "
        "RETURNING iif(typeof(chat) = 'integer', chat, NULL)",
        id=season_id,
    )
    return chat


async def delete(transaction: Transaction, season_id: int) -> None:
    await transaction.run("DELETE FROM seasons WHERE id = :id", id=season_id)


async def save_standings(
    transaction: Transaction, season_id: int, standings: Sequence[SeasonStanding]
) -> None:
    await transaction.run("DELETE FROM season_standings WHERE season = :id", id=season_id)
    rows = ({"season": season_id, "number": number} | asdict(each) for number, each in enumerate(standings))
    await transaction.put("season_standings", *rows)


async def standings(reader: Reader, season_id: int) -> list[Row]:
    return await reader.all(
        f"SELECT {_as_stored('place', 'user', 'name', 'games', 'wins', 'points')} FROM season_standings "
        "WHERE season = :id ORDER BY number",
        id=season_id,
    )


async def champions(reader: Reader, chat: int) -> dict[int, list[tuple[int | None, str]]]:
    """Their accounts and names, by season."""
    found = defaultdict(list)
    for season_id, user, name in await reader.all(
        "SELECT season, user, CAST(name AS BLOB) FROM season_standings JOIN seasons ON id = season "
        f"WHERE chat = :chat AND place = 1 AND is_open != {_SET_ASIDE} ORDER BY number",
        chat=chat,
    ):
        found[season_id].append((user, name.decode(errors="replace")))
    return found


async def people(reader: Reader, chat: int) -> dict[int, dict[int, tuple[int | None, str]]]:
    """By season and number, the accounts and names in a club's declared standings, even those set aside."""
    found = defaultdict[int, dict[int, tuple[int | None, str]]](dict)
    for season_id, number, user, name in await reader.all(
        "SELECT season, number, user, CAST(name AS BLOB) FROM season_standings JOIN seasons ON id = season "
        "WHERE chat = :chat",
        chat=chat,
    ):
        found[season_id][number] = user, name.decode(errors="replace")
    return found


async def give_to(transaction: Transaction, user: int, season_id: int, numbers: Iterable[int]) -> None:
    await transaction.many(
        "UPDATE season_standings SET user = :user WHERE season = :season AND number = :number",
        [{"user": user, "season": season_id, "number": number} for number in numbers],
    )


async def forget(transaction: Transaction, user: int, placeholder: str) -> None:
    sql = "UPDATE season_standings SET user = NULL, name = :name WHERE user = :user"
    await transaction.run(sql, user=user, name=placeholder)


async def clubs_with_seat_of(reader: Reader, name: str) -> list[int]:
    """Of those that have had a season."""
    return await reader.column(
        "SELECT DISTINCT chat FROM seasons "
        "WHERE EXISTS (SELECT 1 FROM players WHERE club = seasons.chat AND name = :name)",
        name=name,
    )
