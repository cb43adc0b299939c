"""Where a person stands with the day's deals: today's, the days before, and the month's table."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from typing import Literal, TypeAlias

from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.features.daily.commands.days import Days
from bot.features.daily.model.day import ONE_DAY, Day
from bot.features.daily.model.scoring import MonthTotal, month_totals, streak, whole
from bot.features.daily.store import days, runs, subscribers
from bot.features.tables.commands.tables import Tables
from engine.game import Level
from engine.sheet import places
from locales import Words

Stage: TypeAlias = Literal["new", "playing", "finished", "spent"]
Week: TypeAlias = dict[date, bool]  # the last seven dates, and whether each counts in a streak

EARLIER_SHOWN = 8
TOP_SHOWN = 10  # of a month's table; the viewer and the computer players are shown wherever they stand


@dataclass(frozen=True, kw_only=True)
class OwnDay:
    """One game on one date."""

    game: str
    date: date
    stage: Stage  # `spent` if their try is gone unfinished
    day: int | None = None
    deals: int = 0
    deals_played: int = 0
    percent: int | None = None


@dataclass(frozen=True, kw_only=True)
class Overview:
    date: date
    minutes_left: int
    today: Sequence[OwnDay]
    earlier: Sequence[OwnDay]  # the latest first
    streak: int
    week: Week
    is_reminded: bool

    @property
    def has_played(self) -> bool:
        return self.week[self.date]


@dataclass(frozen=True)
class MonthRow:
    place: int
    total: MonthTotal
    is_own: bool = False
    name: str = ""  # only in a group's own table

    @property
    def level(self) -> Level | None:
        return who if isinstance(who := self.total.who, str) else None


@dataclass(frozen=True, kw_only=True)
class Month:
    game: str
    first: date
    is_current: bool
    rows: Sequence[MonthRow]


class Overviews:
    def __init__(self, core: Core, tables: Tables, calendar: Days) -> None:
        self._reader = core.database
        self._tables = tables
        self._days = calendar

    async def of(self, user: int) -> Overview:
        today = await self._days.today()
        dealt, finished = await self._days.on(today), await runs.finished_by(self._reader, user)
        played = {when for _, when, _, _ in finished}
        earlier = [
            OwnDay(game=game, date=when, stage="finished", day=day, percent=_shown(percent))
            for day, when, game, percent in finished
            if when != today
        ]
        return Overview(
            date=today,
            minutes_left=1 + int(self._days.seconds_left(today) // 60),
            today=[await self._own_day(game, today, dealt.get(game), user) for game in self._days.games],
            earlier=earlier[:EARLIER_SHOWN],
            streak=streak(played, today),
            week={day: day in played for day in (today - ago * ONE_DAY for ago in range(6, -1, -1))},
            is_reminded=await subscribers.reminder(self._reader, user) is not None,
        )

    async def summary(self, user: int, t: Words) -> tuple[str, bool]:
        """A line for a door to the day's deals, and whether today's are still to be played."""
        today = await self._days.today()
        played = {when for _, when, _, _ in await runs.finished_by(self._reader, user)}
        length, is_due = streak(played, today), today not in played
        state = t("daily-summary-new" if is_due else "daily-summary-played")
        return f"{state} · {t('daily-streak', days=length)}" if length else state, is_due

    async def _own_day(self, game: str, today: date, day: Day | None, user: int) -> OwnDay:
        if day is None:
            deals = self._days.plans[game].deals_of(self._days.games[game])
            return OwnDay(game=game, date=today, stage="new", deals=deals)
        run, percent = await runs.of_user(self._reader, day.id, user), None
        stage: Stage
        if run is None:
            stage = "spent" if await runs.was_forgotten_in(self._reader, day.id, user) else "new"
        elif run.is_finished:
            stage = "finished"
            percent = (await runs.field(self._reader, day.id)).percents[run.id] if day.has_levels else None
        else:
            table = await self._tables.get(run.game_id)
            stage = "playing" if table and table.is_open else "spent"
        return OwnDay(
            game=game,
            date=today,
            stage=stage,
            day=day.id,
            deals=day.cards.length,
            deals_played=len(run.points) if run else 0,
            percent=_shown(percent),
        )

    async def month(self, game: str, user: int, *, is_current: bool) -> Month:
        """This one or the last. A day still open is in it only for a viewer who has finished that day."""
        first, last = await self.bounds(game, is_current=is_current)
        percents = await runs.percents(self._reader, game, first, last)
        for day, when, its_game, final in await runs.finished_by(self._reader, user):
            is_open = final is None and await days.has_levels(self._reader, day)
            if its_game == game and is_open and first <= when <= last:
                field = await runs.field(self._reader, day)
                entrants = ((run.user or run.level, run.id) for run in field.runs if run.is_finished)
                percents += [(who, field.percents[run]) for who, run in entrants if who]
        totals = month_totals(percents)
        rows = [MonthRow(place, total, total.who == user) for place, total in ranked(totals)]
        shown = [row for index, row in enumerate(rows) if index < TOP_SHOWN or row.is_own or row.level]
        return Month(game=game, first=first, is_current=is_current, rows=shown)

    async def bounds(self, game: str, *, is_current: bool) -> tuple[date, date]:
        if game not in self._days.games:
            raise StaleButtonError
        today = await self._days.today()
        last = today if is_current else today.replace(day=1) - ONE_DAY
        return last.replace(day=1), last


def ranked(totals: Sequence[MonthTotal]) -> list[tuple[int, MonthTotal]]:
    return list(zip(places([total.points for total in totals]), totals, strict=True))


def _shown(percent: float | None) -> int | None:
    return None if percent is None else whole(percent)
