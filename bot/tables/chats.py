"""What becomes of tables when something happens to a chat."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.concurrency import Locks, Recent
from bot.delivery.queue import Urgency
from bot.store import people
from bot.store.database import Database
from bot.store.people import People, is_private
from bot.tables import presence
from bot.tables.stage import Stage
from bot.tables.table import AnyTable
from bot.tables.tables import Tables
from engine.errors import RuleError


class Chats:
    def __init__(self, database: Database, people: People, tables: Tables, stage: Stage) -> None:
        self.on_move: list[Callable[[int], Awaitable[None]]] = []  # given the new id
        self._database = database
        self._people = people
        self._tables = tables
        self._stage = stage
        self._lock = Locks()
        self._left_behind: Recent[int, bool] = Recent(1000)

    def has_moved(self, chat: int) -> bool:
        """Whether this is the old id of a group just upgraded. Updates from it may still come."""
        return bool(self._left_behind.get(chat))

    async def moved(self, old: int, new: int) -> None:
        """A group became a supergroup. Telegram says so several times, in any order."""
        async with self._lock(old):
            async with self._database.transaction() as transaction:
                await people.move_chat(transaction, old, new)
            self._left_behind.put(old, True)
            self._people.evict(old)
            self._people.evict(new)
            for found in await self._tables.of_chat(old):
                if found.is_open and (rival := await self._tables.at(new, found.topic)):
                    async with self._tables.edit((found if rival.state else rival).id) as table:
                        table.status = "stopped"
                async with self._tables.edit(found.id, by_person=False) as table:
                    table.chat = new
            for listener in self.on_move:
                await listener(new)

    async def lost(self, chat: int) -> None:
        """The bot cannot write there. A group's game goes on in the panels; a user's seats are given up."""
        if is_private(chat):
            await self._give_up(chat, await self._tables.of_user(chat))
            await self._people.update(chat, reachable=False)

    async def regained(self, chat: int) -> None:
        """The bot was added again, or a topic reopened."""
        for table in await self._tables.of_chat(chat):
            self._stage.redraw_shared(table, Urgency.NOW)

    async def member_left(self, chat: int, user: int) -> None:
        await self._give_up(user, [table for table in await self._tables.of_user(user) if table.chat == chat])

    async def _give_up(self, user: int, tables: list[AnyTable]) -> None:
        for found in tables:
            with suppress(RuleError):
                async with self._tables.edit(found.id) as table:
                    presence.leave(table, user)
