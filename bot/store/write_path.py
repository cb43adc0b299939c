"""The one way that a table or a live sheet changes: lock, load, apply, commit, and only then tell anyone."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from typing import Generic, Protocol, TypeVar

from bot.clock import Clock
from bot.store import games
from bot.store.database import Database, Reader, Transaction
from bot.support.concurrency import Locks, Recent
from bot.support.errors import GameGoneError

log = logging.getLogger(__name__)

GameT = TypeVar("GameT")
EventT = TypeVar("EventT")
SavedEventT = TypeVar("SavedEventT", contravariant=True)


class DamagedError(Exception):
    """A stored game that cannot be read. Carries nothing of it, since it may hold hands."""


class Storage(Protocol[GameT, SavedEventT]):
    """How one kind of game lies in the database."""

    async def load(self, reader: Reader, game_id: int) -> GameT | None:
        """Raises `DamagedError`."""

    async def save(self, transaction: Transaction, game: GameT, events: Sequence[SavedEventT]) -> None:
        """Write the game and all that must follow from the events, which therefore follows exactly once."""

    async def set_aside(self, transaction: Transaction, game_id: int) -> None:
        """Take a damaged game out of play, and keep it for the host."""


class WritePath(Generic[GameT, EventT]):
    def __init__(
        self, database: Database, clock: Clock, storage: Storage[GameT, EventT], cached: int
    ) -> None:
        self.on_commit: list[Callable[[GameT, Sequence[EventT]], None]] = []
        self.on_damage: list[Callable[[int, int], None]] = []  # given the game's chat and topic
        self._database = database
        self._clock = clock
        self._storage = storage
        self._cache: Recent[int, GameT] = Recent(cached)
        self._lock = Locks()

    def cache_up_to(self, games: int) -> None:
        self._cache.size = games

    async def get(self, game_id: int | None) -> GameT | None:
        """The game as last committed."""
        if game_id is None:
            return None
        if game := self._cache.get(game_id):
            return game
        async with self._lock(game_id):
            return await self._load(game_id)

    async def create(self, make: Callable[[Transaction], Awaitable[tuple[GameT, Sequence[EventT]]]]) -> GameT:
        """`make` runs inside the transaction, so what it finds there still holds at the commit."""
        async with self._database.transaction() as transaction:
            game, events = await make(transaction)
            await self._storage.save(transaction, game, events)
        self._tell(game, events)
        return game

    async def change(
        self, game_id: int, command: Callable[[GameT], tuple[GameT, Sequence[EventT]]]
    ) -> tuple[GameT, Sequence[EventT]]:
        """A command that raises, or returns no event, changes nothing."""
        async with self._lock(game_id):
            if (before := await self._load(game_id)) is None:
                raise GameGoneError
            game, events = command(before)
            if not events:
                return before, events
            try:
                await self._database.write(lambda transaction: self._storage.save(transaction, game, events))
            except BaseException:
                self._cache.drop(game_id)  # only the database knows whether a failed commit took
                raise
            self._tell(self._cache.put(game_id, game), events)
            return game, events

    async def remove(self, game_id: int, delete: Callable[[Transaction, int], Awaitable[None]]) -> None:
        async with self._lock(game_id):
            async with self._database.transaction() as transaction:
                await delete(transaction, game_id)
            self._cache.drop(game_id)

    async def evict(self, game_id: int) -> None:
        """Call after changing a game's rows by other means."""
        async with self._lock(game_id):
            self._cache.drop(game_id)

    def _tell(self, game: GameT, events: Sequence[EventT]) -> None:
        for listener in self.on_commit:
            listener(game, events)

    async def _load(self, game_id: int) -> GameT | None:
        try:
            game = self._cache.get(game_id) or await self._storage.load(self._database, game_id)
        except DamagedError:
            await self._set_aside(game_id)
            return None
        return game and self._cache.put(game_id, game)

    async def _set_aside(self, game_id: int) -> None:
        async with self._database.transaction() as transaction:
            await self._storage.set_aside(transaction, game_id)
            chat, topic = await games.stop(transaction, game_id, self._clock.now())
        log.error("Game %s is damaged; it was stopped and set aside", game_id)
        for listener in self.on_damage:
            listener(chat, topic)
