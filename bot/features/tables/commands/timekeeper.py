"""What is done at a table's deadlines: computer players' moves, nudges, time-outs, deals and expiry."""

import asyncio
import sqlite3
from collections.abc import Sequence
from contextlib import suppress

from bot.core.core import Core
from bot.core.errors import GameGoneError
from bot.core.events import Steps
from bot.core.metrics import TABLES
from bot.features.tables.commands.computer_pool import ComputersBusyError
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model import deadlines
from bot.features.tables.model.events import Event
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turn import Turn
from bot.features.tables.store import rows
from engine.game import LOOK, Move

_COUNT_SECONDS = 5


class Timekeeper:
    """The tables as an agenda of the deadline loop."""

    noun = "table"

    def __init__(self, core: Core, tables: Tables) -> None:
        # A client's chance to find out that it is cut off from these users, before the clock moves for them.
        self.before_time_out: Steps[[AnyTable, Sequence[int]]] = Steps()
        self._database = core.database
        self._uptime = core.uptime
        self._deadlines = core.deadlines
        self._tables = tables
        self._awaiting_answers = 0
        self._watch = core.deadlines.watch(self, core.uptime)
        core.deadlines.every(_COUNT_SECONDS, self._count_tables)
        tables.on_commit.add(self._committed)

    def _committed(self, table: AnyTable, _: Sequence[Event]) -> None:
        self._deadlines.restart_time()
        self._watch.expect(deadlines.of_table(table))

    async def _count_tables(self) -> None:
        TABLES.set(await rows.count_open(self._database))

    async def soonest(self, count: int) -> dict[int, float]:
        """Tables that queue for an answer stay overdue, and must not hide the others' deadlines."""
        return await rows.soonest(self._database, count + self._awaiting_answers)

    async def attend(self, table_id: int) -> None:
        with suppress(GameGoneError):  # set aside just now, or removed meanwhile by /forget
            await self._attend(await self._tables.require(table_id))

    async def _attend(self, table: AnyTable) -> None:
        if self._is_done_with(table):
            await self._tables.remove(table)
            return
        now = self._uptime.now()
        if late := [
            seat.user for seat in table.seats if seat.user and seat.turn and _is_time_up(seat.turn, now)
        ]:
            await self.before_time_out.run(table, late)
            table = await self._tables.require(table.id)  # a tap may have come meanwhile
        cut_off_since = self._cut_off_since(table)
        for index, seat in enumerate(table.seats):
            if (turn := seat.turn) is None or deadlines.move_at(turn) > now:
                continue
            is_unseen = turn.number in cut_off_since or self._tables.clocks.waits_to_be_shown(table, turn)
            if turn.automatic_after is not None or not is_unseen:
                # Thinking takes time, so it is done outside the table's lock.
                await self._tables.clocks.move_for(table.id, turn.number, await self._choose(table, index))
                return
        await self._tables.clocks.tick(table.id, cut_off_since)

    async def stop_clocks_of_those_cut_off(self) -> None:
        """Call during an outage. By a turn's deadline, it may be over and forgotten."""

        async def stop_clocks(table_id: int) -> None:
            with suppress(GameGoneError, sqlite3.Error):
                if cut_off_since := self._cut_off_since(await self._tables.require(table_id)):
                    await self._tables.clocks.stop_clocks(table_id, cut_off_since)

        await asyncio.gather(*map(stop_clocks, await rows.in_play(self._database)))

    def _is_done_with(self, table: AnyTable) -> bool:
        has_lingered = not table.is_open and deadlines.expires_at(table) <= self._uptime.now()
        return has_lingered and not self._tables.attendance.is_still_showing(table)

    def _cut_off_since(self, table: AnyTable) -> dict[int, float]:
        """By the number of each turn whose player no client can reach."""
        now, attendance = self._uptime.now(), self._tables.attendance
        return {
            seat.turn.number: now - seconds
            for seat in table.seats
            if seat.user and seat.turn and (seconds := attendance.seconds_cut_off(seat.user)) is not None
        }

    async def _choose(self, table: AnyTable, index: int) -> Move:
        game, seat, view = table.game, table.seats[index], table.view_of(index)
        if seat.user and view.is_face_down:
            return LOOK  # a stand-in does not multiply a person's losses
        if plain := table.scripted_move(index) or game.forced(view) or game.ready(view, seat.draft):
            return plain
        if table.venue.is_daily:
            return await self._kept_answer(table, index)
        if seat.level == "strong":
            with suppress(ComputersBusyError):
                return (await self._tables.computers.move(game, view, table.host or -table.id)).move
        return self._tables.computers.at_once(game, view, "easy" if seat.level == "easy" else "normal").move

    async def _kept_answer(self, table: AnyTable, index: int) -> Move:
        self._awaiting_answers += 1
        self._watch.expect()
        try:
            return await self._tables.daily_answer(table, index)
        finally:
            self._awaiting_answers -= 1


def _is_time_up(turn: Turn, now: float) -> bool:
    return turn.is_on_the_clock and deadlines.move_at(turn) <= now
