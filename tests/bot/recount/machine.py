"""What every rule shares: it acts on the bot, writes in the ledger, and then every screen is checked."""

import asyncio
from collections import Counter
from contextlib import ExitStack
from functools import wraps
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from tests.bot.recount.checks import check_every_screen
from tests.bot.recount.driver import CLUB_ZONE, Driver
from tests.bot.recount.ledger.club import Ledger
from tests.bot.recount.ledger.games import Stakes
from tests.bot.recount.ledger.people import People

RULES = set()  # their names
STEP_SECONDS = 10
STAKES = st.sampled_from([Stakes("3"), Stakes("0.6", pairwise=True), Stakes("0.07"), Stakes()])


def step(when=lambda ledger: True, **choices):
    """Make a rule of a coroutine. A choice is a strategy, or lists what the ledger now offers."""
    offers = {name: each for name, each in choices.items() if not isinstance(each, st.SearchStrategy)}

    def drawn(offer):
        return st.runner().flatmap(lambda machine: st.sampled_from(offer(machine.ledger)))

    def is_possible(machine):
        return when(machine.ledger) and all(offer(machine.ledger) for offer in offers.values())

    def make_rule(act):
        RULES.add(act.__name__)

        @wraps(act)
        def run(self, **chosen):
            assert is_possible(self), act.__name__
            self.reached[act.__name__] += 1
            self.runner.run(self.take(act(self, **chosen)))

        strategies = choices | {name: drawn(offer) for name, offer in offers.items()}
        return precondition(is_possible)(rule(**strategies)(run))

    return make_rule


class Machine(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.reached = Counter()  # rules, and the crossings that they note
        self.followers = []  # coroutines that note what the bot did by itself
        self.is_checking = True
        self.stack = ExitStack()
        self.driver = Driver(Path(self.stack.enter_context(TemporaryDirectory())))
        self.runner = self.stack.enter_context(asyncio.Runner())
        accounts = self.runner.run(self.driver.start())
        self.stack.callback(lambda: self.runner.run(self.driver.stop()))
        self.people = People(accounts)
        self.ledger = Ledger(self.people, ZoneInfo(CLUB_ZONE), self.driver.club.clock.now())

    def teardown(self):
        self.stack.close()

    @property
    def features(self):
        return self.driver.features

    def note(self, crossing, is_reached=True):
        self.reached[crossing] += bool(is_reached)

    async def take(self, action):
        await self.wait(STEP_SECONDS)
        if not (self.ledger.cup or self.ledger.tables):
            self.ledger.last_at_rest = self.ledger.now
        await action
        await self.check()

    async def check(self):
        await self.catch_up()
        if self.is_checking:
            await check_every_screen(self.driver, self.ledger)

    async def wait(self, seconds):
        await self.driver.club.wait(seconds)
        self.ledger.now = self.driver.club.clock.now()

    async def catch_up(self):
        await self.driver.club.settle()
        for follow in self.followers:
            await follow()
