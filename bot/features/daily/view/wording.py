"""What both clients say of the day's deals, as plain text."""

from datetime import date
from urllib.parse import quote, urlencode

from bot.features.daily.model.scoring import Score
from bot.features.daily.view.overview import Month, MonthRow, OwnDay
from bot.features.daily.view.results import DayResult, SharedScore
from bot.features.people.view.wording import short_day_words
from engine.game import Level
from locales import Words

_SQUARES = "🟥🟨🟩"  # by thirds


def title(game: str, day: date, t: Words) -> str:
    return f"{t(f'game-{game}')} · {short_day_words(day, t)}"


def time_left(minutes: int, t: Words) -> str:
    hours = minutes // 60
    return t("daily-hours-left", hours=hours) if hours else t("daily-minutes-left", minutes=minutes)


def stage_words(own: OwnDay, t: Words) -> str:
    return t(f"daily-stage-{own.stage}", deals=own.deals, deal=own.deals_played + 1)


def place_words(result: DayResult, t: Words) -> str:
    return t("daily-place", place=result.place, finished=result.finished)


def how_words(score: Score, t: Words) -> str:
    return t(f"daily-how-{score.how.kind}", **score.how.facts)


def level_words(level: Level, t: Words) -> str:
    return t("daily-computer", level=t(f"level-{level}"))


def who_words(shared: SharedScore, t: Words) -> str:
    others = shared.people - shared.is_own
    parts = [t("daily-you")] * shared.is_own + [t("daily-people", count=others)] * bool(others)
    return ", ".join([*parts, *(level_words(level, t) for level in shared.levels)])


def entrant_words(row: MonthRow, t: Words) -> str:
    if row.level:
        return level_words(row.level, t)
    return row.name or t("daily-you" if row.is_own else "daily-stranger")


def month_words(month: Month, t: Words) -> str:
    return t("top-month", month=month.first.month, year=str(month.first.year))


def days_words(row: MonthRow, t: Words) -> str:
    return t("daily-month-days", days=row.total.days, mean=row.total.mean)


def third(percent: int) -> int:
    """0 for a poor result, 1 for a middling one and 2 for a good one."""
    return min(percent * 3 // 100, 2)


def square(percent: int) -> str:
    return _SQUARES[third(percent)]


def boast(result: DayResult, t: Words) -> str:
    """It has no card, bid or score, so it spoils nothing."""
    squares = "".join(square(deal.own.percent) for deal in result.deals)
    days = [f"🔥 {t('daily-streak', days=result.streak)}"] * (result.streak > 1)
    heading = f"{t('daily-title')} · {title(result.game, result.date, t)}"
    return "\n".join([heading, f"{squares} {result.percent}%", *days])


def invitation(game: str, bot: str) -> str:
    return f"https://t.me/{bot}?start=daily-{game}"


def share_link(result: DayResult, bot: str, t: Words) -> str:
    """Telegram asks which chat to send it to."""
    query = {"url": invitation(result.game, bot), "text": boast(result, t)}
    return f"https://t.me/share/url?{urlencode(query, quote_via=quote)}"
