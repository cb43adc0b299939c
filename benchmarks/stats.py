"""What the queries behind /stats and /top cost as the archive grows.

Run `python -m benchmarks.stats`. It exits with 1 if a target is missed.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from time import perf_counter

from rich.console import Console
from rich.table import Table

from bot.core.database import Database, Transaction, open_database
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import Player
from bot.features.archive.store import archive, games, ratings
from bot.features.archive.store.ratings import Rating
from bot.features.stats.store import results
from engine.raspisnoy import RASPISNOY
from engine.sheet import Sheet
from engine.tricks.deal import score
from engine.tricks.rules import Row, has_bids

MOST_MS, MOST_GROWTH = 50, 2
SIZES = (10_000, 100_000)
OWN_GAMES = 2_000  # at both sizes, and all of one kind in one group: the most that a card can sum
RUNS = 60

GAME, RULES = RASPISNOY.name, RASPISNOY.presets["classic"]
PLAYER, RIVAL, GROUP = 1, 2, -1
_MEMBERS, _SEATS = 8, 4


def random_sheet(rng: Random) -> Sheet[Row]:
    rows = []
    for number, plan in enumerate(RULES.schedule(_SEATS)):
        winners = rng.choices(range(_SEATS), k=plan.cards)
        bids = [rng.randint(0, min(plan.cards, 3)) if has_bids(plan.kind) else None for _ in range(_SEATS)]
        rows.append(
            score(RULES, plan, number % _SEATS, bids, [winners.count(seat) for seat in range(_SEATS)])
        )
    return Sheet(_SEATS, tuple(rows))


async def build(database: Database, size: int) -> None:
    """The player's games are saved as the bot saves them. Other groups' are copies, spread between them."""
    rng, every = Random(1), size // OWN_GAMES
    sheets = [random_sheet(rng) for _ in range(50)]
    async with database.transaction() as transaction:
        for hurry in (
            "cache_size = -200000",
            "synchronous = OFF",
            "foreign_keys = OFF",
            "secure_delete = OFF",
        ):
            await transaction.run(f"PRAGMA {hurry}")  # the writer's only: reading keeps the bot's settings
        for game_id in range(1, size, every):
            now, users = 3600.0 * game_id / every, [PLAYER, *rng.sample(range(2, _MEMBERS + 1), _SEATS - 1)]
            await transaction.run("UPDATE sqlite_sequence SET seq = :id WHERE name = 'games'", id=game_id - 1)
            saved = await games.create(transaction, GROUP, 0, GAME, live=False, now=now)
            players, sheet = tuple(Player(f"Player {user}", user) for user in users), rng.choice(sheets)
            entry = Archived(
                id=saved,
                chat=GROUP,
                topic=0,
                game=RASPISNOY,
                live=False,
                status="finished",
                rules=RULES,
                players=players,
                sheet=sheet,
                ended_at=now,
            )
            await archive.save(transaction, entry, now)
            rated = {user: Rating(rng.gauss(1500, 50), games=1 + game_id // every) for user in users}
            await ratings.save(transaction, saved, entry.game.name, rated)
        await _copy_to_other_groups(transaction, every - 1)
    async with database.transaction() as transaction:
        await transaction.run("PRAGMA wal_checkpoint(TRUNCATE)")
    assert await database.value("SELECT count(*) FROM games") == size
    assert await database.value("SELECT count(*) FROM results") == size * _SEATS


async def _copy_to_other_groups(transaction: Transaction, copies: int) -> None:
    """A copy takes a free id above its original's, and other users."""
    numbers = "WITH RECURSIVE copy (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copy WHERE n < :copies)"
    shifted = {"id": "id + n", "game_id": "game_id + n", "chat": "chat - n", "user": f"user + n * {_MEMBERS}"}
    for table in ("games", "players", "results", "ratings"):
        names = [row["name"] for row in await transaction.all(f"PRAGMA table_info({table})")]
        columns = ", ".join(shifted.get(name, name) for name in names)
        await transaction.run(
            f"{numbers} INSERT INTO {table} SELECT {columns} FROM {table}, copy", copies=copies
        )


async def card(database: Database, chat: int | None) -> None:
    await results.last_played(database, PLAYER, chat)
    career = await results.career(database, PLAYER, chat, GAME, "online")
    rated = await ratings.over_time(database, PLAYER, GAME, chat)
    assert len(career.places) == len(rated) == OWN_GAMES


async def head_to_head(database: Database) -> None:
    assert await results.meetings(database, GROUP, PLAYER, RIVAL)


async def top(database: Database, since: float) -> None:
    await results.last_contest(database, GROUP)
    standings = await results.standings(database, GROUP, GAME, "online", since, {})
    assert len(standings) == len(await ratings.in_chat(database, GROUP, GAME)) == _MEMBERS


QUERIES: dict[str, Callable[[Database], Awaitable[None]]] = {
    "/stats, this chat": lambda database: card(database, GROUP),
    "/stats, everywhere": lambda database: card(database, None),
    "/stats, head to head": head_to_head,
    "/top, this month": lambda database: top(database, 3600.0 * (OWN_GAMES - 30 * 24)),
    "/top, all time": lambda database: top(database, 0),
}


async def main() -> int:
    table = Table("Queries", *(f"{size:,} games:\nmedian / p95 ms" for size in SIZES), "Growth", "Targets")
    table.caption = f"Targets: p95 under {MOST_MS} ms, and at most {MOST_GROWTH}× the smaller archive's"
    missed = False
    async with AsyncExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        databases = [await stack.enter_async_context(open_database(folder / f"{size}.db")) for size in SIZES]
        for database, size in zip(databases, SIZES, strict=True):
            await build(database, size)
        for name, ask in QUERIES.items():
            times: list[list[float]] = [[] for _ in SIZES]
            for _ in range(RUNS):  # in turns, so that a busy moment slows both alike
                for database, taken in zip(databases, times, strict=True):
                    start = perf_counter()
                    await ask(database)
                    taken.append(1000 * (perf_counter() - start))
            small, large = p95s = [quantiles(taken, n=20)[-1] for taken in times]
            met = large < MOST_MS and large <= MOST_GROWTH * small
            missed |= not met
            cells = (f"{median(taken):.1f} / {p95:.1f}" for taken, p95 in zip(times, p95s, strict=True))
            table.add_row(name, *cells, f"{large / small:.2f}×", "met" if met else "MISSED")
    Console().print(table)
    return int(missed)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
