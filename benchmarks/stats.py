"""What a club's commands cost with 20,000 games and 300 people, and how long each holds the event loop.

Run `python -m benchmarks.stats`. It exits with 1 if a target is missed.
"""

import asyncio
import gc
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, process_time

from aiohttp import ClientSession
from rich.console import Console
from rich.table import Table

from benchmarks.phone import page_version
from benchmarks.stopped_clock import StoppedClock, settle
from bot.cli.wiring import running
from bot.core.database import Database
from bot.core.http import free_port
from bot.core.settings import Settings
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.disciplines import disciplines
from bot.features.archive.model.players import Player
from bot.features.archive.store import archive, games
from bot.features.archive.store.counted import counted
from bot.features.people.store.roster import load_roster
from bot.features.stats.store.books import Books
from bot.games import HOSTED
from bot.sandbox import Sandbox
from bot.sandbox.mini_apps import launch_data
from engine.raspisnoy import RASPISNOY
from engine.sheet import Sheet
from engine.tricks.deal import score
from engine.tricks.rules import Row, has_bids

GAMES, PEOPLE = 20_000, 300
MOST_MS, MOST_STALL_MS = 300, 100
RUNS = 7

_RULES, _SEATS = RASPISNOY.presets["classic"], 4
_SECONDS_APART = 360  # so that a season of 91 days holds them all
_NO_LIMITS = dict.fromkeys(("rate_global", "rate_private", "rate_group", "rate_user"), 1e6)


def random_sheet(rng: Random) -> Sheet[Row]:
    rows = []
    for number, plan in enumerate(_RULES.schedule(_SEATS)):
        winners = rng.choices(range(_SEATS), k=plan.cards)
        bids = [rng.randint(0, min(plan.cards, 3)) if has_bids(plan.kind) else None for _ in range(_SEATS)]
        rows.append(
            score(_RULES, plan, number % _SEATS, bids, [winners.count(seat) for seat in range(_SEATS)])
        )
    return Sheet(_SEATS, tuple(rows))


async def fill(database: Database, chat: int, count: int, until: float) -> None:
    """Games with real cards, all of one kind. Anna and Boris play in every fourth."""
    rng, guests = Random(1), [f"Guest {number}" for number in range(PEOPLE - 2)]
    sheets = [random_sheet(rng) for _ in range(min(count, 50))]
    async with database.transaction() as transaction:
        for number in range(count):
            now = until - _SECONDS_APART * (count - number)
            regulars = [] if number % 4 else ["Anna", "Boris"]
            entry = Archived(
                id=await games.create(transaction, chat, 0, RASPISNOY.name, live=True, now=now),
                chat=chat,
                topic=0,
                game=RASPISNOY,
                live=True,
                status="finished",
                rules=_RULES,
                players=tuple(map(Player, regulars + rng.sample(guests, _SEATS - len(regulars)))),
                sheet=rng.choice(sheets),
                ended_at=now,
            )
            await archive.save(transaction, entry, now)


@dataclass(frozen=True)
class Case:
    name: str
    run: Callable[[], Awaitable[str]]  # returns the answer
    expected: str  # in it
    before: Callable[[], Awaitable[object]] | None = None  # not timed
    is_one_answer: bool = False  # of the stats, and so must come within `MOST_MS`


@asynccontextmanager
async def big_club(folder: Path, count: int, *, pictures: bool = False) -> AsyncIterator[list[Case]]:
    """The whole bot against the sandbox. A group without `pictures` gets its figures as text."""
    clock = StoppedClock()
    sandbox = Sandbox(limits=None, now=clock.now)
    await sandbox.start()
    where = {"bot_token": sandbox.token, "bot_api_url": sandbox.url, "database_path": folder / "kozyr.db"}
    web_url = f"http://127.0.0.1:{(port := free_port())}"
    own = {"pace": 0, "workers": 1, "web_url": web_url, "web_port": port}
    settings = Settings.model_validate(where | _NO_LIMITS | own)
    try:
        async with running(settings, clock, Random(1), HOSTED) as app, ClientSession() as http:
            anna = sandbox.add_user("Anna", "en")
            group = sandbox.add_group("Friday", [anna], admins=[anna])
            if not pictures:
                group.deny_photos()
            database = app.core.database
            await fill(database, group.id, count, clock.now())

            async def say(text: str, *, in_private: bool = False) -> str:
                chat = anna.say(text, None if in_private else group).chat
                await settle(sandbox, app)
                return anna.sees(chat)[-1].text

            async def tap(*labels: str) -> str:
                for label in labels:
                    message = next(
                        m for m in anna.sees(group)[::-1] if any(label in b.text for b in m.buttons)
                    )
                    anna.tap(message, message.button(label))
                    await settle(sandbox, app)
                return anna.sees(group)[-1].text

            async def after_a_game() -> None:
                """Every answer is timed with a game that it has not seen yet."""
                await fill(database, group.id, 1, clock.now())

            def typed(text: str, expected: str) -> Case:
                return Case(text, partial(say, text), expected, after_a_game, is_one_answer=True)

            def tapped(text: str, label: str, expected: str) -> Case:
                async def before() -> None:
                    await say(text)
                    await after_a_game()

                return Case(
                    f"{text}, then {label}", partial(tap, label), expected, before, is_one_answer=True
                )

            def in_app(name: str, topic: str, key: object, expected: str) -> Case:
                report = partial(_report, http, web_url, launch_data(anna.to_json(), clock.now()), topic, key)
                return Case(f"App: {name}", report, expected, after_a_game)

            async def fallen_records() -> str:
                entry = await app.features.archive.latest(group.id, None)
                return str(entry and await app.features.record_book.fallen_in(entry))

            async def read_cold() -> str:
                return str(
                    len(await Books(database, disciplines(HOSTED.engines)).results(group.id)) // _SEATS
                )

            async def sheet() -> str:
                await say("/score raspisnoy Anna, Bob")
                await tap("More", "Rename", "Boris")
                anna.say("Borya", group, reply_to=anna.sees(group)[-1])
                await settle(sandbox, app)
                renamed = await say("/roster Boris")
                await say("/undo")
                await say("/stop")
                await tap("Yes")
                return renamed

            async def read_all() -> str:
                return str(len(await counted(database, await load_roster(database, group.id))))

            await say("/roster Anna")
            await tap("That's me")
            await say("/roster Boris = Bob")
            await say(f"/season All {_day(clock.now(), -88)} {_day(clock.now(), 2)}")
            year = _day(clock.now(), -88)[:4]  # which has most of the games
            yield [
                Case("The record book's first read", read_cold, str(count)),
                Case("All results, resolved", read_all, str(count)),
                typed("/stats", "Club rating"),
                typed("/stats Bob", "Club rating"),
                typed(f"/stats Bob {year}", year),
                typed("/stats Anna, Bob", "Boris"),
                typed("/top all time", "all time"),
                typed(f"/top {year}", year),
                tapped("/top all time", "Rating", "Club rating"),
                tapped("/top all time", "Rivals", "Who beats whom"),
                typed("/records", "Club records"),
                typed(f"/year {year}", year),
                typed(f"/year {year} Bob", "Boris"),
                Case(
                    "The records that fell in a game", fallen_records, "[", after_a_game, is_one_answer=True
                ),
                Case("/history", partial(say, "/history"), "Anna"),
                Case("/history, in private", partial(say, "/history", in_private=True), "Anna"),
                Case("/roster", partial(say, "/roster"), "Boris (Bob)"),
                Case("/roster Boris > Boris", partial(say, "/roster Boris > Boris"), "Saved"),
                Case("/season", partial(say, "/season"), "All"),
                Case("/tonight", partial(say, "/tonight"), "Guest"),
                Case("/score, a rename, its undo and /stop", sheet, "Borya ·"),
                Case("/club", partial(say, "/club"), "Leader"),
                in_app("the front page", "club", group.id, "Leader"),
                in_app("a card", "stats", group.id, "Club rating"),
                in_app("past games", "history", group.id, "Guest"),
                in_app("a past game", "history", f"{group.id}__{count}", "scoresheet"),
                in_app("the leaderboard", "club", f"{group.id}_top", "Anna"),
                in_app("who beats whom", "club", f"{group.id}_grid", "Anna"),
                in_app("the records", "club", f"{group.id}_records", "Best game"),
                in_app("the season", "club", f"{group.id}_season", "Leader"),
                in_app("the evening", "club", f"{group.id}_evening", "Guest"),
            ]
    finally:
        await sandbox.stop()


async def _report(http: ClientSession, web_url: str, launch: str, topic: str, key: object) -> str:
    """As a page gets it, from its first request on."""
    version = await page_version(http, web_url)
    async with http.ws_connect(f"{web_url}/socket") as socket:
        await socket.send_json({"type": "hello", "launch": launch, "version": version})
        await socket.send_json({"type": "subscribe", "subscription": 1, "topic": topic, "key": str(key)})
        await socket.receive_str(timeout=60)  # the welcome
        return await socket.receive_str(timeout=60)


def _day(now: float, days: int) -> str:
    return datetime.fromtimestamp(now + days * 86_400, UTC).date().isoformat()


async def measure(case: Case) -> tuple[float, float, float]:
    """In milliseconds: the whole of it, its processor time, and the longest that the loop was held."""
    if case.before:
        await case.before()
    start, used, stall = perf_counter(), process_time(), 0.0
    work = asyncio.ensure_future(case.run())
    while not work.done():
        before = perf_counter()
        await asyncio.wait([work], timeout=0.002)
        stall = max(stall, perf_counter() - before)
    assert case.expected in work.result(), (case.name, work.result())
    return 1000 * (perf_counter() - start), 1000 * (process_time() - used), 1000 * stall


async def main() -> int:
    table = Table("Command", "Median ms", "Processor ms", "Longest stall:\nmedian / worst ms", "Target")
    table.caption = (
        f"{GAMES:,} games, {PEOPLE} people. Targets: stats in {MOST_MS} ms, no stall over {MOST_STALL_MS} ms"
    )
    missed = False
    with TemporaryDirectory() as folder:
        async with big_club(Path(folder), GAMES, pictures=True) as cases:
            gc.freeze()  # as `kozyr run` does
            for case in cases:
                times, used, stalls = zip(*[await measure(case) for _ in range(RUNS)], strict=True)
                is_quick = median(times) <= MOST_MS or not case.is_one_answer
                missed |= not (met := is_quick and max(stalls) <= MOST_STALL_MS)
                stalled = f"{median(stalls):.0f} / {max(stalls):.0f}"
                table.add_row(
                    case.name,
                    f"{median(times):.0f}",
                    f"{median(used):.0f}",
                    stalled,
                    "met" if met else "MISSED",
                )
    Console().print(table)
    return int(missed)


if __name__ == "__main__":
    sys.exit(asyncio.run(main()))
