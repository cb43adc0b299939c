"""The one write path: lock, load, change, commit, and only then tell anyone."""

import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import Random

from bot.clock import Clock
from bot.concurrency import Locks, Recent
from bot.metrics import MOVES
from bot.settings import Settings
from bot.stats import rating
from bot.store import games, people, ratings
from bot.store import tables as stored
from bot.store.database import Database, Transaction
from bot.store.games import Archived, Player
from bot.tables import lobby, timers, turns
from bot.tables.table import AnyTable, Table
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules

log = logging.getLogger(__name__)

MOST_TABLES_A_USER = 10


class Tables:
    def __init__(
        self, database: Database, settings: Settings, clock: Clock, uptime: float, rng: Random
    ) -> None:
        self.rng = rng
        self.on_change: list[Callable[[AnyTable | None, AnyTable], None]] = []
        self.on_damage: list[Callable[[int], object]] = []  # given the chat
        self._database = database
        self._settings = settings
        self._clock = clock
        self.downtime = clock.now() - uptime
        self._cache: Recent[int, AnyTable] = Recent(128)  # more than Telegram lets one bot keep busy
        self._lock = Locks()

    def now(self) -> float:
        """Uptime: seconds that pass only while the bot runs."""
        return self._clock.now() - self.downtime

    async def get(self, table_id: int | None) -> AnyTable | None:
        """The table as last committed. Not to be changed."""
        if table_id is None:
            return None
        if table := self._cache.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def at(self, chat: int, topic: int) -> AnyTable | None:
        return await self.get(await stored.open_at(self._database, chat, topic))

    async def of_user(self, user: int) -> list[AnyTable]:
        return [table for id_ in await stored.of_user(self._database, user) if (table := await self.get(id_))]

    async def of_chat(self, chat: int) -> list[AnyTable]:
        return [table for id_ in await stored.of_chat(self._database, chat) if (table := await self.get(id_))]

    async def rated(self, table: AnyTable) -> list[ratings.Rated]:
        """The ratings that a finished game changed."""
        return await ratings.after_game(self._database, table.id)

    async def has_room_for(self, user: int) -> bool:
        seated = [table for table in await self.of_user(user) if table.seat_of(user).away != "left"]
        return len(seated) < MOST_TABLES_A_USER

    async def open(
        self,
        place: tuple[int, int],
        game: AnyGame,
        rules: HouseRules,
        clock: int,
        host: int | None,
        seat_people: Callable[[AnyTable], None],
    ) -> None:
        """Open a lobby in a chat and topic."""
        async with self._lock(place):
            if await self.at(*place):
                raise RuleError("table-exists")
            if await stored.count_open(self._database) >= self._settings.max_tables:
                raise RuleError("bot-is-full")
            async with self._database.transaction() as transaction:
                table: AnyTable = Table(
                    id=await games.create(transaction, *place, game.name, live=False, now=self._clock.now()),
                    chat=place[0],
                    topic=place[1],
                    game_name=game.name,
                    rules=rules,
                    clock=clock,
                    host=host,
                    invite=secrets.token_hex(6),
                    touched=self.now(),
                )
                seat_people(table)
                await self._save(transaction, None, table)
            self._committed(None, table)

    @asynccontextmanager
    async def edit(self, table_id: int, *, by_person: bool = True) -> AsyncIterator[AnyTable]:
        """A copy of the table to change: on disk when the block ends, or dropped if anything raises."""
        async with self._lock(table_id):
            if (before := await self._load(table_id)) is None:
                raise RuleError("table-gone")
            table = before.copy()
            yield table
            if table == before:
                return
            if by_person or table.is_open != before.is_open:
                table.touched = self.now()
            turns.settle(table, self.now(), self._settings.pace, self.rng)
            try:
                async with self._database.transaction() as transaction:
                    await self._save(transaction, before, table)
            except BaseException:
                self._cache.drop(table_id)  # only the database knows whether a failed commit took
                raise
            self._committed(before, table)

    async def remove(self, table: AnyTable) -> None:
        """Drop a closed table. What was played stays in the archive."""
        async with self._lock(table.id), self._database.transaction() as transaction:
            await (stored.remove if table.state else games.discard)(transaction, table.id)
            self._cache.drop(table.id)

    async def _load(self, table_id: int) -> AnyTable | None:
        try:
            table = self._cache.get(table_id) or await stored.load(self._database, table_id)
        except stored.DamagedError:
            async with self._database.transaction() as transaction:
                chat = await stored.set_aside(transaction, table_id, self._clock.now())
            log.error("Table %s is damaged; it was moved to damaged_tables", table_id)
            for listener in self.on_damage:
                listener(chat)
            return None
        return table and self._cache.put(table_id, table)

    async def _save(self, transaction: Transaction, before: AnyTable | None, table: AnyTable) -> None:
        await stored.save(transaction, table, timers.deadline(table))
        if before is None or _players(before) != _players(table):
            await games.save_players(transaction, table.id, _players(table))
        if before is None:
            return
        started = before.state is None and table.state is not None
        if started or (before.rules, before.clock) != (table.rules, table.clock):
            rules = lobby.without_pair_stakes(table.rules).as_dict()
            await people.remember_rules(transaction, table.chat, table.game_name, rules, table.clock)
        if table.state is None:
            return
        deals = len(table.sheet.rows)
        if scored := deals != len(before.sheet.rows):
            await games.save_deal(transaction, table.id, table.game, deals, table.game.written(table.state))
        if started or scored or table.is_open != before.is_open:
            now = self._clock.now()
            await games.save(transaction, archived(table, now), now)
        if before.is_open and table.status == "finished":
            await rating.rate(transaction, table)

    def _committed(self, before: AnyTable | None, table: AnyTable) -> None:
        self._cache.put(table.id, table)
        if before and before.state is not table.state and any(seat.turn for seat in before.seats):
            MOVES.inc()
        for listener in self.on_change:
            listener(before, table)


def _players(table: AnyTable) -> tuple[Player, ...]:
    return tuple(Player(seat.name, seat.user, seat.level, seat.away is not None) for seat in table.seats)


def archived(table: AnyTable, now: float | None = None) -> Archived:
    """The table as the archive keeps it."""
    return Archived(
        *(table.id, table.chat, table.topic, table.game),
        live=False,
        status="playing" if table.is_open else "finished" if table.status == "finished" else "stopped",
        rules=table.rules,
        players=_players(table),
        sheet=table.sheet,
        ended_at=None if table.is_open else now,
    )
