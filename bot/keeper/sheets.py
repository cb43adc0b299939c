"""The one write path for live sheets: lock, load, change, commit, and only then tell anyone."""

import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from copy import copy
from dataclasses import replace
from typing import Any

from bot.clock import Clock
from bot.concurrency import Locks, Recent
from bot.keeper import seating
from bot.keeper.sheet import LiveSheet
from bot.store import games, people
from bot.store import sheets as stored
from bot.store.database import Database, Transaction
from bot.store.sheets import Heard
from bot.store.tables import DamagedError
from bot.tables.lobby import without_pair_stakes
from engine.errors import RuleError

log = logging.getLogger(__name__)

MOST_SHEETS_A_KEEPER = 20


class Sheets:
    def __init__(self, database: Database, clock: Clock) -> None:
        # Given the sheet before and after, and whether somebody wrote a message under it.
        self.on_change: list[Callable[[LiveSheet | None, LiveSheet, bool], None]] = []
        self.on_damage: list[Callable[[int, int], object]] = []  # given the chat and the topic
        self._database = database
        self._clock = clock
        self._cache: Recent[int, LiveSheet] = Recent(500)
        self._lock = Locks()

    async def get(self, sheet_id: int | None) -> LiveSheet | None:
        """The sheet as last committed. Not to be changed."""
        if sheet_id is None:
            return None
        async with self._lock(sheet_id):
            return await self._load(sheet_id)

    async def at(self, chat: int, topic: int) -> LiveSheet | None:
        """The open one."""
        return await self.get(await stored.open_at(self._database, chat, topic))

    async def last_at(self, chat: int, topic: int) -> LiveSheet | None:
        return await self.get(await stored.last_closed_at(self._database, chat, topic))

    async def open(self, sheet: LiveSheet, heard: Heard) -> None:
        """Store a new sheet, and give it its id."""
        place = sheet.chat, sheet.topic
        async with self._lock(place):
            if await self.at(*place):
                raise RuleError("keeper-exists")
            if await stored.count_kept(self._database, sheet.cover.keeper) >= MOST_SHEETS_A_KEEPER:
                raise RuleError("keeper-many-sheets", most=MOST_SHEETS_A_KEEPER)
            sheet.amend(invite=secrets.token_hex(6), since=heard.message)
            async with self._database.transaction() as transaction:
                now = self._clock.now()
                sheet.id = await games.create(transaction, *place, sheet.game.name, live=True, now=now)
                await self._save(transaction, None, sheet, heard)
            self._committed(None, sheet, heard)

    @asynccontextmanager
    async def edit(self, sheet_id: int, heard: Heard | None = None) -> AsyncIterator[LiveSheet]:
        """A copy of the sheet to change: on disk when the block ends, or dropped if anything raises."""
        async with self._lock(sheet_id):
            if (before := await self._load(sheet_id)) is None:
                raise RuleError("keeper-closed")
            sheet = copy(before)
            sheet.refusal = sheet.totals_before = None
            yield sheet
            if sheet == before and heard is None:
                return
            sheet.ended_at = None if sheet.is_open else before.ended_at or self._clock.now()
            try:
                async with self._database.transaction() as transaction:
                    reopens = sheet.is_open and not before.is_open
                    if reopens and await stored.open_at(transaction, sheet.chat, sheet.topic):
                        raise RuleError("keeper-exists")
                    await self._save(transaction, before, sheet, heard)
            except BaseException:
                self._cache.drop(sheet_id)  # only the database knows whether a failed commit took
                raise
            self._committed(before, sheet, heard)

    async def forget(self, user: int, placeholder: str) -> None:
        """Erase a user's id and name from every sheet. Call it outside any transaction."""
        name = await stored.name_of(self._database, user)
        for sheet_id in await stored.of_user(self._database, user):
            with suppress(RuleError):  # damaged
                async with self.edit(sheet_id) as sheet:
                    seating.forget(sheet, user, name, placeholder)
        async with self._database.transaction() as transaction:
            await stored.forget(transaction, user)

    async def _load(self, sheet_id: int) -> LiveSheet | None:
        cached = self._cache.get(sheet_id)
        if cached and not await stored.is_in(self._database, sheet_id, cached.chat):
            self._cache.drop(sheet_id)  # its group was upgraded, or its private chat forgotten
        try:
            sheet = self._cache.get(sheet_id) or await stored.load(self._database, sheet_id)
        except DamagedError:
            async with self._database.transaction() as transaction:
                place = await stored.set_aside(transaction, sheet_id, self._clock.now())
            log.error("Sheet %s is damaged; it was set aside", sheet_id)
            for listener in self.on_damage:
                listener(*place)
            return None
        return sheet and self._cache.put(sheet_id, sheet)

    async def _save(
        self, transaction: Transaction, before: LiveSheet | None, sheet: LiveSheet, heard: Heard | None
    ) -> None:
        await stored.save(transaction, before, sheet)
        if heard:
            await stored.note_heard(transaction, sheet, heard)
        if not sheet.cover.started:
            return
        before = before if before and before.cover.started else None
        if before and before.paper is sheet.paper and before.cover.people == sheet.cover.people:
            return
        old, new = _deals(before) if before else [], _deals(sheet)
        for index, deal in enumerate(new):
            if old[index : index + 1] != [deal]:
                await games.save_deal(transaction, sheet.id, sheet.game, index + 1, deal)
        if len(new) < len(old):
            await stored.trim_deals(transaction, sheet.id, len(new))
        await games.save(transaction, sheet.archived(), self._clock.now())
        if before is None or before.paper.rules != sheet.paper.rules:
            await _remember_rules(transaction, sheet)

    def _committed(self, before: LiveSheet | None, sheet: LiveSheet, heard: Heard | None) -> None:
        self._cache.put(sheet.id, sheet)
        for listener in self.on_change:
            listener(before, sheet, heard is not None)


def _deals(sheet: LiveSheet) -> list[Any]:
    """As the archive keeps them, with the points awarded."""
    written, rows = sheet.paper.layout.written, sheet.paper.score.rows
    return [replace(deal, points=row.points) for deal, row in zip(written, rows, strict=True)]


async def _remember_rules(transaction: Transaction, sheet: LiveSheet) -> None:
    _, clock = await people.house_rules(transaction, sheet.chat, sheet.game)
    rules = without_pair_stakes(sheet.paper.rules).as_dict()
    await people.remember_rules(transaction, sheet.chat, sheet.game.name, rules, clock)
