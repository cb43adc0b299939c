"""When an update may be confirmed: once it is handled or, if that takes a while, stored."""

import asyncio
import itertools
import logging
import sqlite3
from collections.abc import Container, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from bot.core.concurrency import Tasks
from bot.core.database import Database
from bot.telegram.intake.router import UpdateRouter
from bot.telegram.store import inbox as rows

log = logging.getLogger(__name__)

_PATIENCE_SECONDS = 0.3  # nearly every update is handled sooner, and so is never written
_MOST_STORED = 2000  # each waits in memory too; past this, Telegram keeps them


@dataclass(eq=False, slots=True)
class Receipt:
    """One update, from its arrival until it is handled."""

    number: int
    update: dict[str, Any]
    handling: asyncio.Task[None]
    is_stored: bool = False

    @property
    def is_handled(self) -> bool:
        return self.handling.done() and not self.handling.cancelled()

    @property
    def is_safe(self) -> bool:
        return self.is_handled or self.is_stored


def is_update(raw: Any) -> bool:
    return isinstance(raw, dict) and isinstance(raw.get("update_id"), int)


class Inbox:
    def __init__(self, database: Database, router: UpdateRouter, taps_never_stored: Container[str]) -> None:
        self._taps_never_stored = taps_never_stored
        self._database = database
        self._router = router
        self._numbers = itertools.count(1)
        self._unhandled: dict[int, Receipt] = {}  # by update id
        self._stored: set[Receipt] = set()
        self._tasks = Tasks()

    @property
    def is_still(self) -> bool:
        return not self._unhandled and not self._tasks

    async def resume(self) -> None:
        """Take up what the last run left, ahead of anything new."""
        stored = await rows.every(self._database)
        self._numbers = itertools.count(max(stored, default=0) + 1)
        for number, update in stored.items():
            receipt = self._start(number, update, has_waited=True)
            receipt.is_stored = True
            self._stored.add(receipt)

    def take(self, update: dict[str, Any], *, has_waited: bool = False) -> Receipt:
        """An update that comes again while it is being handled gets the same receipt."""
        known = self._unhandled.get(update["update_id"])
        return known or self._start(next(self._numbers), update, has_waited=has_waited)

    async def secure(self, receipts: Sequence[Receipt]) -> None:
        """Return when each is safe to confirm, or has been cut short by a stop."""
        if not self._tasks and any(each.is_handled for each in self._stored):
            self._tasks.spawn(self._write(()))  # the database refused to remove them
        while waiting := [each.handling for each in receipts if not (each.is_stored or each.handling.done())]:
            _, slow = await asyncio.wait(waiting, timeout=_PATIENCE_SECONDS)
            if slow and len(self._stored) < _MOST_STORED:
                await asyncio.shield(self._tasks.spawn(self._write(receipts)))

    async def finish(self, patience: float) -> None:
        """Handle what there is time for, and store the rest for the next start."""
        await self._router.finish(patience)
        await self._tasks.finish(patience)
        if self._unhandled or self._stored:
            await self._write(list(self._unhandled.values()))

    def _start(self, number: int, update: dict[str, Any], *, has_waited: bool) -> Receipt:
        receipt = Receipt(number, update, self._router.take(update, has_waited=has_waited))
        self._unhandled[update["update_id"]] = receipt
        receipt.handling.add_done_callback(partial(self._ended, receipt))
        return receipt

    def _ended(self, receipt: Receipt, _: asyncio.Task[None]) -> None:
        if receipt.is_handled:
            self._unhandled.pop(receipt.update["update_id"], None)
            if receipt in self._stored:
                self._tasks.spawn(self._write(()))

    async def _write(self, receipts: Sequence[Receipt]) -> None:
        """Store those that are not safe yet, and remove all that have been handled since they were stored."""
        try:
            async with self._database.transaction() as transaction:
                new = [each for each in receipts if not each.is_safe and self._may_store(each.update)]
                self._stored.update(new)
                await rows.save(transaction, {each.number: each.update for each in new})
                if handled := [each for each in self._stored if each.is_handled]:
                    await rows.remove(transaction, [each.number for each in handled])
        except sqlite3.Error as error:
            log.warning("Could not store the updates that are waiting: %s", error)
            return
        self._stored.difference_update(handled)
        for receipt in new:
            receipt.is_stored = True

    def _may_store(self, update: dict[str, Any]) -> bool:
        tap = update.get("callback_query")
        return not (isinstance(tap, dict) and str(tap.get("data")) in self._taps_never_stored)
