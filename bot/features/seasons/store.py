"""A club's seasons, the results that count in one, and the standings of those that have closed."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from sqlite3 import Row

from bot.core.accounts import FORGOTTEN
from bot.core.database import Reader, Transaction


@dataclass(frozen=True)
class Finish:
    """How one person finished one game."""

    game_id: int
    game: str  # the discipline
    mode: str
    players: int
    user: int | None
    name: str
    place: int
    side: int | None


@dataclass(frozen=True)
class Standing:
    place: int | None  # None with too few games
    user: int | None
    name: str
    games: int
    wins: int
    points: float

    @property
    def average(self) -> float:
        return self.points / self.games


async def of_chat(reader: Reader, chat: int) -> list[Row]:
    """The open one, then the latest."""
    sql = "SELECT * FROM seasons WHERE chat = :chat ORDER BY is_open DESC, ends_at DESC, id DESC"
    return await reader.all(sql, chat=chat)


async def next_to_end(reader: Reader) -> Row | None:
    return await reader.one("SELECT * FROM seasons WHERE is_open ORDER BY ends_at LIMIT 1")


async def save(
    transaction: Transaction,
    season: int | None,
    *,
    chat: int,
    terms: str,
    starts_at: float,
    ends_at: float,
    is_open: bool,
) -> int:
    """Without an id, as a new one. Returns its id."""
    saved = await transaction.value(
        "INSERT INTO seasons VALUES (:id, :chat, :terms, :starts_at, :ends_at, :is_open) "
        "ON CONFLICT (id) DO UPDATE "
        "SET terms = :terms, starts_at = :starts_at, ends_at = :ends_at, is_open = :is_open RETURNING id",
        id=season,
        chat=chat,
        terms=terms,
        starts_at=starts_at,
        ends_at=ends_at,
        is_open=is_open,
    )
    return int(saved)


async def delete(transaction: Transaction, season: int) -> None:
    await transaction.run("DELETE FROM seasons WHERE id = :id", id=season)


async def finishes(reader: Reader, chat: int, start: float, end: float) -> list[Finish]:
    """In the games among people that ended in a period."""
    rows = await reader.all(
        "SELECT game_id, game, mode, players.user, name, place, side, "
        "(SELECT count(*) FROM players seated WHERE seated.game_id = results.game_id) players "
        "FROM results JOIN players USING (game_id, seat) "
        "WHERE chat = :chat AND mode != 'computers' AND ended_at >= :start AND ended_at < :end",
        chat=chat,
        start=start,
        end=end,
    )
    return [Finish(**row) for row in rows]


async def save_standings(transaction: Transaction, season: int, standings: Sequence[Standing]) -> None:
    await transaction.run("DELETE FROM season_standings WHERE season = :id", id=season)
    rows = ({"season": season, "number": number} | asdict(each) for number, each in enumerate(standings))
    await transaction.put("season_standings", *rows)


async def standings(reader: Reader, season: int) -> list[Standing]:
    rows = await reader.all(
        "SELECT place, user, name, games, wins, points FROM season_standings "
        "WHERE season = :id ORDER BY number",
        id=season,
    )
    return [Standing(**row) for row in rows]


async def count_titles(reader: Reader, user: int, chat: int | None) -> int:
    sql = (
        "SELECT count(*) FROM season_standings JOIN seasons ON id = season "
        "WHERE user = :user AND place = 1 AND chat = coalesce(:chat, chat)"
    )
    return int(await reader.value(sql, user=user, chat=chat))


async def guests(reader: Reader, chat: int) -> list[str]:
    """The untied names in a club's closed seasons."""
    return await reader.column(
        "SELECT DISTINCT name FROM season_standings JOIN seasons ON id = season "
        "WHERE chat = :chat AND user IS NULL",
        chat=chat,
    )


async def forget_guests(transaction: Transaction, chat: int, names: Iterable[str]) -> None:
    await transaction.many(
        "UPDATE season_standings SET name = :forgotten WHERE user IS NULL AND name = :name "
        "AND season IN (SELECT id FROM seasons WHERE chat = :chat)",
        [{"chat": chat, "name": name, "forgotten": FORGOTTEN} for name in names],
    )


async def forget(transaction: Transaction, user: int) -> None:
    sql = "UPDATE season_standings SET user = NULL, name = :name WHERE user = :user"
    await transaction.run(sql, user=user, name=FORGOTTEN)
