"""The days, their best lines, and the computer players' answers."""

import json
from collections.abc import Mapping
from datetime import date
from sqlite3 import Row
from typing import Any

from bot.core.codec import codec
from bot.core.database import Reader, Transaction
from bot.features.daily.model.day import Day
from bot.features.daily.model.plan import DailyPlan
from bot.features.house_rules.model import stored
from bot.features.tables.model.deal_sources import Duplicate
from engine.game import AnyGame, Level, Move
from engine.options import HouseRules


async def secret(reader: Reader) -> bytes:
    return bytes(await reader.value("SELECT secret FROM daily_secret"))


async def change_secret(transaction: Transaction) -> None:
    await transaction.run("UPDATE daily_secret SET secret = randomblob(32)")


async def add(
    transaction: Transaction, day: date, game: str, plan: DailyPlan, rules: HouseRules, cards: Duplicate
) -> int | None:
    """None if that game has its cards for that date already."""
    added: int | None = await transaction.value(
        "INSERT INTO daily_days (date, game, rules, players, rivals, decks) "
        "VALUES (:date, :game, :rules, :players, :rivals, :decks) ON CONFLICT DO NOTHING RETURNING id",
        date=day.isoformat(),
        game=game,
        rules=stored.to_json(rules),
        players=plan.players,
        rivals=plan.rivals,
        decks=json.dumps(cards.decks),
    )
    return added


async def get(reader: Reader, day_id: int, engines: Mapping[str, AnyGame]) -> Day | None:
    row = await reader.one("SELECT * FROM daily_days WHERE id = :id", id=day_id)
    return _day(row, engines) if row else None


async def on(reader: Reader, day: date, engines: Mapping[str, AnyGame]) -> dict[str, Day]:
    """By game."""
    rows = await reader.all("SELECT * FROM daily_days WHERE date = :date", date=day.isoformat())
    return {row["game"]: _day(row, engines) for row in rows}


def _day(row: Row, engines: Mapping[str, AnyGame]) -> Day:
    game = engines[row["game"]]
    return Day(
        id=row["id"],
        date=date.fromisoformat(row["date"]),
        game=game,
        rules=stored.from_json(game, row["rules"]),
        players=row["players"],
        rivals=row["rivals"],
        cards=Duplicate(json.loads(row["decks"])),
        has_levels=bool(row["has_levels"]),
        is_closed=bool(row["is_closed"]),
    )


async def dealt_since(reader: Reader, first: date) -> dict[date, bool]:
    """The dates that have cards, and whether each has begun to close."""
    sql = "SELECT date, max(is_closed) FROM daily_days WHERE date >= :first GROUP BY date"
    rows = await reader.all(sql, first=first.isoformat())
    return {date.fromisoformat(day): bool(is_closed) for day, is_closed in rows}


async def still_open(reader: Reader) -> dict[int, date]:
    """By id, the earliest first."""
    rows = await reader.all("SELECT id, date FROM daily_days WHERE NOT is_closed ORDER BY date")
    return {day_id: date.fromisoformat(day) for day_id, day in rows}


async def has_levels(reader: Reader, day: int) -> bool:
    return bool(await reader.value("SELECT has_levels FROM daily_days WHERE id = :day", day=day))


async def note_levels(transaction: Transaction, day: int) -> None:
    await transaction.run("UPDATE daily_days SET has_levels = 1 WHERE id = :day", day=day)


async def close(transaction: Transaction, day: int) -> None:
    await transaction.run("UPDATE daily_days SET is_closed = 1 WHERE id = :day", day=day)
    await transaction.run("DELETE FROM daily_answers WHERE day = :day", day=day)


async def answer(reader: Reader, day: int, level: Level, position: str) -> Move | None:
    sql = "SELECT move FROM daily_answers WHERE (day, level, position) = (:day, :level, :position)"
    move: Move | None = await reader.value(sql, day=day, level=level, position=position)
    return move


async def keep_answer(transaction: Transaction, day: int, level: Level, position: str, move: Move) -> None:
    await transaction.run(
        "INSERT INTO daily_answers SELECT id, :level, :position, :move FROM daily_days "
        "WHERE id = :day AND NOT is_closed",
        day=day,
        level=level,
        position=position,
        move=move,
    )


async def offer_line(
    transaction: Transaction, day: int, deal: int, points: int, game: AnyGame, written: object
) -> None:
    """It is kept if it beats the best so far."""
    await transaction.run(
        "INSERT INTO daily_best_lines VALUES (:day, :deal, :points, :written) ON CONFLICT DO UPDATE "
        "SET points = :points, written = :written WHERE points < :points",
        day=day,
        deal=deal,
        points=points,
        written=codec(game.written_type).dump_json(written).decode(),
    )


async def best_lines(reader: Reader, day: Day) -> list[Any]:
    sql = "SELECT written FROM daily_best_lines WHERE day = :day ORDER BY deal"
    return [codec(day.game.written_type).validate_json(each) for each in await reader.column(sql, day=day.id)]
