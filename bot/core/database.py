"""Reads, transactions and shared commits on the open SQLite file."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from sqlite3 import Row
from typing import Any, TypeAlias

import aiosqlite

from bot.core.concurrency import Tasks
from bot.core.events import Listeners

BUSY_SECONDS = 2  # how long a move waits for another program's lock before it is refused
# After a commit that a crowd shared, the next waits for more writes. That saves a fifth of each move.
_CROWD = 3
_GATHERING_SECONDS = 0.025


class Reader:
    """Parameters and columns go by name, so nothing depends on the order of either."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def all(self, sql: str, /, **parameters: object) -> list[Row]:
        return list(await self._connection.execute_fetchall(sql, parameters))

    async def one(self, sql: str, /, **parameters: object) -> Row | None:
        return next(iter(await self.all(sql, **parameters)), None)

    async def column(self, sql: str, /, **parameters: object) -> list[Any]:
        return [value for (value,) in await self.all(sql, **parameters)]

    async def value(self, sql: str, /, **parameters: object) -> Any:
        """The only column of the first row, or None."""
        return next(iter(await self.column(sql, **parameters)), None)


class Transaction(Reader):
    """Reads through it see what it has written."""

    def __init__(self, connection: aiosqlite.Connection, after_commit: list[Callable[[], None]]) -> None:
        super().__init__(connection)
        self._after_commit = after_commit

    def after_commit(self, wake: Callable[[], None]) -> None:
        """Wake whoever waits for these rows. It may be called for a write that was undone, too."""
        self._after_commit.append(wake)

    async def run(self, sql: str, /, **parameters: object) -> None:
        await self.all(sql, **parameters)

    async def many(self, sql: str, rows: Sequence[Mapping[str, object]]) -> None:
        await self._connection.executemany(sql, rows)

    async def put(self, table: str, *rows: Mapping[str, object]) -> None:
        """Write whole rows, over any with the same keys. Not for a table that others refer to."""
        if rows:
            columns, values = ", ".join(rows[0]), ", ".join(f":{column}" for column in rows[0])
            await self.many(f"REPLACE INTO {table} ({columns}) VALUES ({values})", rows)


_Write: TypeAlias = Callable[[Transaction], Awaitable[None]]


@dataclass
class _Batch:
    writes: list[_Write] = field(default_factory=list)
    failures: list[BaseException | None] = field(default_factory=list)  # by write, once the commit has ended
    ended: asyncio.Event = field(default_factory=asyncio.Event)


class _BriefReader(Reader):
    """Runs its statements on the event loop, since they take less time than a trip to a thread."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self._direct = connection

    async def all(self, sql: str, /, **parameters: object) -> list[Row]:
        return self._direct.execute(sql, parameters).fetchall()


class _BriefTransaction(_BriefReader, Transaction):
    def __init__(self, connection: sqlite3.Connection, after_commit: list[Callable[[], None]]) -> None:
        super().__init__(connection)
        self._after_commit = after_commit

    async def many(self, sql: str, rows: Sequence[Mapping[str, object]]) -> None:
        self._direct.executemany(sql, rows)

    def begin_at_once(self) -> bool:
        """False if another program holds the lock. Waiting for it would stall the event loop."""
        self._direct.execute("PRAGMA busy_timeout = 0")
        with suppress(sqlite3.OperationalError):
            self._direct.execute("BEGIN IMMEDIATE")
        self._direct.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
        return self._direct.in_transaction

    async def attempt(self, write: _Write) -> Exception | None:
        """A write that fails is undone alone, so that one game's fault spoils no other's move."""
        self._direct.execute("SAVEPOINT one")
        try:
            await write(self)
        except Exception as error:
            if not self._direct.in_transaction:  # SQLite has undone them all, as it may on a full disk
                raise
            self._direct.execute("ROLLBACK TO one")
            return error
        self._direct.execute("RELEASE one")
        return None


class Database(Reader):
    """Reads go through a connection of their own, so they never see half a move or wait for a commit."""

    def __init__(
        self,
        reader: aiosqlite.Connection,
        writer: aiosqlite.Connection,
        unsynced: aiosqlite.Connection,
        direct: sqlite3.Connection,
        lookups: sqlite3.Connection,
    ) -> None:
        """`direct` is the connection under `writer`."""
        super().__init__(reader)
        self.lookup: Reader = _BriefReader(lookups)  # for a row found by its key, on the way of every move
        self.on_damaged: Listeners[[int]] = Listeners()  # told the id of a row that was set aside
        self._writer = writer
        self._unsynced = unsynced
        self._writing = asyncio.Lock()
        self._lockouts = 0
        self._after_commit: list[Callable[[], None]] = []
        self._brief = _BriefTransaction(direct, self._after_commit)
        self._next_batch = _Batch()
        self._gathers_until = 0.0
        self._commits = Tasks()
        self._last_write = time.monotonic()

    @property
    def idle_seconds(self) -> float:
        """Since the last `write`, which is how every game is saved."""
        return time.monotonic() - self._last_write

    async def write(self, write: _Write) -> None:
        """A brief write, which shares its commit and the wait for the disk with others that are waiting."""
        batch, self._last_write = self._next_batch, time.monotonic()
        if not batch.writes:
            self._commits.spawn(self._commit(batch))
        place = len(batch.writes)
        batch.writes.append(write)
        try:
            await batch.ended.wait()
        except asyncio.CancelledError:
            await batch.ended.wait()  # the caller holds its lock until the commit has succeeded or failed
            raise
        if failure := batch.failures[place]:
            raise failure

    async def _commit(self, batch: _Batch) -> None:
        try:
            if (wait := self._gathers_until - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            async with self.transaction() as transaction:
                if not self._brief.begin_at_once():
                    await transaction.run("BEGIN IMMEDIATE")
                self._next_batch = _Batch()
                if len(batch.writes) >= _CROWD:
                    self._gathers_until = time.monotonic() + _GATHERING_SECONDS
                batch.failures = [await self._brief.attempt(write) for write in batch.writes]
        except BaseException as error:
            batch.failures = [error] * len(batch.writes)
        if self._next_batch is batch:
            self._next_batch = _Batch()
        batch.ended.set()

    @asynccontextmanager
    async def transaction(self, *, synced: bool = True) -> AsyncIterator[Transaction]:
        """Unsynced, it survives a kill at once, and a power cut only after the next synced one."""
        writer, lockouts = self._writer if synced else self._unsynced, self._lockouts
        # Held throughout: on a shared connection, one task's commit would save another's half-made move.
        async with self._writing:
            if self._lockouts != lockouts:
                # The one ahead has just timed out on a lock. If each waited afresh, refusals would be late.
                raise sqlite3.OperationalError("database is locked")
            try:
                yield Transaction(writer, self._after_commit)
                await writer.commit()
            except BaseException as error:
                self._lockouts += getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
                await writer.rollback()
                raise
            while self._after_commit:
                self._after_commit.pop()()

    async def size(self) -> int:
        return int(await self.value("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"))

    async def rewrite(self) -> bool:
        """Write the file anew and empty its log, while every change waits. False if a reader kept the log.

        SQLite zeroes a row that is deleted, but not the copies that it left on moving between pages.
        """
        async with self.transaction() as transaction:
            await transaction.run("VACUUM")
            is_held, *_ = (await transaction.all("PRAGMA wal_checkpoint(TRUNCATE)"))[0]
        return not is_held
