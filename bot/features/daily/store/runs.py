"""Everyone's tries at the days' deals, and their scores."""

from collections.abc import Mapping
from datetime import date
from sqlite3 import Row

from pydantic_core import from_json

from bot.core.codec import codec
from bot.core.database import Reader, Transaction
from bot.core.erasures import digest
from bot.features.daily.model.plan import How
from bot.features.daily.model.scoring import Field, Run, Score
from engine.game import Level

_RUNS = (
    "SELECT *, (SELECT json_group_array(points) FROM "
    "(SELECT points FROM daily_scores WHERE run = daily_runs.id ORDER BY deal)) points FROM daily_runs"
)
_WITH_DAYS = "daily_runs JOIN daily_days ON daily_days.id = day"


async def add(
    transaction: Transaction,
    day: int,
    *,
    user: int | None = None,
    game_id: int | None = None,
    level: Level | None = None,
) -> int:
    sql = "INSERT INTO daily_runs (day, user, game_id, level) VALUES (:day, :user, :game_id, :level)"
    await transaction.run(sql, day=day, user=user, game_id=game_id, level=level)
    return int(await transaction.value("SELECT last_insert_rowid()"))


async def add_score(transaction: Transaction, run: int, deal: int, score: Score) -> None:
    how = codec(How).dump_json(score.how).decode()
    await transaction.put("daily_scores", {"run": run, "deal": deal, "points": score.points, "how": how})


async def finish(transaction: Transaction, run: int) -> None:
    await transaction.run("UPDATE daily_runs SET is_finished = 1 WHERE id = :run", run=run)


async def close(transaction: Transaction, day: int, percents: Mapping[int, float]) -> None:
    rows = [{"run": run, "percent": percent} for run, percent in percents.items()]
    await transaction.many("UPDATE daily_runs SET percent = :percent WHERE id = :run", rows)
    await transaction.run("UPDATE daily_runs SET forgotten = NULL WHERE day = :day", day=day)


async def of_user(reader: Reader, day: int, user: int | None) -> Run | None:
    row = await reader.one(f"{_RUNS} WHERE day = :day AND user = :user", day=day, user=user)
    return _run(row) if row else None


async def day_of_table(reader: Reader, table: int, user: int) -> int | None:
    sql = "SELECT day FROM daily_runs WHERE user = :user AND game_id = :table"
    day: int | None = await reader.value(sql, user=user, table=table)
    return day


async def was_forgotten_in(reader: Reader, day: int, user: int) -> bool:
    sql = "SELECT 1 FROM daily_runs WHERE day = :day AND forgotten = :digest"
    return bool(await reader.value(sql, day=day, digest=digest(user)))


async def field(reader: Reader, day: int) -> Field:
    return Field([_run(row) for row in await reader.all(f"{_RUNS} WHERE day = :day", day=day)])


def _run(row: Row) -> Run:
    return Run(
        id=row["id"],
        user=row["user"],
        level=row["level"],
        game_id=row["game_id"],
        is_finished=bool(row["is_finished"]),
        points=tuple(from_json(row["points"])),
    )


async def spread(reader: Reader, day: int) -> list[tuple[int, Score, list[int]]]:
    """Each deal's different scores, the best first, with the runs that had them."""
    rows = await reader.all(
        "SELECT deal, points, how, json_group_array(run) FROM daily_runs JOIN daily_scores ON run = id "
        "WHERE day = :day GROUP BY deal, points, how ORDER BY deal, points DESC, count(*) DESC",
        day=day,
    )
    return [
        (deal, Score(points, codec(How).validate_json(how)), from_json(runs))
        for deal, points, how, runs in rows
    ]


async def finished_by(reader: Reader, user: int) -> list[tuple[int, date, str, float | None]]:
    """Each day's id, date and game, and the percentage once it has closed. The latest first."""
    rows = await reader.all(
        f"SELECT day, date, game, percent FROM {_WITH_DAYS} WHERE user = :user AND is_finished "
        "ORDER BY date DESC, day",
        user=user,
    )
    return [(day, date.fromisoformat(when), game, percent) for day, when, game, percent in rows]


async def percents(reader: Reader, game: str, first: date, last: date) -> list[tuple[int | Level, float]]:
    """Of each user and level, in the days between these that have closed."""
    rows = await reader.all(
        f"SELECT coalesce(user, level) who, percent FROM {_WITH_DAYS} WHERE game = :game "
        "AND date BETWEEN :first AND :last AND who IS NOT NULL AND percent IS NOT NULL",
        game=game,
        first=first.isoformat(),
        last=last.isoformat(),
    )
    return [(who, percent) for who, percent in rows]


async def forget(transaction: Transaction, user: int) -> None:
    """Their scores stay, as nobody's, so that no other percentage moves."""
    await transaction.run(
        "UPDATE daily_runs SET user = NULL, game_id = NULL, "
        "forgotten = (SELECT :digest FROM daily_days WHERE id = day AND NOT is_closed) WHERE user = :user",
        user=user,
        digest=digest(user),
    )
