"""What is done at a table's deadlines: computer players' moves, nudges, time-outs, deals and expiry."""

from collections.abc import Sequence
from contextlib import suppress

from bot.core.core import Core
from bot.core.metrics import TABLES
from bot.features.tables.commands.computer_pool import ComputersBusyError
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model import deadlines
from bot.features.tables.model.events import Event
from bot.features.tables.model.table import AnyTable
from bot.features.tables.store import rows
from engine.game import LOOK, Move

_COUNT_SECONDS = 5


class Timekeeper:
    """The tables as an agenda of the deadline loop."""

    noun = "table"

    def __init__(self, core: Core, tables: Tables) -> None:
        self._database = core.database
        self._uptime = core.uptime
        self._deadlines = core.deadlines
        self._tables = tables
        self._watch = core.deadlines.watch(self, core.uptime)
        core.deadlines.every(_COUNT_SECONDS, self._count_tables)
        tables.on_commit.add(self._committed)

    def _committed(self, table: AnyTable, _: Sequence[Event]) -> None:
        self._deadlines.restart_time()
        self._watch.expect(deadlines.of_table(table))

    async def _count_tables(self) -> None:
        TABLES.set(await rows.count_open(self._database))

    async def soonest(self, count: int) -> dict[int, float]:
        return await rows.soonest(self._database, count)

    async def attend(self, table_id: int) -> None:
        if (table := await self._tables.get(table_id)) is None:
            return
        now = self._uptime.now()
        if (
            not table.is_open
            and deadlines.expires_at(table) <= now
            and not self._tables.attendance.is_still_showing(table)
        ):
            await self._tables.remove(table)
            return
        cut_off_since = {
            seat.turn.number: now - seconds
            for seat in table.seats
            if seat.user
            and seat.turn
            and (seconds := self._tables.attendance.seconds_cut_off(seat.user)) is not None
        }
        for index, seat in enumerate(table.seats):
            if (turn := seat.turn) is None or deadlines.move_at(turn) > now:
                continue
            is_unseen = turn.number in cut_off_since or self._tables.waits_to_be_shown(table, turn)
            if turn.automatic_after is not None or not is_unseen:
                # Thinking takes time, so it is done outside the table's lock.
                await self._tables.move_for(table.id, turn.number, await self._choose(table, index))
                return
        await self._tables.tick(table.id, cut_off_since)

    async def _choose(self, table: AnyTable, index: int) -> Move:
        game, seat, view = table.game, table.seats[index], table.view_of(index)
        if seat.user and view.is_face_down:
            return LOOK  # a stand-in does not multiply a person's losses
        if plain := table.scripted_move(index) or game.forced(view) or game.ready(view, seat.draft):
            return plain
        if seat.level == "strong":
            with suppress(ComputersBusyError):
                return (await self._tables.computers.move(game, view, table.host or -table.id)).move
        return self._tables.computers.at_once(game, view, "easy" if seat.level == "easy" else "normal").move
