"""What must follow from a change is stored in the same commit, and tried until it is done."""

import json
import logging
import math
import sqlite3
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, ClassVar, TypeAlias, TypeVar

from pydantic import ValidationError

from bot.core.clock import Clock
from bot.core.codec import codec
from bot.core.concurrency import Tasks
from bot.core.database import Database, Transaction
from bot.core.deadlines import Deadlines

log = logging.getLogger(__name__)

_FIRST_REST_SECONDS = 5  # it doubles with each failure
_LONGEST_REST_SECONDS = 3600


@dataclass(frozen=True, kw_only=True)
class Errand:
    """One row of the outbox. It may be run twice, after a kill. It holds ids, never a name or a card."""

    kind: ClassVar[str]  # stored, so a released one never changes
    given_up_after: ClassVar[float] = math.inf  # seconds

    chat: int  # the errand follows a group that is upgraded, and goes with a user who is forgotten


@dataclass(frozen=True, kw_only=True)
class Announcement(Errand):
    """A message that must reach the chat. Telegram may go on refusing it, so it does not wait for ever."""

    given_up_after: ClassVar[float] = 3 * 86_400

    topic: int = 0
    reply_to: int | None = None


@dataclass(frozen=True, kw_only=True)
class Notice(Announcement):
    """An announcement that is one fixed text."""

    kind: ClassVar[str] = "notice"

    text_key: str


ErrandT = TypeVar("ErrandT", bound=Errand)
Report: TypeAlias = Callable[[bool], None]  # told whether the errand was done


class Outbox:
    noun = "errand"

    def __init__(self, database: Database, clock: Clock, deadlines: Deadlines) -> None:
        self.bars: list[Callable[[Errand], Awaitable[bool]]] = []  # each may say that one is to be dropped
        self._database = database
        self._clock = clock
        self._deadlines = deadlines
        self._kinds: dict[str, tuple[type[Errand], Callable[[Any, Report], Awaitable[None]]]] = {}
        self._under_way: set[int] = set()
        self._tasks = Tasks()
        self._watch = deadlines.watch(self, clock)

    async def add(self, transaction: Transaction, errand: Errand, not_before: float = 0) -> None:
        body = codec(type(errand)).dump_json(errand).decode()
        await transaction.run(
            "INSERT INTO outbox (kind, chat, body, added_at, due) VALUES (:kind, :chat, :body, :now, :due)",
            kind=errand.kind,
            chat=errand.chat,
            body=body,
            now=self._clock.now(),
            due=not_before,
        )
        transaction.after_commit(self._watch.expect)

    async def count(self, transaction: Transaction, kind: type[Errand], chat: int) -> int:
        """How many such are not done yet."""
        sql = "SELECT count(*) FROM outbox WHERE kind = :kind AND chat = :chat"
        return int(await transaction.value(sql, kind=kind.kind, chat=chat))

    def handle(self, kind: type[ErrandT], work: Callable[[ErrandT], Awaitable[object]]) -> None:
        """The errand is done when `work` returns. If it raises, it is tried again later."""

        async def start(errand: ErrandT, report: Report) -> None:
            await work(errand)
            report(True)

        self.hand_on(kind, start)

    def hand_on(self, kind: type[ErrandT], start: Callable[[ErrandT, Report], Awaitable[None]]) -> None:
        """For work that waits in another queue: `start` returns at once, and the report comes later."""
        self._kinds[kind.kind] = kind, start

    @property
    def is_still(self) -> bool:
        return not self._tasks

    async def finish(self, patience: float) -> None:
        await self._tasks.finish(patience)

    # As an agenda of the deadline loop.

    async def soonest(self, count: int) -> dict[int, float]:
        rows = await self._database.all(
            "SELECT id, due FROM outbox WHERE id NOT IN (SELECT value FROM json_each(:under_way)) "
            "ORDER BY due, id LIMIT :count",
            under_way=json.dumps(list(self._under_way)),
            count=count,
        )
        return {row["id"]: row["due"] for row in rows}

    async def attend(self, errand_id: int) -> None:
        sql = "SELECT kind, chat, CAST(body AS BLOB) body, added_at, failures FROM outbox WHERE id = :id"
        if errand_id in self._under_way or (row := await self._database.one(sql, id=errand_id)) is None:
            return
        try:
            kind, start = self._kinds[row["kind"]]
            errand = replace(codec(kind).validate_json(row["body"]), chat=row["chat"])
        except (KeyError, ValidationError):
            await self._put_off(errand_id, math.inf)
            log.error("Errand %s cannot be read, and was set aside", errand_id)
            return
        if self._clock.now() > row["added_at"] + kind.given_up_after:
            await self._remove(errand_id)
            log.warning("Chat %s: gave up on an errand (%s)", errand.chat, kind.kind)
            return
        report = partial(self._report, errand_id, row["failures"])
        self._under_way.add(errand_id)
        try:
            if any([await is_barred(errand) for is_barred in self.bars]):
                report(True)
            else:
                await start(errand, report)
        except sqlite3.OperationalError as error:
            log.error("The database refused a change for errand %s (%s): %s", errand_id, kind.kind, error)
            report(False)
        except Exception:
            log.exception("Could not run errand %s (%s)", errand_id, kind.kind)
            report(False)

    def _report(self, errand_id: int, failures: int, is_done: bool) -> None:
        self._tasks.spawn(self._record(errand_id, failures, is_done))

    async def _record(self, errand_id: int, failures: int, is_done: bool) -> None:
        rest = min(_FIRST_REST_SECONDS * 2 ** min(failures, 20), _LONGEST_REST_SECONDS)
        try:
            await (self._remove(errand_id) if is_done else self._put_off(errand_id, self._clock.now() + rest))
        except sqlite3.Error as error:
            # Running the whole errand again would repeat its message for as long as the disk is full.
            log.warning("Could not note how errand %s went: %s", errand_id, error)
            self._deadlines.after(_FIRST_REST_SECONDS, partial(self._record, errand_id, failures, is_done))
        else:
            self._under_way.discard(errand_id)
            self._watch.expect()

    async def _remove(self, errand_id: int) -> None:
        async with self._database.transaction() as transaction:
            await transaction.run("DELETE FROM outbox WHERE id = :id", id=errand_id)

    async def _put_off(self, errand_id: int, until: float) -> None:
        async with self._database.transaction() as transaction:
            sql = "UPDATE outbox SET due = :until, failures = failures + 1 WHERE id = :id"
            await transaction.run(sql, id=errand_id, until=until)
