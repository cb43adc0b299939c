"""The bot's own costs, with Telegram's limits lifted and no network delay.

python -m benchmarks.capacity throughput | memory | scaling | group-calls
"""

import asyncio
import json
import sqlite3
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from pathlib import Path
from statistics import median
from time import monotonic

import typer

from benchmarks.crowd import Crowd
from benchmarks.host import UNLIMITED
from benchmarks.rig import KOZYR, Process, rig, until, until_quiet
from bot.sandbox import Call, Sandbox

app = typer.Typer(add_completion=False)

_PLAYING = 20  # tables, each tapping as soon as it can
_ROUNDS = 3


@dataclass(frozen=True)
class Scene:
    sandbox: Sandbox
    crowd: Crowd
    bot: Process


@dataclass(frozen=True)
class Pace:
    moves_a_second: float
    cpu_ms_a_move: float
    calls_a_move: dict[str, float]


@asynccontextmanager
async def kozyr(
    tables: int, game: str = "raspisnoy", preset: str = "classic", played: range = range(24), stored: int = 0
) -> AsyncIterator[Scene]:
    async with rig(None) as place:
        crowd = Crowd(place.sandbox, tables)
        await crowd.seat(place.database, game, preset, played)
        _fill_archive(place.database, stored)
        async with place.running(KOZYR, **UNLIMITED) as bot:
            await until(lambda: crowd.is_seated)
            await until_quiet(place.sandbox)
            yield Scene(place.sandbox, crowd, bot)


@asynccontextmanager
async def bare(tables: int, like: Scene, calls: dict[str, float]) -> AsyncIterator[Scene]:
    """A bot that sends the median panel and picture of a real run, as often a move as that run did."""
    circles = like.crowd.circles
    panels = sorted((p.panel for c in circles for p in c.players if p.panel), key=lambda m: len(m.buttons))
    photos = sorted(
        (m.photo for c in circles for m in c.group.messages.values() if m.photo and m.buttons), key=len
    )
    panel = panels[len(panels) // 2]
    async with rig(None) as place:
        crowd, file = Crowd(place.sandbox, tables), place.database.with_suffix(".json")
        for player in (player for circle in crowd.circles for player in circle.players):
            player.user.private.state = "open"
        plan = {
            "tables": [(circle.group.id, [p.user.id for p in circle.players]) for circle in crowd.circles],
            "text": panel.html,
            "keyboard": [[button.text for button in row] for row in panel.keyboard],
            "calls": calls,
        }
        file.write_text(json.dumps(plan), encoding="utf-8")
        file.with_suffix(".table").write_bytes(photos[len(photos) // 2])
        file.with_suffix(".strip").write_bytes(panel.photo or b"")
        async with place.running(("-m", "benchmarks.bare"), plan=file) as bot:
            await until(lambda: crowd.is_seated)
            await until_quiet(place.sandbox)
            yield Scene(place.sandbox, crowd, bot)


def _fill_archive(database: Path, games: int) -> None:
    """Finished games of other people, each a copy of the first table's rows."""
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 WHERE ?1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)"
    with closing(sqlite3.connect(database)) as connection, connection:
        for statement in (
            "INSERT INTO games (id, chat, topic, game, live, status, rules, sheet, updated_at) "
            "SELECT 1000000 + i, -i / 50, 0, game, 0, 'finished', rules, sheet, i FROM n, games WHERE id = 1",
            "INSERT INTO players (game_id, seat, user, name) "
            "SELECT 1000000 + i, seat, 1000000 + i / 50 * 4 + seat, name FROM n, players WHERE game_id = 1",
            "INSERT INTO deals SELECT 1000000 + i, number, written, movers FROM n, deals WHERE game_id = 1",
        ):
            connection.execute(f"{numbers} {statement}", (games,))


async def race(scene: Scene, moves: int) -> Pace:
    def taps() -> int:
        return sum(circle.taps for circle in scene.crowd.circles)

    scene.crowd.play(0, _PLAYING)
    await until(lambda: taps() >= moves // 5)  # caches fill
    first, calls, cpu, start = taps(), len(scene.sandbox.calls), scene.bot.cpu_seconds, monotonic()
    await until(lambda: taps() >= first + moves)
    made, seconds, cpu = taps() - first, monotonic() - start, scene.bot.cpu_seconds - cpu
    scene.crowd.stop()
    kinds = Counter(_kind(call) for call in scene.sandbox.calls[calls:] if call.chat)
    return Pace(made / seconds, cpu / made * 1000, {kind: round(n / made, 2) for kind, n in kinds.items()})


def _kind(call: Call) -> str:
    if call.chat and call.chat < 0:
        return "group"
    return "panel with an upload" if "attach://" in str(call.parameters) else "panel"


@app.command()
def throughput() -> None:
    """Moves a second, against a bare aiogram bot that makes the same calls."""

    async def both() -> float:
        async with kozyr(_PLAYING) as ours:
            real = await race(ours, 2000)
        async with bare(_PLAYING, ours, real.calls_a_move) as theirs:
            yardstick = await race(theirs, 2000)
        for name, pace in (("Kozyr", real), ("bare", yardstick)):
            print(
                f"{name:6}{pace.moves_a_second:5.0f} moves/s {pace.cpu_ms_a_move:5.1f} ms of CPU",
                pace.calls_a_move,
            )
        return real.moves_a_second / yardstick.moves_a_second

    print(f"median ratio {median(asyncio.run(both()) for _ in range(_ROUNDS)):.2f}")


@app.command()
def memory() -> None:
    """Resident memory with 1,000 open tables, all drawn, after 2,000 moves; and a bare bot's."""

    async def both() -> None:
        async with kozyr(1000, played=range(30)) as ours:
            calls = (await race(ours, 2000)).calls_a_move
            real = ours.bot.megabytes
        async with bare(_PLAYING, ours, calls) as theirs:
            await race(theirs, 500)
            yardstick = theirs.bot.megabytes
        print(f"Kozyr {real:.0f} MB, bare {yardstick:.0f} MB: {real - yardstick:+.0f} MB")

    asyncio.run(both())


@app.command()
def scaling() -> None:
    """Time a move with ten times the open tables, stored games or deals played, all of nine cards."""

    async def one(tables: int = 50, stored: int = 10_000, played: int = 1) -> float:
        async with kozyr(tables, "joker", "nines", range(played, played + 1), stored) as scene:
            return 1000 / (await race(scene, 1200)).moves_a_second

    cases = {
        "50 tables, 10,000 games, 1 deal": {},
        "500 tables": {"tables": 500},
        "100,000 games": {"stored": 100_000},
        "10 deals": {"played": 10},
    }
    rounds = [[asyncio.run(one(**case)) for case in cases.values()] for _ in range(_ROUNDS)]
    times = [median(column) for column in zip(*rounds, strict=True)]
    for name, time in zip(cases, times, strict=True):
        print(f"{name:33}{time:6.2f} ms a move {time / times[0]:6.2f}×")


@app.command()
def group_calls(preset: str = "classic") -> None:
    """Group calls a card over one whole game, slow enough that nothing merges."""

    async def whole_game() -> None:
        async with kozyr(1, preset=preset, played=range(1)) as scene:
            scene.crowd.play(0.04)
            await until(lambda: scene.crowd.circles[0].is_over)
            scene.crowd.stop()
            waits = scene.crowd.close_books()
        print(f"{waits.group_calls} calls for {waits.cards} cards: {waits.group_calls / waits.cards:.3f}")

    asyncio.run(whole_game())


if __name__ == "__main__":
    app()
