"""Many tables of all three games on a real `kozyr run`, through faults, stops and kills.

Run `python -m benchmarks.chaos`. It exits with 1 if `promise.py` or `dictation.py` finds a breach.
The seed fixes the games, the names and each table's stream of choices; the shuffles and the timing are real.
"""

import asyncio
import signal
from collections import Counter
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from benchmarks.dictation import Deal, Dictation, Typist, deals_on_file
from benchmarks.host import UNLIMITED, Host
from benchmarks.mischief import Mischief
from benchmarks.party import Party
from benchmarks.player import Lookout
from benchmarks.promise import Books, Testimony, books_of, breaches
from bot.sandbox import Message, Sandbox
from bot.store.database import open_database

# The command, the people and the computer players. The cheapest games come up most often.
_RASPISNOY = "/raspisnoy quick max_cards=1 specials=dark", 2, 0
_GAMES = (
    ("/raspisnoy quick max_cards=2 specials=gold", 2, 1),
    ("/ofc pineapple fantasy=off", 2, 0),
    ("/joker quick", 1, 1),
    *[_RASPISNOY] * 7,
    ("/raspisnoy quick max_cards=1 specials=misere", 3, 0),
    ("/ofc turbo fantasy=off", 1, 1),
    *[_RASPISNOY] * 8,
)
_KILLS_IN_A_BURST = 5
_STUCK_SECONDS = 120  # with nothing new in any of a table's chats
_EXPECTED_ERROR = "The database refused a change"


@dataclass(frozen=True)
class Plan:
    games: int
    kills: int
    seed: int
    tables: int = 30  # at once
    faults: float = 0.15  # a tap
    slow_faults: bool = True
    stops: int = 0  # by SIGTERM
    sheets: int = 0  # live ones, kept by typed lines all through the run


@dataclass
class Outcome:
    games: list[tuple[Testimony, Books | None]] = field(default_factory=list)
    sheets: list[tuple[Dictation, list[Deal]]] = field(default_factory=list)  # as typed, and as on file
    faults: Counter[str] = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)  # in the bot's log

    @property
    def breaches(self) -> list[str]:
        found = [f"game {game[0].game_id}: {breach}" for game in self.games for breach in breaches(*game)]
        found += [
            f"sheet in chat {typed.chat}: {each}"
            for typed, kept in self.sheets
            for each in typed.breaches(kept)
        ]
        return self.errors + found


class Run:
    def __init__(self, plan: Plan, folder: Path) -> None:
        self.finished: list[Testimony] = []
        self._plan = plan
        self._outcome = Outcome()
        self._sandbox = Sandbox(limits=None, log_calls=False)
        self._lookout = Lookout(self._sandbox)
        self._host = Host(self._sandbox, folder, pace=0, workers=1, **UNLIMITED)
        self._mischief = Mischief(self._sandbox, self._host.database, plan.faults, slow=plan.slow_faults)
        self._unplayed = iter(range(plan.games))
        self._dictations: list[Dictation] = []
        self._shown = 0  # messages that the bot has sent or changed
        self._sheet_chats: set[int] = set()
        self._sandbox.subscribe(self._count)

    async def play(self) -> Outcome:
        outcome = self._outcome
        async with AsyncExitStack() as stack:
            await self._sandbox.start()
            stack.push_async_callback(self._sandbox.stop)
            await self._host.start()
            stack.push_async_callback(self._host.kill)
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._kill())
                for number in range(self._plan.sheets):
                    tasks.create_task(self._keep_sheets(Random(f"{self._plan.seed} sheets {number}")))
                for _ in range(self._plan.tables):
                    tasks.create_task(self._keep_a_table())
            await self._mischief.tasks.finish(5)
            await self._sandbox.until_idle(_STUCK_SECONDS)
            await self._host.stop()
        outcome.faults += self._mischief.done
        errors = (line for line in self._host.log.read_text().splitlines() if " ERROR " in line)
        outcome.errors = [f"logged: {line}" for line in errors if _EXPECTED_ERROR not in line]
        async with open_database(self._host.database) as database:
            outcome.games = [(each, await books_of(database, each.game_id)) for each in self.finished]
            outcome.sheets = [(each, await deals_on_file(database, each.chat)) for each in self._dictations]
        return outcome

    async def _keep_a_table(self) -> None:
        for number in self._unplayed:
            rng = Random(f"{self._plan.seed} {number}")
            party = Party(self._sandbox, self._lookout, rng, *_GAMES[number % len(_GAMES)])
            self._mischief.follow(party)
            chats = [party.group, *(player.user.private for player in party.players)]
            playing, seen = asyncio.create_task(party.play()), -1
            while not playing.done() and seen < (seen := len(party.testimony.sightings)):
                await asyncio.wait([playing], timeout=_STUCK_SECONDS)
            if not playing.done():
                party.testimony.last_seen = [
                    repr(m) for chat in chats for m in list(chat.messages.values())[-3:]
                ]
            playing.cancel()
            with suppress(asyncio.CancelledError):
                await playing
            self.finished.append(party.testimony)
            for message in (message for chat in chats for message in chat.messages.values()):
                message.file = None  # or the run would hold every picture

    async def _keep_sheets(self, rng: Random) -> None:
        while len(self.finished) < self._plan.games:
            typist = Typist(self._sandbox, self._lookout, rng)
            self._sheet_chats.add(typist.dictation.chat)
            self._dictations.append(typist.dictation)
            await typist.keep_score(lambda: len(self.finished) == self._plan.games)

    async def _kill(self) -> None:
        """In bursts spread over the run, so that most kills hit a bot that has only just got back to work."""
        plan, rng = self._plan, Random(self._plan.seed)
        signals = [signal.SIGKILL] * plan.kills + [signal.SIGTERM] * plan.stops
        rng.shuffle(signals)
        for kill, sent in enumerate(signals):
            busy = self._shown + rng.randrange(20, 60)
            games = (kill - kill % _KILLS_IN_A_BURST) * max(0, plan.games - plan.tables) // len(signals)
            while self._host.pid and (self._shown < busy or len(self.finished) < games):
                if len(self.finished) == plan.games:
                    return
                await asyncio.sleep(0.02)
            await asyncio.sleep(rng.uniform(0, 0.2))
            is_kill, was_running = sent == signal.SIGKILL, self._host.pid
            code = await (self._host.kill() if is_kill else self._host.stop())
            if not was_running or code != (-sent if is_kill else 0):
                raise RuntimeError(f"The bot exited with {code}:\n{self._host.log.read_text()[-2000:]}")
            self._outcome.faults[sent.name] += 1
            await self._host.start()

    def _count(self, message: Message) -> None:
        self._shown += message.from_bot and message.chat.id not in self._sheet_chats


async def _watch(plan: Plan, folder: Path) -> Outcome:
    run = Run(plan, folder)
    playing = asyncio.create_task(run.play())
    with Progress(transient=True) as progress:
        bar = progress.add_task("Games", total=plan.games)
        while not (await asyncio.wait([playing], timeout=1))[0]:
            progress.update(bar, completed=len(run.finished))
    return playing.result()


def main(games: int = 1000, kills: int = 100, stops: int = 50, seed: int = 1) -> None:
    began = monotonic()
    with TemporaryDirectory() as folder:
        outcome = asyncio.run(_watch(Plan(games, kills, seed, stops=stops, sheets=2), Path(folder)))
    broken, testimonies = outcome.breaches, [testimony for testimony, _ in outcome.games]
    played = Counter(books.record.game.name for _, books in outcome.games if books)
    figures = {f"games finished: {name}": count for name, count in played.items()}
    figures["moves acknowledged"] = sum(each.acknowledged for each in testimonies)
    figures["lines typed on live sheets"] = sum(2 * len(typed.deals) for typed, _ in outcome.sheets)
    figures["messages searched for hidden cards"] = sum(len(each.sightings) for each in testimonies)
    figures |= {f"fault: {name}": count for name, count in outcome.faults.most_common()}
    figures |= {"seconds": round(monotonic() - began), "breaches of the promise": len(broken)}
    table = Table("Chaos run", f"seed {seed}")
    for name, figure in figures.items():
        table.add_row(name, f"{figure:,}")
    Console().print(table, *broken, sep="\n", markup=False)
    raise typer.Exit(bool(broken) or outcome.faults["SIGKILL"] < kills or outcome.faults["SIGTERM"] < stops)


if __name__ == "__main__":
    typer.run(main)
