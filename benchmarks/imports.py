"""How long a file of old results takes to go in and out, and how long it keeps a move from the database.

Run `python -m benchmarks.imports`. It exits with 1 if a target is missed.
"""

import asyncio
import sys
from collections.abc import Awaitable
from datetime import date, timedelta
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import TypeVar

from rich.console import Console
from rich.table import Table

from bot.core.actor import Actor
from bot.core.clock import Clock
from bot.core.core import Core
from bot.core.database import Database
from bot.core.opening import open_database
from bot.core.settings import Settings
from bot.core.uptime import Uptime, saved_uptime
from bot.features.imports.commands.imports import Imports
from bot.features.imports.commands.previews import Previews
from bot.features.imports.model.plan import Choices
from bot.features.imports.model.reading.found import Found
from bot.features.imports.model.source import Source
from bot.features.people.commands import Clubs
from bot.games import HOSTED

T = TypeVar("T")

SIZES, PEOPLE = (5000, 20_000), 300
MOST_SECONDS = 30
MOST_GROWTH = 1.5  # of the time a game, from the smaller file to the larger

_CLUB = -100
_ADMIN = Actor(None, _CLUB, is_admin=True)


def club_file(games: int) -> bytes:
    """A row a game and a column a player."""
    rng, rows = Random(1), [",".join(["Date", *(f"Guest {number}" for number in range(PEOPLE))])]
    for number in range(games):
        totals = {column: str(rng.randint(-200, 900)) for column in rng.sample(range(PEOPLE), 4)}
        day = date(2000, 1, 1) + timedelta(days=number // 3)
        rows.append(",".join([f"{day:%d.%m.%Y}", *(totals.get(column, "") for column in range(PEOPLE))]))
    return "\n".join(rows).encode()


async def timed(database: Database, step: Awaitable[T], waits: list[float]) -> tuple[T, float]:
    """Meanwhile it keeps asking to write, as a table would, and notes each wait."""
    start, work = perf_counter(), asyncio.ensure_future(step)
    while not work.done():
        before = perf_counter()
        await asyncio.sleep(0.01)
        async with database.transaction():
            waits.append(perf_counter() - before - 0.01)
    return work.result(), perf_counter() - start


async def measure(path: Path, games: int) -> tuple[float, float, float, float]:
    """In seconds: the preview, storing, taking back, and the longest wait."""
    clock, choices, waits = Clock(), Choices("raspisnoy"), list[float]()
    source = Source(club_file(games), date.today())
    async with open_database(path) as database:
        uptime = Uptime(clock, await saved_uptime(database))
        core = Core(Settings.model_validate({"database_path": path}), database, clock, uptime, Random(1))
        imports = Imports(core, Clubs(core), HOSTED.engines)
        opening = Previews(core, imports).open(source, choices, _CLUB, (_CLUB,))
        preview, reading = await timed(database, opening, waits)
        assert isinstance(preview.reading, Found)
        added, storing = await timed(database, imports.add(_CLUB, _ADMIN, preview.reading, choices), waits)
        assert added.games == games
        _, removing = await timed(database, imports.take_back(added.id, _ADMIN), waits)
    return reading, storing, removing, max(waits)


async def main() -> int:
    table = Table("Games", "Preview, s", "Storing, s", "Taking back, s", "A write's longest wait, s")
    table.caption = f"Target: in within {MOST_SECONDS} s, in time that grows in step with the file"
    seconds = []
    with TemporaryDirectory() as folder:
        for games in SIZES:
            figures = await measure(Path(folder, f"{games}.db"), games)
            seconds.append(sum(figures[:2]))
            table.add_row(f"{games:,}", *(f"{each:.2f}" for each in figures))
    Console().print(table)
    growth = (seconds[-1] / SIZES[-1]) / (seconds[0] / SIZES[0])
    return int(seconds[-1] > MOST_SECONDS or growth > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
