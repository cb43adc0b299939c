"""Finding the open tables, and the one way to change them."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TypeAlias

from bot.core.core import Core
from bot.core.errors import GameGoneError
from bot.core.write_path import WritePath
from bot.features.archive.store import games
from bot.features.tables.commands.departures import Departures
from bot.features.tables.model import turns
from bot.features.tables.model.deal_sources import Script
from bot.features.tables.model.events import Event, TableOutcome
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turns import Moment
from bot.features.tables.store import rows
from bot.features.tables.store.storage import TableStorage
from engine.game import AnyGame

_CACHED = 128  # more than Telegram lets one bot keep busy in chats

Command: TypeAlias = Callable[[AnyTable, Moment], TableOutcome]


class OpenTables:
    def __init__(self, core: Core, engines: Mapping[str, AnyGame]) -> None:
        self.rng = core.rng
        self.departures = Departures(core.database)
        self._database = core.database
        self._settings = core.settings
        self._uptime = core.uptime
        self._storage = TableStorage(engines, core.clock, core.outbox)
        self._path: WritePath[AnyTable, Event] = WritePath(core.database, self._storage, _CACHED)
        self.create = self._path.create
        self.on_commit = self._path.on_commit
        self.with_commit = self._path.with_commit
        self.with_set_aside = self._path.with_set_aside

    def keep_in_memory(self, tables: int) -> None:
        """Make room in the cache for so many more: those that are open in the app."""
        self._path.cache_at_least(_CACHED + tables)

    def read_old_lessons_by(self, scripts: Mapping[str, Script]) -> None:
        """By game. A lesson that was stored without its script plays on with one of these."""
        self._storage.lesson_scripts.update(scripts)

    # Finding tables.

    async def get(self, table_id: int | None) -> AnyTable | None:
        return await self._path.get(table_id)

    async def require(self, table_id: int) -> AnyTable:
        if (table := await self.get(table_id)) is None:
            raise GameGoneError
        return table

    async def open_to(self, table_id: int, user: int | None) -> AnyTable:
        """Raises if the user is no longer in its group."""
        table = await self.require(table_id)
        await self.departures.require_in(table.venue.chat, user)
        return table

    async def all_at(self, chat: int, topic: int | None) -> list[AnyTable]:
        """The open tables of a chat's topic, the oldest first. A tournament's are left out."""
        return await self._get_all(await rows.open_at(self._database, chat, topic)) if chat else []

    async def rematch_of(self, game_id: int) -> AnyTable | None:
        return await self.get(await rows.rematch_of(self._database, game_id))

    async def of_user(self, user: int) -> list[AnyTable]:
        return await self._get_all(await rows.of_user(self._database, user))

    async def of_chat(self, chat: int) -> list[AnyTable]:
        return await self._get_all(await rows.of_chat(self._database, chat))

    async def _get_all(self, ids: Iterable[int]) -> list[AnyTable]:
        return [table for table_id in ids if (table := await self.get(table_id))]

    # Changing them.

    async def run(self, table_id: int, command: Command, *, by_person: bool = True) -> TableOutcome:
        """Only what a person does keeps a table from expiring."""

        def apply(table: AnyTable) -> TableOutcome:
            moment = self.moment()
            outcome = command(table, moment)
            if not outcome.events:
                return outcome
            table = replace(outcome.value, touched=moment.now) if by_person else outcome.value
            return outcome.then(turns.settle(table, moment))

        return await self._path.change(table_id, apply)

    async def run_for(self, user: int | None, table_id: int, command: Command) -> TableOutcome:
        """For a command that needs no turn, and so could come from someone who is out of the group."""
        await self.open_to(table_id, user)
        return await self.run(table_id, command)

    def moment(self) -> Moment:
        return Moment(self._uptime.now(), self.rng, self._settings.pace)

    async def remove(self, table: AnyTable) -> None:
        """What was played stays in the archive."""
        await self._path.remove(table.id, rows.remove if table.is_archived else games.discard)
