"""A day's life: dealt when its first player starts, played by each level, and closed after midnight."""

import hmac
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import Any

from bot.core.concurrency import Locks
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.events import Listeners
from bot.core.outbox import Notice
from bot.features.daily.commands.answers import Answers
from bot.features.daily.model import day as calendar
from bot.features.daily.model.day import GRACE_MINUTES, ONE_DAY, Day
from bot.features.daily.model.errands import GroupResults, OwnResult, PlayLevels
from bot.features.daily.model.plan import PLAYER, DailyPlan
from bot.features.daily.model.scoring import Score
from bot.features.daily.store import days, runs, subscribers
from bot.features.people.model.zones import local
from bot.features.tables.commands.tables import Tables
from engine.game import LEVELS, AnyGame, Level, OpaqueGame


class Days:
    """As an agenda of the deadline loop, it has the days that are open."""

    noun = "day"

    def __init__(
        self,
        core: Core,
        tables: Tables,
        answers: Answers,
        engines: Mapping[str, AnyGame],
        plans: Mapping[str, DailyPlan],
    ) -> None:
        self.games = {name: engines[name] for name in plans}  # those that have a day's deals
        self.plans = plans
        self.on_changed: Listeners[[]] = Listeners()  # the levels have played a day, or one has closed
        self._core = core
        self._database = core.database
        self._zone = core.settings.time_zone
        self._tables = tables
        self._answers = answers
        self._lock = Locks()
        self._watch = core.deadlines.watch(self, core.clock)
        core.outbox.handle(PlayLevels, lambda errand: self._play_levels(errand.day))
        core.restoring.on_restored.add(self._after_restore)

    async def today(self) -> date:
        now = self._core.clock.now()
        dealt = await days.dealt_since(self._database, local(now, self._zone).date())
        return calendar.today(now, self._zone, dealt)

    def seconds_left(self, day: date) -> float:
        return calendar.ends_at(day, self._zone) - self._core.clock.now()

    async def require(self, day_id: int) -> Day:
        if (day := await days.get(self._database, day_id, self.games)) is None:
            raise StaleButtonError
        return day

    async def on(self, day: date) -> dict[str, Day]:
        """By game: those that somebody has started."""
        return await days.on(self._database, day, self.games)

    async def deal_today(self, name: str) -> Day:
        today, game, plan = await self.today(), self.games[name], self.plans[name]
        if day := (await self.on(today)).get(name):
            return day
        token = self._core.settings.bot_token.get_secret_value()
        key = hmac.digest(await days.secret(self._database), token.encode(), "sha256")
        rules = plan.rules_of(game)
        cards = calendar.shuffled(key, today, name, game.deck(rules), plan.deals_of(game))
        async with self._database.transaction() as transaction:
            if day_id := await days.add(transaction, today, name, plan, rules, cards):
                await self._core.outbox.add(transaction, PlayLevels(day=day_id))
        self._watch.expect()
        return (await self.on(today))[name]

    async def _after_restore(self, _: int) -> None:
        """Cards that were dealt after the copy have been seen, and the copy does not know by whom."""
        async with self._database.transaction() as transaction:
            await days.change_secret(transaction)

    async def score(
        self, transaction: Transaction, day: int, run: int, game: OpaqueGame, state: object
    ) -> None:
        """The deal that has just been finished."""
        rows = game.sheet(state).rows
        points = rows[-1].points[PLAYER]
        await runs.add_score(
            transaction, run, len(rows), Score(points, self.plans[game.name].how(rows[-1], PLAYER))
        )
        await days.offer_line(transaction, day, len(rows), points, game, game.written(state))

    # The three levels.

    async def _play_levels(self, day_id: int) -> None:
        """Whoever has finished before them gets their result now."""
        async with self._lock(day_id):
            if (day := await self.require(day_id)).has_levels:
                return
            played = {level: await self._play(day, level) for level in LEVELS}
            async with self._database.transaction() as transaction:
                for level, states in played.items():
                    run = await runs.add(transaction, day.id, level=level)
                    for state in states:
                        await self.score(transaction, day.id, run, day.game, state)
                    await runs.finish(transaction, run)
                await days.note_levels(transaction, day.id)
                for waiting in (await runs.field(transaction, day.id)).runs:
                    if waiting.user and waiting.is_finished:
                        await self._core.outbox.add(transaction, OwnResult(chat=waiting.user, day=day.id))
        self.on_changed.tell()

    async def _play(self, day: Day, level: Level) -> list[Any]:
        """The state after each deal."""
        game, states = day.game, []
        state = game.start(day.rules, day.players, day.cards.first_dealer(day.players))
        for deal in range(day.cards.length):
            state = game.deal(state, day.cards.deck(deal))
            while acting := game.to_act(state):
                seat = min(acting)
                view, mover = game.seat_view(state, seat), level if seat == PLAYER else day.rivals
                state = game.apply(state, seat, await self._answers.move(day.id, game, view, mover, -day.id))
            states.append(state)
        return states

    # Closing.

    async def soonest(self, count: int) -> dict[int, float]:
        still_open = await days.still_open(self._database)
        return {day_id: calendar.closes_at(day, self._zone) for day_id, day in still_open.items()}

    async def attend(self, day_id: int) -> None:
        await self._play_levels(day_id)
        if (day := await self.require(day_id)).is_closed:
            return
        cut_short = await self._call_off_tables(day)
        # After days down, a group gets the last day's message or none.
        is_news = day.date + ONE_DAY >= await self.today()
        async with self._database.transaction() as transaction:
            await runs.close(transaction, day.id, (await runs.field(transaction, day.id)).percents)
            await days.close(transaction, day.id)
            for user in cut_short:
                await self._core.outbox.add(transaction, Notice(chat=user, text_key="daily-ran-out"))
            if is_news and day.date not in (await days.still_open(transaction)).values():
                for chat, topic in (await subscribers.groups(transaction)).items():
                    await self._core.outbox.add(
                        transaction, GroupResults(chat=chat, topic=topic, date=day.date)
                    )
        self.on_changed.tell()

    async def _call_off_tables(self, day: Day) -> list[int]:
        """Returns those who were still playing. The rest gave up long ago, and need no message at night."""
        playing, since = [], self._core.uptime.now() - 60 * GRACE_MINUTES
        for run in (await runs.field(self._database, day.id)).runs:
            if not run.is_finished and (table := await self._tables.get(run.game_id)):
                with suppress(GameGoneError):
                    if (await self._tables.call_off(table.id)).events and table.touched > since:
                        playing += table.players
        return playing
