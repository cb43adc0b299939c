"""Keeps those who left a group, or were removed from it, away from its games until they are back in it.

Only someone who was seen to go is doubted, since a friend who came by a table's link was never a member.
"""

from collections.abc import Awaitable, Callable

from bot.core.database import Database
from bot.core.events import Listeners, Steps
from bot.features.tables.store import departures as rows
from engine.errors import RuleError


class Departures:
    def __init__(self, database: Database) -> None:
        self.on_left: Listeners[[int, int]] = Listeners()  # the group and the user
        self.witnesses: list[Callable[[int, int], Awaitable[bool]]] = []  # each may say that someone is back
        self.bars: Steps[[int, int]] = Steps()  # each may refuse a group's games to a user for its own reason
        self._database = database

    async def note(self, group: int, user: int) -> None:
        async with self._database.transaction() as transaction:
            await rows.add(transaction, group, user)
        self.on_left.tell(group, user)

    async def require_in(self, group: int, user: int | None) -> None:
        """Call it outside any transaction: it may ask Telegram."""
        if user is None:
            return
        await self.bars.run(group, user)
        if not await rows.has(self._database.lookup, group, user):
            return
        if not any([await is_back(group, user) for is_back in self.witnesses]):
            raise RuleError("not-in-group")
        async with self._database.transaction() as transaction:
            await rows.remove(transaction, user, group)

    async def move_group(self, old: int, new: int) -> None:
        async with self._database.transaction() as transaction:
            await rows.move_group(transaction, old, new)

    async def forget(self, user: int) -> None:
        async with self._database.transaction() as transaction:
            await rows.remove(transaction, user)
