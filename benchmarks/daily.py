"""What a popular day costs the workers, and whether other tables keep their pace meanwhile.

python -m benchmarks.daily --people 500

The whole bot runs here against the sandbox, with no pauses. Each person plays every game's deals as `normal`
would, but makes a random move at a rate of their own, between one move in twenty and one in two. Beside them
stand ordinary tables of one person and three `strong`, first alone and then under that load.
"""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import AsyncExitStack
from functools import partial
from random import Random
from typing import Annotated, Any

import typer

from benchmarks.rig import percentile, rig, until
from bot.cli.wiring import Kozyr, running
from bot.core.accounts import Person
from bot.core.actor import Actor
from bot.core.settings import Settings
from bot.features.tables.commands.opening import NewTable
from bot.features.tables.model.events import Event, Moved, TurnOffered
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import PrivateVenue
from bot.games import HOSTED
from bot.sandbox import Sandbox
from engine.chinese.views import SeatView as ChineseView
from engine.game import Move, default_rules

_THINKING_SECONDS = 3  # of the person at an ordinary table
_SLIPS = (0.05, 0.5)


def _timed(work: Callable[[], Move]) -> tuple[Move, float]:
    began = time.process_time()
    return work(), time.process_time() - began


def _any_move(view: Any, rng: Random) -> Move:
    moves = view.board.placements(view.hand, view.to_place) if isinstance(view, ChineseView) else view.legal
    return str(rng.choice(list(moves)))


class Day:
    """Plays for people through the tables' commands, and listens to what the computer players do."""

    def __init__(self, kozyr: Kozyr, sandbox: Sandbox) -> None:
        self.worker_seconds: defaultdict[str, float] = defaultdict(float)  # by game, as are the next two
        self.searches = Counter[str]()
        self.answers = Counter[str]()  # the rivals' moves where they had a choice
        self.waits: list[float] = []  # for each computer's move at an ordinary table
        self._kozyr = kozyr
        self._sandbox = sandbox
        self._tables = kozyr.features.tables
        self._offered_at: dict[int, float] = {}
        self._changed: defaultdict[int, asyncio.Event] = defaultdict(asyncio.Event)
        self._tables.on_commit.add(self._committed)
        self._meter_answers()

    def _meter_answers(self) -> None:
        in_full, daily_answer = self._tables.computers.in_full, self._tables.daily_answer

        async def search(user: int, work: Any) -> Any:
            move, seconds = await in_full(user, partial(_timed, work))
            self.worker_seconds[game := work.args[0].name] += seconds
            self.searches[game] += 1
            return move

        async def answer(table: AnyTable, seat: int) -> Move:
            self.answers[table.game.name] += 1
            return await daily_answer(table, seat)

        vars(self._tables.computers)["in_full"] = search
        self._tables.daily_answer = answer

    def _committed(self, table: AnyTable, happened: Sequence[Event]) -> None:
        self._changed[table.id].set()
        for event in () if table.venue.is_daily else happened:
            if isinstance(event, TurnOffered) and table.seats[event.seat].level:
                self._offered_at[table.id] = time.monotonic()
            elif isinstance(event, Moved) and (offered_at := self._offered_at.pop(table.id, None)):
                self.waits.append(time.monotonic() - offered_at)

    async def _person(self) -> Person:
        user, accounts = self._sandbox.add_user("Player", "en"), self._kozyr.core.accounts
        user.say("/start")
        await accounts.update(user.id, name=user.name, reachable=True, text_only=True)
        return await accounts.person(user.id)

    async def _play(self, table_id: int, user: int, rng: Random, slips: float, thinking: float = 0) -> None:
        changed = self._changed[table_id]
        while (table := await self._tables.require(table_id)).is_open:
            if (turn := table.seats[0].turn) and turn.automatic_after is None:
                await asyncio.sleep(thinking)
                view = table.view_of(0)
                sound = self._tables.computers.at_once(table.game, view, "normal").move
                move = _any_move(view, rng) if rng.random() < slips else sound
                await self._tables.move(table_id, Actor(user), turn.number, move)
            else:
                await changed.wait()
                changed.clear()

    async def play_daily(self, games: Sequence[str], rng: Random, room: asyncio.Semaphore) -> None:
        async with room:
            person, slips = await self._person(), rng.uniform(*_SLIPS)
            for game in games:
                played = await self._kozyr.features.daily_tries.play(person, game)
                assert played.table
                await self._play(played.table.id, person.id, rng, slips)

    async def play_ordinary(self, rng: Random) -> None:
        person, game = await self._person(), HOSTED.engines["joker"]
        new = NewTable(
            venue=PrivateVenue(person.id),
            game=game,
            rules=default_rules(game).changed({"mode": "quick"}),
            clock=0,
            host=person.id,
            players=[person, "strong", "strong", "strong"],
            computer_names=["Chip", "Gizmo", "Pixel"],
        )
        while True:
            table = await self._tables.lobby.open_and_start(new)
            await self._play(table.id, person.id, rng, slips=0, thinking=_THINKING_SECONDS)


def _pace(waits: Sequence[float]) -> str:
    if not waits:
        return "no move was made"
    half, most = (1000 * percentile(waits, share) for share in (0.5, 0.95))
    return f"p50 {half:.0f} ms, p95 {most:.0f} ms, of {len(waits)}"


async def _measure(
    people: int, games: Sequence[str], at_once: int, tables: int, workers: int, alone: int
) -> None:
    async with AsyncExitStack() as stack:
        place = await stack.enter_async_context(rig(limits=None))
        where: dict[str, Any] = {"bot_token": place.sandbox.token, "bot_api_url": place.sandbox.url}
        settings = Settings(**where, database_path=place.database, pace=0, workers=workers)
        day = Day(await stack.enter_async_context(running(settings)), place.sandbox)
        tasks = await stack.enter_async_context(asyncio.TaskGroup())
        ordinary = [tasks.create_task(day.play_ordinary(Random(-n))) for n in range(tables)]
        await until(lambda: bool(day.waits or not tables))  # the first move waits for a worker to start
        day.waits = []
        await asyncio.sleep(alone)
        unloaded, day.waits = day.waits, []
        began, room = time.monotonic(), asyncio.Semaphore(at_once)
        await asyncio.gather(*(day.play_daily(games, Random(n), room) for n in range(people)))
        minutes = (time.monotonic() - began) / 60
        for task in ordinary:
            task.cancel()

    print(f"{people} people, {at_once} at once, {workers} worker(s): {minutes:.1f} minutes by the clock")
    for game in games:
        seconds, searches = day.worker_seconds[game], day.searches[game]
        print(
            f"{game}: {seconds / 60:.1f} worker minutes, {seconds / people:.2f} s a person, "
            f"{day.answers[game]} answers to people, {searches} searches with the three levels' own"
        )
    print(f"In all: {sum(day.worker_seconds.values()) / 60:.1f} worker minutes")
    if tables:
        print(
            f"A computer's move at an ordinary table: alone {_pace(unloaded)}; meanwhile {_pace(day.waits)}"
        )


def main(
    people: int = 500,
    game: Annotated[list[str] | None, typer.Option(help="By default each person plays them all.")] = None,
    at_once: Annotated[int, typer.Option(help="People playing at the same time.")] = 100,
    tables: Annotated[int, typer.Option(help="Ordinary ones.")] = 2,
    workers: Annotated[int, typer.Option(help="More shorten the run, and leave their sum as it is.")] = 1,
    alone: Annotated[int, typer.Option(help="Seconds for which the ordinary tables play first.")] = 45,
) -> None:
    asyncio.run(_measure(people, game or list(HOSTED.dailies), at_once, tables, workers, alone))


if __name__ == "__main__":
    typer.run(main)
