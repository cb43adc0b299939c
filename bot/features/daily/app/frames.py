"""The three screens of the day's deals, and what a page may ask on them."""

from collections.abc import Sequence
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from bot.core.ids import Id
from bot.features.daily.commands.subscriptions import REMINDER_HOUR
from bot.features.daily.view import wording
from bot.features.daily.view.overview import Month, Overview, OwnDay, Stage
from bot.features.daily.view.results import BEST_LINES, DayResult, DealResult
from bot.features.people.view.wording import short_day_words
from bot.features.replay.model import ARCHIVE, Place
from bot.features.stats.view.card import short_game_words
from bot.features.tables.app.game import View
from bot.web.frames import RequestData
from locales import Words


class Play(RequestData):
    type: Literal["play"]
    game: Annotated[str, Field(max_length=40)]
    begun: Id | None = None  # the day of the try to go on with


class Remind(RequestData):
    type: Literal["remind"]
    on: bool


DailyRequest: TypeAlias = Annotated[Play | Remind, Field(discriminator="type")]


class GoTo(View):
    """The answer to `Play`: the table, or the result of deals that are finished already."""

    topic: Literal["table", "daily"]
    key: str


class DayFrame(View):
    game: str
    title: str
    about: str
    stage: Stage
    day: int | None
    percent: int | None


class WeekdayFrame(View):
    number: int  # in its month
    is_played: bool


class OverviewView(View):
    screen: Literal["overview"] = "overview"
    date: str
    time_left: str
    streak: int
    streak_words: str
    week: list[WeekdayFrame]  # up to today
    today: list[DayFrame]
    earlier: list[DayFrame]
    reminder: str
    is_reminded: bool


class ScoreFrame(View):
    points: int
    how: str
    who: str
    count: int
    percent: int
    is_own: bool


class DealFrame(View):
    title: str
    own: ScoreFrame
    third: int
    scores: list[ScoreFrame]
    best_line: str  # the keys of replays
    own_line: str


class ResultView(View):
    screen: Literal["result"] = "result"
    game: str
    title: str
    game_id: int
    percent: int
    place: str
    streak: str
    levels: list[tuple[str, int]]
    spread: list[int]
    band: int  # the viewer's, in the spread
    deals: list[DealFrame]
    notes: list[str]
    share_link: str


class WaitingView(View):
    """In place of a result, until the computer players have finished."""

    screen: Literal["waiting"] = "waiting"
    text: str


class EntrantFrame(View):
    place: int
    name: str
    about: str
    points: int
    is_own: bool


class MonthFrame(View):
    game: str
    is_current: bool
    title: str
    rows: list[EntrantFrame]


class MonthsView(View):
    """Every game's table, for this month and the last."""

    screen: Literal["months"] = "months"
    games: list[tuple[str, str]]  # each with its title
    tables: list[MonthFrame]
    note: str


def overview_view(view: Overview, t: Words) -> OverviewView:
    def frame(own: OwnDay, about: str) -> DayFrame:
        title = t(f"game-{own.game}")
        return DayFrame(
            game=own.game, title=title, about=about, stage=own.stage, day=own.day, percent=own.percent
        )

    return OverviewView(
        date=short_day_words(view.date, t),
        time_left=wording.time_left(view.minutes_left, t),
        streak=view.streak,
        streak_words=t("daily-streak", days=view.streak) if view.streak else t("daily-no-streak"),
        week=[WeekdayFrame(number=day.day, is_played=is_played) for day, is_played in view.week.items()],
        today=[frame(own, wording.stage_words(own, t)) for own in view.today],
        earlier=[frame(own, short_day_words(own.date, t)) for own in view.earlier],
        reminder=t("daily-remind-about", hour=REMINDER_HOUR),
        is_reminded=view.is_reminded,
    )


def result_view(view: DayResult, bot: str, t: Words) -> ResultView:
    return ResultView(
        game=view.game,
        title=wording.title(view.game, view.date, t),
        game_id=view.game_id,
        percent=view.percent,
        place=wording.place_words(view, t),
        streak=t("daily-streak", days=view.streak),
        levels=[(t(f"level-{level}"), percent) for level, percent in view.levels.items()],
        spread=list(view.spread),
        band=view.band,
        deals=[_deal_frame(view, deal, t) for deal in view.deals],
        notes=[t("daily-scoring"), *[t("daily-not-final")] * (not view.is_final)],
        share_link=wording.share_link(view, bot, t),
    )


def _deal_frame(view: DayResult, deal: DealResult, t: Words) -> DealFrame:
    scores = [
        ScoreFrame(
            points=each.score.points,
            how=wording.how_words(each.score, t),
            who=wording.who_words(each, t),
            count=each.people + len(each.levels),
            percent=each.percent,
            is_own=each.is_own,
        )
        for each in deal.scores
    ]
    return DealFrame(
        title=t("daily-deal", number=deal.number),
        own=scores[deal.scores.index(deal.own)],
        third=wording.third(deal.own.percent),
        scores=scores,
        best_line=Place(BEST_LINES, view.day, deal.number).key,
        own_line=Place(ARCHIVE, view.game_id, deal.number).key,
    )


def months_view(months: Sequence[Month], t: Words) -> MonthsView:
    return MonthsView(
        games=[(month.game, short_game_words(month.game, t)) for month in months if month.is_current],
        tables=[_month_frame(month, t) for month in months],
        note=f"{t('daily-month-about')} {t('daily-month-private')}",
    )


def _month_frame(month: Month, t: Words) -> MonthFrame:
    rows = [
        EntrantFrame(
            place=row.place,
            name=wording.entrant_words(row, t),
            about=wording.days_words(row, t),
            points=row.total.points,
            is_own=row.is_own,
        )
        for row in month.rows
    ]
    return MonthFrame(
        game=month.game, is_current=month.is_current, title=wording.month_words(month, t), rows=rows
    )
