"""A person's one try at a day's deals. From the start it is a table like any other."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.accounts import Person
from bot.core.concurrency import Locks
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.errors import StaleButtonError
from bot.features.daily.commands.days import Days
from bot.features.daily.model.day import Day, day_of
from bot.features.daily.model.errands import OwnResult
from bot.features.daily.store import days, runs, subscribers
from bot.features.tables.commands.opening import NewTable
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.events import DealScored, Event, Finished, Opened
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import DailyVenue
from engine.errors import RuleError


@dataclass(frozen=True)
class Try:
    day: int
    table: AnyTable | None  # None once it is finished
    is_new: bool = False


class Tries:
    def __init__(self, core: Core, tables: Tables, calendar: Days) -> None:
        self._core = core
        self._database = core.database
        self._tables = tables
        self._days = calendar
        self._lock = Locks()
        tables.with_commit.add(self._follow_table)

    async def play(self, person: Person, game: str, begun: int | None = None) -> Try:
        """Start today's deals or go on with them. `begun` names a try's day, which may be over by now."""
        if game not in self._days.games:
            raise StaleButtonError
        if not person.reachable:
            raise RuleError("unblock-first")
        async with self._lock(person.id):
            day = await (self._days.require(begun) if begun else self._days.deal_today(game))
            if (run := await runs.of_user(self._database, day.id, person.id)) is None:
                if begun:
                    raise StaleButtonError
                return Try(day.id, await self._open(day, person), is_new=True)
        if run.is_finished:
            return Try(day.id, None)
        if (table := await self._tables.get(run.game_id)) is None or not table.is_open:
            raise RuleError("daily-closed" if day.is_closed else "daily-spent")
        return Try(day.id, (await self._tables.resume(table.id, person)).value)

    async def _open(self, day: Day, person: Person) -> AnyTable:
        if await runs.was_forgotten_in(self._database, day.id, person.id):
            raise RuleError("daily-spent")
        t = await self._core.accounts.words(person.id)
        new = NewTable(
            venue=DailyVenue(day.id),
            game=day.game,
            rules=day.rules,
            deal_source=day.cards,
            clock=0,
            host=person.id,
            players=[person, *[day.rivals] * (day.players - 1)],
            computer_names=t("computer-names").split(", "),
        )
        return await self._tables.lobby.open_and_start(new)

    async def _follow_table(
        self, transaction: Transaction, table: AnyTable, happened: Sequence[Event]
    ) -> None:
        if (day := day_of(table)) is None:
            return
        if Opened() in happened:
            await runs.add(transaction, day, user=table.host, game_id=table.id)
        is_scored = any(isinstance(event, DealScored) for event in happened)
        if not (is_scored and table.host and (run := await runs.of_user(transaction, day, table.host))):
            return
        await self._days.score(transaction, day, run.id, table.game, table.state)
        if Finished("finished") in happened:
            await runs.finish(transaction, run.id)
            if await days.has_levels(transaction, day):
                await self._core.outbox.add(transaction, OwnResult(chat=table.host, day=day))

    async def forget(self, user: int) -> None:
        async with self._lock(user), self._database.transaction() as transaction:
            await runs.forget(transaction, user)
            await subscribers.forget(transaction, user)
