"""A day's results, for someone who has finished it. They name nobody."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.core.core import Core
from bot.features.daily.commands.days import Days
from bot.features.daily.model.day import Day
from bot.features.daily.model.plan import PLAYER
from bot.features.daily.model.scoring import Field, Run, Score, streak, whole
from bot.features.daily.store import days, runs
from bot.features.replay.model import Played
from engine.errors import RuleError
from engine.game import LEVELS, Level
from render.names import Name

BEST_LINES = "best"  # as a source of replays
BANDS = 10  # of the spread


class LevelsPlayingError(RuleError):
    """Until the computer players have finished, there may be nobody to be scored against."""

    def __init__(self) -> None:
        super().__init__("daily-levels-playing")


@dataclass(frozen=True, kw_only=True)
class SharedScore:
    """One of the ways that a deal went."""

    score: Score
    percent: int
    people: int
    levels: Sequence[Level]
    is_own: bool


@dataclass(frozen=True)
class DealResult:
    number: int
    scores: Sequence[SharedScore]  # the best first

    @property
    def own(self) -> SharedScore:
        return next(each for each in self.scores if each.is_own)


@dataclass(frozen=True, kw_only=True)
class DayResult:
    day: int
    date: date
    game: str
    game_id: int  # the viewer's own, in the archive
    is_final: bool
    percent: int
    place: int
    finished: int  # the computer players included
    streak: int  # as it stood that day
    levels: dict[Level, int]  # their percentages
    spread: Sequence[int]  # how many finished in each band of percentages, from the lowest
    deals: Sequence[DealResult]

    @property
    def band(self) -> int:
        return _band(self.percent)


class Results:
    def __init__(self, core: Core, calendar: Days) -> None:
        self._reader = core.database
        self._accounts = core.accounts
        self._days = calendar

    async def of(self, day_id: int, user: int) -> DayResult:
        day, own = await self._finished(day_id, user)
        field = await runs.field(self._reader, day.id)
        percents = {run: whole(percent) for run, percent in field.percents.items()}
        levels = {run.level: run.id for run in field.runs if run.level}
        bands = Counter(map(_band, percents.values()))
        played = {when for _, when, _, _ in await runs.finished_by(self._reader, user)}
        assert own.game_id is not None
        return DayResult(
            day=day.id,
            date=day.date,
            game=day.game.name,
            game_id=own.game_id,
            is_final=day.is_closed,
            percent=percents[own.id],
            place=field.place(own),
            finished=len(percents),
            streak=streak(played, day.date),
            levels={level: percents[levels[level]] for level in LEVELS},
            spread=[bands[band] for band in range(BANDS)],
            deals=await self._deals(day, field, own, levels),
        )

    async def _deals(self, day: Day, field: Field, own: Run, levels: dict[Level, int]) -> list[DealResult]:
        by_deal: dict[int, list[SharedScore]] = {}
        known = {run.id: len(run.points) for run in field.runs}
        for deal, score, all_runs in await runs.spread(self._reader, day.id):
            # A deal scored since the field was read is left for the next look.
            if had_it := [run for run in all_runs if known.get(run, 0) >= deal]:
                computers = [level for level in LEVELS if levels[level] in had_it]
                shared = SharedScore(
                    score=score,
                    percent=whole(field.in_deal(deal, score.points)),
                    people=len(had_it) - len(computers),
                    levels=computers,
                    is_own=own.id in had_it,
                )
                by_deal.setdefault(deal, []).append(shared)
        return [DealResult(*each) for each in by_deal.items()]

    async def day_played_at(self, table: int, user: int) -> int:
        if (day := await runs.day_of_table(self._reader, table, user)) is None:
            raise RuleError("daily-finish-first")
        return day

    async def best_lines(self, day_id: int, user: int) -> Played:
        """A game to step through, made of the best play of each deal."""
        day, _ = await self._finished(day_id, user)
        deals, t = await days.best_lines(self._reader, day), await self._accounts.words(user)
        rivals = t("computer-names").split(", ")[: day.players - 1]
        return Played(
            game=day.game,
            rules=day.rules,
            names=(Name(t("daily-best-player")), *(Name(name, computer=True) for name in rivals)),
            sheet=day.game.replay(day.rules, day.players, deals).sheet,
            deals=deals,
            seat=PLAYER,
        )

    async def _finished(self, day_id: int, user: int) -> tuple[Day, Run]:
        """The gate to everything that others did."""
        run = await runs.of_user(self._reader, day_id, user)
        if run is None or not run.is_finished:
            raise RuleError("daily-finish-first")
        if not (day := await self._days.require(day_id)).has_levels:
            raise LevelsPlayingError
        return day, run


def _band(percent: int) -> int:
    return min(percent * BANDS // 100, BANDS - 1)
