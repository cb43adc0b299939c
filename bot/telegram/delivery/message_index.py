"""Which message fills each slot, and what it shows.

A stored fingerprint is either true or absent: it is removed before an edit, and stored again once the message
has stopped changing. After a start, a message whose fingerprint matches its screen is not edited.
"""

import logging
import math
import sqlite3
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from typing import Literal

from cachetools import LRUCache

from bot.core.clock import Clock
from bot.core.database import Database
from bot.core.deadlines import Deadlines
from bot.telegram.delivery.calls import Posted, without_picture
from bot.telegram.screen import Screen
from bot.telegram.store import messages
from bot.telegram.store.messages import Fingerprints, Slot

log = logging.getLogger(__name__)

_REST_SECONDS = 2  # a message that changed more recently is likely to change again


def is_current(shown: Fingerprints | None, screen: Screen | None) -> bool:
    """Whether a slot's message, or its having none, is right for a screen."""
    if shown is None or screen is None:
        return shown is None and screen is None
    if shown.picture is None:
        screen = without_picture(screen)  # as in a chat that takes no photos
    return shown == _fingerprints(screen)


def _fingerprints(screen: Screen) -> Fingerprints:
    return Fingerprints(screen.fingerprint, screen.picture.fingerprint if screen.picture else None)


class MessageIndex:
    def __init__(self, database: Database, clock: Clock, deadlines: Deadlines) -> None:
        self._database = database
        self._clock = clock
        self._known: LRUCache[Slot, Posted | Literal[False]] = LRUCache(12_000)
        self._unsaved: dict[Slot, tuple[float, Fingerprints]] = {}  # with when each was noted
        self._lagging: dict[Slot, tuple[float, Callable[[], Awaitable[Screen | None]]]] = {}
        self._amended: set[Slot] = set()  # still stored as outdated
        deadlines.every(_REST_SECONDS, self._save_rested)

    async def find(self, slot: Slot) -> Posted | None:
        if (known := self._known.get(slot)) is None:
            row = await messages.find(self._database.lookup, slot)
            known = self._known.setdefault(slot, _posted(slot, row) if row else False)
        return known or None

    async def game_of(self, chat: int, message_id: int) -> int | None:
        """The game that one of the bot's messages belongs to."""
        return await messages.game_of(self._database, chat, message_id)

    def note(self, slot: Slot | None, posted: Posted) -> None:
        """Remember what a slot's message shows now."""
        if slot:
            self._known[slot] = posted
            self._unsaved[slot] = self._clock.monotonic(), Fingerprints(posted.words, posted.picture)

    async def before_edit(self, slot: Slot | None, posted: Posted) -> None:
        """If the reply is lost or the bot is killed, nobody knows what the message shows."""
        may_be_stored = slot not in self._unsaved
        self.note(slot, replace(posted, words=None, picture=None))
        if slot and may_be_stored:
            try:
                async with self._database.transaction(synced=False) as transaction:
                    await messages.save_fingerprints(transaction, {slot: Fingerprints()})
            except sqlite3.Error as error:
                log.warning("Could not note that a message changes: %s", error)

    async def save(self, slot: Slot, posted: Posted | None) -> None:
        """Remember that a slot has a new message, or none."""
        if posted is None and self._known.get(slot) is False:
            return
        self._known[slot] = posted or False
        self._unsaved.pop(slot, None)
        try:
            async with self._database.transaction() as transaction:
                if posted:
                    await messages.save(transaction, slot, posted.id, posted.photo)
                else:
                    await messages.forget(transaction, slot)
        except sqlite3.Error as error:
            # Memory has it. At worst, a restart posts the screen afresh.
            log.warning("Could not store a message's id: %s", error)
        else:
            if posted:
                self.note(slot, posted)

    def let_lag(self, slot: Slot, good_for: Callable[[], Awaitable[Screen | None]]) -> None:
        """A message is behind on purpose. Store it as showing `good_for()`, so that a start leaves it."""
        self._lagging[slot] = self._clock.monotonic(), good_for

    async def outdated(self, roles: Sequence[str]) -> dict[Slot, int]:
        return await messages.outdated(self._database, roles)

    def note_amended(self, slot: Slot) -> None:
        """Stored with the next fingerprints. If that fails, the next start amends the message again."""
        self._amended.add(slot)

    async def _save_rested(self) -> None:
        await self.save_fingerprints(self._clock.monotonic() - _REST_SECONDS)

    async def save_fingerprints(self, unchanged_since: float = math.inf) -> None:
        passing = await self._passing_for(unchanged_since)
        rested = {slot: noted for slot, noted in self._unsaved.items() if noted[0] <= unchanged_since}
        amended, self._amended = self._amended, set()
        if not (rested or passing or amended):
            return
        # An edit that begins from now on waits its turn behind this transaction, and removes the fingerprint.
        self._unsaved = {slot: noted for slot, noted in self._unsaved.items() if slot not in rested}
        shown = {slot: fingerprints for slot, (_, fingerprints) in rested.items()}
        shown |= {slot: fingerprints for slot, fingerprints in passing.items() if slot not in self._unsaved}
        try:
            async with self._database.transaction(synced=False) as transaction:
                await messages.save_fingerprints(transaction, shown)
                await messages.mark_amended(transaction, amended)
            rested = {}
        except sqlite3.Error as error:
            log.debug("Could not store what the messages show: %s", error)
        finally:
            self._unsaved = rested | self._unsaved

    async def _passing_for(self, unchanged_since: float) -> dict[Slot, Fingerprints]:
        passing = {}
        for slot in [slot for slot, (since, _) in self._lagging.items() if since <= unchanged_since]:
            _, good_for = self._lagging.pop(slot)
            try:
                if (screen := await good_for()) and (posted := await self.find(slot)):
                    passing[slot] = _fingerprints(screen if posted.photo else without_picture(screen))
            except Exception:
                log.exception("Could not draw a message of game %s", slot.game_id)
        return passing


def _posted(slot: Slot, row: sqlite3.Row) -> Posted:
    """Its text counts as unknown, so the next refresh edits it. The picture's fingerprint saves an upload."""
    return Posted(
        chat=slot.chat,
        id=row["message_id"],
        photo=bool(row["photo"]),
        viewer=slot.viewer,
        picture=row["picture"],
        is_buried=bool(row["is_buried"]),
    )
