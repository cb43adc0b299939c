"""Each deal against everyone who played it, and what days add up to."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property
from itertools import zip_longest

from bot.features.daily.model.day import ONE_DAY
from bot.features.daily.model.plan import How
from engine.game import Level


@dataclass(frozen=True)
class Score:
    points: int
    how: How


@dataclass(frozen=True, kw_only=True)
class Run:
    """One try at a day's deals. With no user and no level, it is of someone forgotten."""

    id: int
    user: int | None = None
    level: Level | None = None
    game_id: int | None = None
    is_finished: bool
    points: tuple[int, ...]  # in each deal played so far


@dataclass(frozen=True)
class Field:
    """Everyone who played a day. The deals of an unfinished run count for the others too."""

    runs: Sequence[Run]

    def of_user(self, user: int) -> Run | None:
        return next((run for run in self.runs if run.user == user), None)

    def in_deal(self, deal: int, points: int) -> Fraction:
        """2 for each other result beaten and 1 for each tie, as a percentage. Deals count from 1."""
        results = self._results[deal - 1]
        beaten, others = bisect_left(results, points), len(results) - 1
        tied = bisect_right(results, points) - beaten - 1
        return Fraction(100 * (2 * beaten + tied), 2 * others) if others else Fraction(50)

    @cached_property
    def percents(self) -> dict[int, float]:
        """The mean of each finished run's deals, by run. Exact until the end, so that equals stay equal."""
        return {
            run.id: float(sum(self.in_deal(*each) for each in enumerate(run.points, 1)) / len(run.points))
            for run in self.runs
            if run.is_finished
        }

    def place(self, run: Run) -> int:
        return 1 + sum(other > self.percents[run.id] for other in self.percents.values())

    @cached_property
    def _results(self) -> list[list[int]]:
        by_deal = zip_longest(*(run.points for run in self.runs))
        return [sorted(points for points in deal if points is not None) for deal in by_deal]


def whole(percent: float | Fraction) -> int:
    """As it is shown, and added up over a month. A half goes up."""
    return int(percent + 0.5)


def streak(played: Collection[date], today: date) -> int:
    """The days in a row up to today. It stands until a whole day has been missed."""
    day, length = today if today in played else today - ONE_DAY, 0
    while day in played:
        day, length = day - ONE_DAY, length + 1
    return length


@dataclass(frozen=True)
class MonthTotal:
    """Percentages are added, not averaged, so that giving up on a bad day never pays."""

    who: int | Level  # a user or a computer player
    points: int
    days: int

    @property
    def mean(self) -> int:
        return whole(self.points / self.days)


def month_totals(percents: Iterable[tuple[int | Level, float]]) -> list[MonthTotal]:
    """The most points first."""
    days: dict[int | Level, list[int]] = {}
    for who, percent in percents:
        days.setdefault(who, []).append(whole(percent))
    totals = (MonthTotal(who, sum(each), len(each)) for who, each in days.items())
    return sorted(totals, key=lambda total: (-total.points, total.days))
