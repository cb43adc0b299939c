"""What clients and the timekeeper do to a table's clocks."""

import math
from collections.abc import Mapping, Sequence

from bot.core.metrics import MOVES
from bot.core.outcome import Outcome
from bot.features.tables.commands.open_tables import OpenTables
from bot.features.tables.model import clocks, deadlines, turns
from bot.features.tables.model.events import Event, Moved, TableOutcome, TurnOffered
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turn import Turn
from bot.features.tables.model.turns import Moment
from engine.game import Move


class ClockCommands:
    def __init__(self, tables: OpenTables) -> None:
        self._tables = tables
        self._unshown: dict[int, set[int]] = {}  # by table, the turns offered that no client has shown yet
        tables.on_commit.add(self._note_commit)

    def waits_to_be_shown(self, table: AnyTable, turn: Turn) -> bool:
        """Whether a person's turn has yet to reach them, so that their clock must not run out."""
        is_unshown = turn.since is None or turn.number in self._unshown.get(table.id, ())
        return is_unshown and table.status == "playing" and turn.automatic_after is None

    async def shown(self, table_id: int, turn: int) -> TableOutcome:
        """A client has put a turn before its player. Only the first time counts."""

        def start_clock(table: AnyTable, at: Moment) -> TableOutcome:
            own = (seat.turn for seat in table.seats if seat.turn and seat.turn.number == turn)
            if not any(self.waits_to_be_shown(table, each) for each in own):
                return Outcome(table)
            self._unshown.get(table_id, set()).discard(turn)
            return clocks.start_on_showing(table, turn, at.now)

        return await self._tables.run(table_id, start_clock, by_person=False)

    async def tick(self, table_id: int, cut_off_since: Mapping[int, float]) -> TableOutcome:
        """Do what is due, except a move. `cut_off_since` has the turns of players whom no client reaches."""
        return await self._tables.run(
            table_id,
            lambda table, at: clocks.tick(table, at, self._unseen_since(table, cut_off_since)),
            by_person=False,
        )

    async def stop_clocks(self, table_id: int, cut_off_since: Mapping[int, float]) -> TableOutcome:
        return await self._tables.run(
            table_id,
            lambda table, _: clocks.stop_unseen(table, self._unseen_since(table, cut_off_since)),
            by_person=False,
        )

    def _unseen_since(self, table: AnyTable, cut_off_since: Mapping[int, float]) -> dict[int, float]:
        """A turn that no client has shown yet is charged nothing."""
        return {**cut_off_since, **dict.fromkeys(self._unshown.get(table.id, ()), -math.inf)}

    async def move_for(self, table_id: int, turn: int, move: Move) -> TableOutcome:
        """Make a move for a seat, if that turn is still open and due."""

        def move_if_due(table: AnyTable, at: Moment) -> TableOutcome:
            for index, seat in enumerate(table.seats):
                if seat.turn and seat.turn.number == turn and deadlines.move_at(seat.turn) <= at.now:
                    return turns.move_for(table, index, seat.turn, move)
            return Outcome(table)

        return await self._tables.run(table_id, move_if_due, by_person=False)

    def _note_commit(self, table: AnyTable, events: Sequence[Event]) -> None:
        unshown = self._unshown.pop(table.id, set())
        for event in events:
            if isinstance(event, TurnOffered):
                unshown.add(event.number)
            elif isinstance(event, Moved):
                MOVES.inc()
        if unshown := unshown & {seat.turn.number for seat in table.seats if seat.turn}:
            self._unshown[table.id] = unshown
