"""The one way that a table, sheet, tournament or season changes: lock, load, apply, commit, then tell."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Generic, Protocol, TypeVar

from cachetools import LRUCache

from bot.core.concurrency import Locks
from bot.core.database import Database, Reader, Transaction
from bot.core.errors import GameGoneError
from bot.core.events import Listeners, Steps
from bot.core.outcome import Outcome

log = logging.getLogger(__name__)

ValueT = TypeVar("ValueT")
EventT = TypeVar("EventT")
SavedEventT = TypeVar("SavedEventT", contravariant=True)


class DamagedError(Exception):
    """A stored row that cannot be read. Carries nothing of it, since it may hold hands."""


class Storage(Protocol[ValueT, SavedEventT]):
    """How one kind of value lies in the database."""

    noun: str  # what the log calls one

    async def load(self, reader: Reader, row_id: int, /) -> ValueT | None:
        """Raises `DamagedError`."""

    async def save(self, transaction: Transaction, value: ValueT, events: Sequence[SavedEventT], /) -> None:
        """Write the value and all that must follow from the events, which therefore follows exactly once."""

    async def set_aside(self, transaction: Transaction, row_id: int, /) -> None:
        """Take a damaged row out of play, and keep it for the host."""


class WritePath(Generic[ValueT, EventT]):
    def __init__(self, database: Database, storage: Storage[ValueT, EventT], cached: int) -> None:
        # These two run inside the transaction, so a feature above can store what must follow with its cause.
        self.with_commit: Steps[[Transaction, ValueT, Sequence[EventT]]] = Steps()
        self.with_set_aside: Steps[[Transaction, int]] = Steps()
        self.on_commit: Listeners[[ValueT, Sequence[EventT]]] = Listeners()
        self._database = database
        self._storage = storage
        self._cache: LRUCache[int, ValueT] = LRUCache(cached)
        self._lock = Locks()

    def cache_at_least(self, count: int) -> None:
        if count > self._cache.maxsize:
            smaller, self._cache = self._cache, LRUCache(2 * count)
            self._cache.update(smaller)

    async def get(self, row_id: int | None) -> ValueT | None:
        """The value as last committed."""
        if row_id is None:
            return None
        if (value := self._cache.get(row_id)) is not None:
            return value
        async with self._lock(row_id):
            return await self._load(row_id)

    async def create(self, make: Callable[[Transaction], Awaitable[Outcome[ValueT, EventT]]]) -> ValueT:
        """`make` runs inside the transaction, so what it finds there still holds at the commit."""
        async with self._database.transaction() as transaction:
            outcome = await make(transaction)
            await self._save(outcome, transaction)
        self.on_commit.tell(outcome.value, outcome.events)
        return outcome.value

    async def change(
        self, row_id: int, command: Callable[[ValueT], Outcome[ValueT, EventT]]
    ) -> Outcome[ValueT, EventT]:
        """A command that raises, or returns no event, changes nothing."""
        async with self._lock(row_id):
            if (before := await self._load(row_id)) is None:
                raise GameGoneError
            outcome = command(before)
            if not outcome.events:
                return Outcome(before)
            try:
                await self._database.write(partial(self._save, outcome))
            except BaseException:
                self._cache.pop(row_id, None)  # only the database knows whether a failed commit took
                raise
            self._cache[row_id] = outcome.value
            self.on_commit.tell(outcome.value, outcome.events)
            return outcome

    async def remove(self, row_id: int, delete: Callable[[Transaction, int], Awaitable[None]]) -> None:
        async with self._lock(row_id):
            async with self._database.transaction() as transaction:
                await delete(transaction, row_id)
            self._cache.pop(row_id, None)

    async def evict(self, row_id: int) -> None:
        """Call after changing a value's rows by other means."""
        async with self._lock(row_id):
            self._cache.pop(row_id, None)

    async def _save(self, outcome: Outcome[ValueT, EventT], transaction: Transaction) -> None:
        await self._storage.save(transaction, outcome.value, outcome.events)
        await self.with_commit.run(transaction, outcome.value, outcome.events)

    async def _load(self, row_id: int) -> ValueT | None:
        if (value := self._cache.get(row_id)) is not None:
            return value
        try:
            value = await self._storage.load(self._database, row_id)
        except DamagedError:
            await self._set_aside(row_id)
            return None
        if value is not None:
            self._cache[row_id] = value
        return value

    async def _set_aside(self, row_id: int) -> None:
        async with self._database.transaction() as transaction:
            await self._storage.set_aside(transaction, row_id)
            await self.with_set_aside.run(transaction, row_id)
        log.error("%s %s is damaged; it was stopped and set aside", self._storage.noun, row_id)
        self._database.on_damaged.tell(row_id)
