"""Which message fills each slot. Ids are stored; what a message shows is not, so a restart draws it again."""

import logging
import sqlite3
from typing import Literal

from bot.delivery.calls import Posted
from bot.store import messages
from bot.store.database import Database
from bot.store.messages import Slot
from bot.support.concurrency import Recent

log = logging.getLogger(__name__)


class MessageIndex:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._known: Recent[Slot, Posted | Literal[False]] = Recent(6000)

    async def find(self, slot: Slot) -> Posted | None:
        if self._known.get(slot) is None:
            row = await messages.find(self._database, slot)
            if self._known.get(slot) is None:
                self._known.put(slot, _posted(slot, row) if row else False)
        return self._known.get(slot) or None

    def note(self, slot: Slot | None, posted: Posted) -> None:
        """Remember what a slot's message shows now."""
        if slot:
            self._known.put(slot, posted)

    async def save(self, slot: Slot, posted: Posted | None) -> None:
        """Remember that a slot has a new message, or none."""
        if posted is None and self._known.get(slot) is False:
            return
        self._known.put(slot, posted or False)
        try:
            async with self._database.transaction() as transaction:
                if posted:
                    await messages.save(transaction, slot, posted.id, posted.photo)
                else:
                    await messages.forget(transaction, slot)
        except sqlite3.Error as error:
            # Memory has it. At worst, a restart posts the screen afresh.
            log.warning("Could not store a message's id: %s", error)


def _posted(slot: Slot, row: sqlite3.Row) -> Posted:
    return Posted(chat=slot.chat, id=row["message_id"], photo=bool(row["photo"]), viewer=slot.viewer)
