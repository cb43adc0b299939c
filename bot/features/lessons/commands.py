"""Beginning a lesson. From then on it is a table like any other."""

from collections.abc import Mapping, Sequence

from bot.core.accounts import Person
from bot.core.concurrency import Locks
from bot.features.lessons.model import Lesson
from bot.features.tables.commands.opening import NewTable
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.deal_sources import SHUFFLE
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import LessonVenue
from engine.game import AnyGame, Level, default_rules


class Teacher:
    def __init__(self, tables: Tables, engines: Mapping[str, AnyGame], lessons: Mapping[str, Lesson]) -> None:
        self.games = {name: engines[name] for name in lessons}  # those that have a lesson
        self._tables = tables
        self._lessons = lessons
        self._lock = Locks()

    async def under_way(self, learner: int) -> AnyTable | None:
        return next((table for table in await self._tables.of_user(learner) if table.venue.is_lesson), None)

    async def begin(
        self, learner: Person, name: str, computer_names: Sequence[str], *, is_real: bool
    ) -> None:
        """A game's set deals, or the real game after them, in place of the learner's earlier lesson."""
        game, lesson = self.games[name], self._lessons[name]
        rivals: list[Level] = ["easy"] * (lesson.players - 1)
        new = NewTable(
            venue=LessonVenue(learner.id),
            game=game,
            rules=default_rules(game).changed(lesson.real_rules if is_real else lesson.rules),
            deal_source=SHUFFLE if is_real else lesson.script,
            clock=0,
            host=learner.id,
            players=[learner, *rivals],
            computer_names=computer_names,
        )
        async with self._lock(learner.id):
            if earlier := await self.under_way(learner.id):
                await self._tables.call_off(earlier.id)
            await self._tables.lobby.open_and_start(new)
