"""The computer players' moves in the day's deals. Each is worked out once and kept."""

from collections.abc import Mapping
from functools import partial

from bot.core.concurrency import Locks
from bot.core.database import Database
from bot.features.daily.model.day import day_of
from bot.features.daily.model.plan import DailyPlan
from bot.features.daily.store import days
from bot.features.tables.commands.computer_pool import ComputerPool
from bot.features.tables.model.table import AnyTable
from engine.game import AnySeatView, Level, Move, OpaqueGame
from engine.steady import position_key, steady_move


class Answers:
    def __init__(self, database: Database, computers: ComputerPool, plans: Mapping[str, DailyPlan]) -> None:
        self._database = database
        self._computers = computers
        self._plans = plans
        self._lock = Locks()

    async def at_table(self, table: AnyTable, seat: int) -> Move:
        day, level = day_of(table), table.seats[seat].level
        assert day is not None
        assert level is not None  # a table with its one person away is paused
        return await self.move(day, table.game, table.view_of(seat), level, table.host or -table.id)

    async def move(self, day: int, game: OpaqueGame, view: AnySeatView, level: Level, for_whom: int) -> Move:
        """It is stored before anyone sees it, so it holds even if the computer players are upgraded."""
        if forced := game.forced(view):
            return forced
        view = self._plans[game.name].on_its_own(view)
        position = position_key(view)
        async with self._lock((day, level, position)):
            if kept := await days.answer(self._database, day, level, position):
                return kept
            think = partial(steady_move, game, view, level)
            move = await self._computers.in_full(for_whom, think) if level == "strong" else think()
            await self._database.write(lambda writer: days.keep_answer(writer, day, level, position, move))
            return move
