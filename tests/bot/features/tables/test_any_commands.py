"""Any run of commands, given to the real service and timekeeper by a client that has no screens."""

import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from benchmarks.stopped_clock import StoppedClock
from bot.core.accounts import Person
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.opening import open_database
from bot.core.settings import Settings
from bot.core.uptime import Uptime
from bot.features.tables.commands.computer_pool import ComputerPool
from bot.features.tables.commands.opening import NewTable
from bot.features.tables.commands.tables import Tables
from bot.features.tables.commands.timekeeper import Timekeeper
from bot.features.tables.commands.upkeep import Upkeep
from bot.features.tables.model import deadlines, events
from bot.features.tables.model.venues import GroupVenue
from engine.errors import RuleError
from engine.game import default_rules
from tests.hosted import GAMES

GROUP = -1
PEOPLE = [
    Person(user, name, reachable=True) for user, name in enumerate(("Anna", "Boris", "Vera", "Gleb"), 1)
]
TABLES = [
    ("raspisnoy", {"max_cards": 2, "ladder": "up", "specials": ["dark"]}),
    ("joker", {"mode": "quick"}),
    ("chinese", {"variant": "closed"}),
    ("chinese", {"variant": "turbo"}),
]
LONGEST_AUTOMATIC_PAUSE = 4

people = st.sampled_from(PEOPLE)


def actor(person):
    return Actor(person.id, GROUP)


class AnyCommands(RuleBasedStateMachine):
    """Keeps its own stopwatch for each turn, which runs whenever the bot does and the game is not paused."""

    def __init__(self):
        super().__init__()
        self.runner, self.stack, self.clock = asyncio.Runner(), AsyncExitStack(), StoppedClock()
        folder = self.stack.enter_context(TemporaryDirectory())
        self.database = self.runner.run(
            self.stack.enter_async_context(open_database(Path(folder, "kozyr.db")))
        )
        self.runner.run(self.database._writer.execute("PRAGMA synchronous = OFF"))
        self.table, self.stopwatches, self.endings = None, Counter(), 0
        self.boot(uptime=0)

    def boot(self, uptime):
        self.uptime, self.computers = Uptime(self.clock, uptime), ComputerPool(1, Random(1))
        core = Core(Settings(), self.database, self.clock, self.uptime, Random(1))
        self.tables = Tables(core, GAMES)
        self.upkeep = Upkeep(core, self.tables)
        self.tables.on_commit.add(self.committed)
        self.tables.attendance.clients.append(self)
        self.timekeeper = Timekeeper(core, self.tables)

    def committed(self, table, happened):
        self.table = table
        self.endings += sum(isinstance(event, events.Finished) for event in happened)

    def seconds_cut_off(self, user):
        return None

    def is_still_showing(self, table):
        return True

    @property
    def turns(self):
        return {index: seat.turn for index, seat in enumerate(self.table.seats) if seat.turn}

    def do(self, command):
        """A refused command changes nothing. Every turn is shown at once, and again after every command."""
        before = self.table
        try:
            self.runner.run(command)
        except RuleError:
            assert self.runner.run(self.tables.get(before.id)) == before
        for turn in self.turns.values():
            self.runner.run(self.tables.clocks.shown(self.table.id, turn.number))

    def let_pass(self, seconds):
        end = self.uptime.now() + seconds
        while self.table.is_open:
            until = min(end, deadlines.of_table(self.table))
            step = max(0, until - self.uptime.now())
            for turn in self.turns.values():
                self.stopwatches[turn.number] += step * (self.table.status == "playing")
            self.clock.time += step
            self.every_turn_ends_within_its_clock()
            if deadlines.of_table(self.table) > end:
                return
            self.clock.time += 1e-6  # past any rounding
            self.do(self.timekeeper.attend(self.table.id))

    @initialize(
        table=st.sampled_from(TABLES),
        clock=st.sampled_from([30, 60, 0]),
        players=st.integers(2, 3),
        with_computer=st.booleans(),
        is_started=st.sampled_from([True, True, True, False]),
    )
    def open(self, table, clock, players, with_computer, is_started):
        game = GAMES[table[0]]
        new = NewTable(
            venue=GroupVenue(GROUP),
            game=game,
            rules=default_rules(game).changed(table[1]),
            clock=clock,
            host=PEOPLE[0].id,
            players=[*PEOPLE[:players], *["easy"] * with_computer],
            computer_names=["Chip"],
        )
        self.runner.run(self.tables.lobby.open(new))
        if is_started:
            self.start(PEOPLE[0])

    @rule(person=people)
    def start(self, person):
        self.do(self.tables.lobby.start(self.table.id, actor(person)))

    @rule(person=people, seat=st.none() | st.integers(0, 3))
    def sit(self, person, seat):
        self.do(self.tables.lobby.sit(self.table.id, actor(person), person, seat))

    @rule(is_stale=st.booleans())
    def move(self, is_stale):
        for index, turn in list(self.turns.items())[:1]:
            move = self.computers.at_once(self.table.game, self.table.view_of(index), "easy").move
            before, mover = self.table, Actor(self.table.seats[index].user)
            self.do(self.tables.move(before.id, mover, turn.number - is_stale, move))
            assert not is_stale or self.table == before

    @rule(person=people, is_back_at_once=st.booleans())
    def leave(self, person, is_back_at_once):
        self.do(self.tables.leave(self.table.id, actor(person)))
        if is_back_at_once:
            self.come_back(person)

    @rule(person=people)
    def come_back(self, person):
        self.do(self.tables.come_back(self.table.id, person))

    @rule(person=people, seconds=st.sampled_from([0, 100, None]))
    def pause(self, person, seconds):
        self.do(self.tables.pause(self.table.id, actor(person)))
        if seconds is not None:
            self.let_pass(seconds)
            self.resume(person)

    @rule(person=people)
    def resume(self, person):
        self.do(self.tables.resume(self.table.id, person))

    @rule(person=people)
    def hand_over(self, person):
        for turn in self.turns.values():
            self.do(self.tables.hand_over(self.table.id, actor(person), turn.number))

    @rule(person=st.sampled_from(PEOPLE[1:]), stop=st.booleans())
    def vote(self, person, stop):
        self.do(self.tables.ask_to_stop(self.table.id, actor(person)))
        self.do(self.tables.answer_stop(self.table.id, actor(person), stop=stop))

    @rule(person=people)
    def forget(self, person):
        self.do(self.upkeep.forget(person.id))

    @rule(seconds=st.sampled_from([1, 20, 29, 59, 100, 601]))
    def wait(self, seconds):
        self.let_pass(seconds)

    @rule()
    def restart(self):
        uptime = self.uptime.now()
        self.clock.time += 5000
        self.boot(uptime)
        assert self.runner.run(self.tables.get(self.table.id)) == self.table

    @invariant()
    def every_turn_ends_within_its_clock(self):
        for index, turn in self.turns.items() if self.table.clock else ():
            allowed = self.table.clock * self.table.game.patience(self.table.view_of(index))
            # Whoever leaves with a second to go is followed by a computer player, which takes a moment.
            grace = 0.01 if turn.automatic_after is None else LONGEST_AUTOMATIC_PAUSE
            assert self.stopwatches[turn.number] <= allowed + grace

    @invariant()
    def something_is_always_due(self):
        if self.table.status == "playing":
            assert self.turns or self.table.next_deal_at is not None

    def end_alone(self, person):
        """One player, with the others silent: plays on without them, or has the game stopped."""
        self.resume(person)
        for _ in range(20):
            self.vote(person, stop=True)
            if not self.table.is_open:
                return
            for index, turn in self.turns.items():
                if self.table.seats[index].user == person.id:
                    move = self.computers.at_once(self.table.game, self.table.view_of(index), "easy").move
                    self.do(self.tables.move(self.table.id, actor(person), turn.number, move))
            self.let_pass(deadlines.OVERDUE_MINUTES * 60 + 1 if not self.table.clock else self.table.clock)
            self.hand_over(person)
            self.resume(person)

    def teardown(self):
        """Every table can be ended, and ends once."""
        try:
            if self.table and self.table.status == "lobby":
                self.let_pass(deadlines.LOBBY_SECONDS + 1)
            elif self.table and self.table.is_open:
                seated = [person for person in PEOPLE if person.id in self.table.players]
                self.end_alone((seated or PEOPLE)[-1])
            assert self.table is None or (not self.table.is_open and self.endings == 1)
        finally:
            self.runner.run(self.stack.aclose())
            self.runner.close()


TestAnyCommands = AnyCommands.TestCase
TestAnyCommands.settings = settings(
    max_examples=80,
    stateful_step_count=30,
    suppress_health_check=list(HealthCheck),
)
