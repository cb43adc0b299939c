"""Games and tournaments, in the chat and the app, on a real `kozyr run`, through faults, stops and kills.

Run `python -m benchmarks.chaos`. It exits with 1 if a promise is broken.
The seed fixes the games, the names and each table's stream of choices; the shuffles and the timing are real.
"""

import asyncio
import re
import signal
import sqlite3
from collections import Counter
from contextlib import AsyncExitStack, closing
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic
from traceback import format_exception

import typer
from aiohttp import ClientSession, TCPConnector
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from benchmarks.ambush import Ambush
from benchmarks.backup_kills import kill_during_a_backup, spoilt_backups
from benchmarks.cup import Cup
from benchmarks.cup_promise import CupBooks, CupTestimony, cup_books_of, cup_breaches, is_between_rounds
from benchmarks.dictation import Deal, Dictation, Typist, deals_on_file
from benchmarks.forgetting import Forgetting
from benchmarks.host import UNLIMITED, Host
from benchmarks.mischief import Mischief
from benchmarks.old_results import OldResults
from benchmarks.party import Friends, Party, Town
from benchmarks.pastime import Pastime, Stage
from benchmarks.player import Lookout
from benchmarks.promise import Books, Sent, Testimony, books_of, breaches
from benchmarks.rig import until
from benchmarks.same_deals import SameDeals, zone_at_noon
from benchmarks.two_phones import TwoPhones
from bot.core.http import free_port
from bot.core.inspection import open_to_read
from bot.core.opening import open_database
from bot.sandbox import Message, Sandbox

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
# The game, the people, the rounds, and whether there is a final. Each has two tables or more.
_CUPS = (
    ("raspisnoy schedule=1", 11, 2, False),
    ("raspisnoy schedule=1,2", 12, 2, True),
    ("raspisnoy schedule=1", 11, 5, False),
    ("ofc pineapple fantasy=off", 4, 2, False),
)
_PASTIMES = (TwoPhones, SameDeals, OldResults, Forgetting)
_GAMES_A_PASTIME = 50
_PASTIME_SECONDS = 900
DURING_A_BACKUP = "SIGKILL during a backup"
_KILLS_IN_A_BURST = 5
_AIMING_SECONDS = 5  # that a burst's first two kills wait to catch a tournament between rounds
_STUCK_SECONDS = 120  # with nothing new in any of a table's chats
_MOST_WAITS = 10  # of that length, for a party that is shown new things and never gets to the end
_EXPECTED_ERROR = re.compile("ERROR The database refuse.*: database is locked")  # on purpose
_NEXT_RECORD = re.compile(r"\n(?=\d{4}-\d\d-\d\d )")  # of the log, so that each keeps its traceback


@dataclass(frozen=True)
class Plan:
    games: int
    kills: int
    seed: int
    tables: int = 30  # at once
    faults: float = 0.15  # a tap
    slow_faults: bool = True
    stops: int = 0  # by SIGTERM
    backup_kills: int = 0  # further kills, each in the middle of a backup
    sheets: int = 0  # live ones, kept by typed lines all through the run
    tournaments: int = 0  # at once, all through the run
    pastimes: int = 0  # how often each is taken up, at even steps of the run

    @property
    def most_seconds(self) -> float:
        """Many times what a run takes. Whatever still waits or tries again by then is cancelled."""
        return 600 + 10 * self.games + _PASTIME_SECONDS * self.pastimes


@dataclass
class Outcome:
    games: list[tuple[Testimony, Books | None]] = field(default_factory=list)
    sheets: list[tuple[Dictation, list[Deal]]] = field(default_factory=list)  # as typed, and as on file
    cups: list[tuple[CupTestimony, CupBooks | None]] = field(default_factory=list)
    faults: Counter[str] = field(default_factory=Counter)
    errors: list[str] = field(default_factory=list)  # in the bot's log, of parties stuck, and of pastimes
    pastimes: Counter[str] = field(default_factory=Counter)  # their figures
    stops_between_rounds: int = 0

    @property
    def breaches(self) -> list[str]:
        found = [f"game {game[0].game_id}: {breach}" for game in self.games for breach in breaches(*game)]
        found += [
            f"sheet in chat {typed.chat}: {each}"
            for typed, kept in self.sheets
            for each in typed.breaches(kept)
        ]
        found += [
            f"tournament {cup[0].tournament}: {each}" for cup in self.cups for each in cup_breaches(*cup)
        ]
        return self.errors + found


class Run:
    def __init__(self, plan: Plan, folder: Path) -> None:
        self.finished = 0  # games outside tournaments
        self._plan = plan
        self._outcome = Outcome()
        self._sandbox = Sandbox(limits=None, log_calls=False)
        self._lookout = Lookout(self._sandbox)
        port = free_port()
        self._web_url = f"http://127.0.0.1:{port}"
        settings = {"web_url": self._web_url, "web_port": port, **UNLIMITED}
        if plan.pastimes:
            settings["time_zone"] = zone_at_noon()
        self._host = Host(self._sandbox, folder, pace=0, workers=1, **settings)
        self._ambush = Ambush(self._host)
        self._mischief = Mischief(self._sandbox, self._host.database, plan.faults, slow=plan.slow_faults)
        self._unplayed = iter(range(plan.games))
        self._testimonies: list[Testimony] = []
        self._cups: list[CupTestimony] = []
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
            http = ClientSession(self._web_url, connector=TCPConnector(limit=0))
            town = Town(self._sandbox, self._lookout, await stack.enter_async_context(http))
            pastimes = [kind(Stage(town, self._ambush, self._see_through)) for kind in _PASTIMES]
            async with asyncio.timeout(self._plan.most_seconds), asyncio.TaskGroup() as tasks:
                tasks.create_task(self._kill())
                for number in range(self._plan.sheets):
                    tasks.create_task(self._keep_sheets(Random(f"{self._plan.seed} sheets {number}")))
                for _ in range(self._plan.tables):
                    tasks.create_task(self._keep_a_table(town))
                for _ in range(self._plan.tournaments):
                    tasks.create_task(self._hold_tournaments(town))
                for pastime in pastimes:
                    tasks.create_task(self._pursue(pastime))
            await self._mischief.tasks.finish(5)
            await self._sandbox.until_idle(_STUCK_SECONDS)
            await self._host.stop()
        outcome.faults += self._mischief.done + self._ambush.hits
        outcome.errors += spoilt_backups(self._host)
        errors = (each for each in _NEXT_RECORD.split(self._host.log.read_text()) if " ERROR " in each)
        outcome.errors += [f"logged: {each}" for each in errors if not _EXPECTED_ERROR.search(each)]
        async with open_database(self._host.database) as database:
            outcome.games = [(each, await books_of(database, each.game_id)) for each in self._testimonies]
            outcome.cups = [(each, await cup_books_of(database, each.tournament)) for each in self._cups]
            outcome.sheets = [(each, await deals_on_file(database, each.chat)) for each in self._dictations]
            for pastime in pastimes:
                outcome.errors += await pastime.breaches(database)
                outcome.pastimes.update(pastime.figures)
        return outcome

    async def _keep_a_table(self, town: Town) -> None:
        for number in self._unplayed:
            rng = Random(f"{self._plan.seed} {number}")
            friends = Friends(town, rng, *_GAMES[number % len(_GAMES)], has_app=number % 3 < 2)
            await self._see_through(friends)
            self._testimonies += friends.testimonies.values()
            self.finished += 1

    async def _hold_tournaments(self, town: Town) -> None:
        while self.finished < self._plan.games:
            number = len(self._cups)
            cup = Cup(town, Random(f"{self._plan.seed} cup {number}"), *_CUPS[number % len(_CUPS)])
            self._cups.append(cup.testimony)
            await self._see_through(cup)
            self._testimonies += cup.testimonies.values()

    async def _pursue(self, pastime: Pastime) -> None:
        plan, name = self._plan, type(pastime).__name__
        for number in range(plan.pastimes):
            await self._until_finished(number * plan.games // plan.pastimes)
            try:
                async with asyncio.timeout(_PASTIME_SECONDS):
                    await pastime.take_up(number, Random(f"{plan.seed} {name} {number}"))
            except* TimeoutError as stuck:
                self._outcome.errors.append(f"stuck: {name}\n{''.join(format_exception(stuck))}")

    async def _until_finished(self, games: int) -> None:
        """Or until the bot has died of itself."""

        def is_time() -> bool:
            return self.finished >= games or not (self._host.pid or self._ambush.restarting.locked())

        await until(is_time, self._plan.most_seconds, every=0.02)

    async def _see_through(self, party: Party) -> None:
        self._mischief.follow(party)
        chats = [party.group, *(player.user.private for player in party.players)]
        async with asyncio.TaskGroup() as tasks:
            playing, seen = tasks.create_task(party.play()), -1
            for _ in range(_MOST_WAITS):
                before, seen = seen, sum(len(each.sightings) for each in party.testimonies.values())
                if playing.done() or seen == before:
                    break
                await asyncio.wait([playing], timeout=_STUCK_SECONDS)
            playing.cancel()
        if not party.is_over:
            ends = (repr(message) for chat in chats for message in list(chat.messages.values())[-3:])
            self._outcome.errors.append("\n".join([f"stuck: tables {list(party.testimonies)}", *ends]))
        for message in (message for chat in chats for message in chat.messages.values()):
            message.file = None  # or the run would hold every picture

    async def _keep_sheets(self, rng: Random) -> None:
        while self.finished < self._plan.games:
            typist = Typist(self._sandbox, self._lookout, rng)
            self._sheet_chats.add(typist.dictation.chat)
            self._dictations.append(typist.dictation)
            await typist.keep_score(lambda: self.finished == self._plan.games)

    async def _kill(self) -> None:
        """In bursts spread over the run, so that most kills hit a bot that has only just got back to work."""
        plan, rng = self._plan, Random(self._plan.seed)
        signals = [signal.SIGKILL] * plan.kills + [signal.SIGTERM] * plan.stops
        rng.shuffle(signals)
        for kill, sent in enumerate(signals):
            place = kill % _KILLS_IN_A_BURST
            await self._until_finished((kill - place) * max(0, plan.games - plan.tables) // len(signals))
            async with self._ambush.restarting:
                busy = self._shown + rng.randrange(20, 60)
                while self._host.pid and self._shown < busy:
                    if self.finished == plan.games:
                        return
                    await asyncio.sleep(0.02)
                await asyncio.sleep(rng.uniform(0, 0.2))
                if plan.tournaments and plan.slow_faults and place < 2:
                    await self._until_between_rounds()
                await self._restart(sent, at_backup=place == 0)

    async def _restart(self, sent: signal.Signals, *, at_backup: bool) -> None:
        is_kill, was_running = sent == signal.SIGKILL, self._host.pid
        code = await (self._host.kill() if is_kill else self._host.stop())
        if not was_running or code != (-sent if is_kill else 0):
            raise RuntimeError(f"The bot exited with {code}:\n{self._host.log.read_text()[-2000:]}")
        self._outcome.faults[sent.name] += 1
        with closing(open_to_read(self._host.database)) as connection:
            self._outcome.stops_between_rounds += is_between_rounds(connection)
        if at_backup and self._outcome.faults[DURING_A_BACKUP] < self._plan.backup_kills:
            self._outcome.faults[DURING_A_BACKUP] += await kill_during_a_backup(self._host)
        self._outcome.errors += spoilt_backups(self._host)
        await self._host.start()

    async def _until_between_rounds(self) -> None:
        give_up_at = monotonic() + _AIMING_SECONDS
        # A reader that may not touch the -shm file is refused while a starting bot recovers it.
        with closing(sqlite3.connect(f"{self._host.database.as_uri()}?mode=ro", uri=True)) as connection:
            while monotonic() < give_up_at and not is_between_rounds(connection):  # noqa: ASYNC110
                await asyncio.sleep(0.005)

    def _count(self, message: Message) -> None:
        self._shown += message.from_bot and message.chat.id not in self._sheet_chats


async def _watch(plan: Plan, folder: Path) -> Outcome:
    run = Run(plan, folder)
    playing = asyncio.create_task(run.play())
    with Progress(transient=True) as progress:
        bar = progress.add_task("Games", total=plan.games)
        while not (await asyncio.wait([playing], timeout=1))[0]:
            progress.update(bar, completed=run.finished)
    return playing.result()


def main(games: int = 1000, kills: int = 100, stops: int = 50, seed: int = 1) -> None:
    began = monotonic()
    with TemporaryDirectory() as folder:
        plan = Plan(
            games,
            kills,
            seed,
            stops=stops,
            backup_kills=kills // 5,
            sheets=2,
            tournaments=3,
            pastimes=max(3, games // _GAMES_A_PASTIME),
        )
        outcome = asyncio.run(_watch(plan, Path(folder)))
    broken, testimonies = outcome.breaches, [testimony for testimony, _ in outcome.games]
    played = Counter(books.record.game.name for _, books in outcome.games if books)
    figures = {f"games finished: {name}": count for name, count in played.items()}
    attempts = [attempt for each in testimonies for own in each.attempts.values() for attempt in own]
    sent = [attempt for attempt in attempts if isinstance(attempt, Sent)]
    are_frames = [seen.is_frame for each in testimonies for seen in each.sightings]
    cups = [books for _, books in outcome.cups if books]
    figures["tournaments"] = len(cups)
    figures["their rounds"] = sum(len(cup.tournament.rounds) for cup in cups)
    figures["their games"] = sum(len(cup.games) for cup in cups)
    figures["kills and stops between rounds"] = outcome.stops_between_rounds
    figures["moves acknowledged"] = sum(bool(attempt.made) for attempt in attempts)
    figures["of them through a socket"] = sum(move.is_acknowledged for move in sent)
    figures["moves repeated through a socket"] = sum(move.is_repeat for move in sent)
    figures["lines typed on live sheets"] = sum(2 * len(typed.deals) for typed, _ in outcome.sheets)
    figures |= outcome.pastimes
    figures["messages searched for hidden cards"] = are_frames.count(False)
    figures["frames searched for hidden cards"] = are_frames.count(True)
    figures |= {f"fault: {name}": count for name, count in outcome.faults.most_common()}
    figures |= {"seconds": round(monotonic() - began), "breaches of the promise": len(broken)}
    table = Table("Chaos run", f"seed {seed}")
    for name, figure in figures.items():
        table.add_row(name, f"{figure:,}")
    Console().print(table, *broken, sep="\n", markup=False)
    raise typer.Exit(bool(broken) or outcome.faults["SIGKILL"] < kills or outcome.faults["SIGTERM"] < stops)


if __name__ == "__main__":
    typer.run(main)
