"""A period in a button or a link, and in words."""

from datetime import date, timedelta
from typing import Annotated, TypeAlias

from babel.dates import get_month_names
from babel.localedata import exists
from pydantic import Field

from bot.core.errors import StaleButtonError
from bot.features.people.view.wording import day_words, period_words
from bot.features.stats.model.period import ALL_TIME, EARLIEST, LATEST, Period
from locales import BASE_LANGUAGE, Words

ALL, THIS_MONTH = "0", "1"
PackedPeriod: TypeAlias = Annotated[str, Field(pattern=r"^([01]|[0-9a-f]{8})$")]  # one of those, or two days


def packed(period: Period) -> str:
    """Each end as four hex digits, which count days."""
    return ALL if period == ALL_TIME else "".join(f"{(day - EARLIEST).days:04x}" for day in period)


def unpacked(code: str, today: date) -> Period:
    if code in (ALL, THIS_MONTH):
        return ALL_TIME if code == ALL else Period.of_month(today.year, today.month)
    period = Period(*(EARLIEST + timedelta(int(digits, 16)) for digits in (code[:4], code[4:])))
    if not period.first <= period.last <= LATEST:
        raise StaleButtonError
    return period


def in_words(period: Period, t: Words) -> str:
    first, last = period
    if period == ALL_TIME:
        return t("top-all-time")
    if first == EARLIEST and last.year > EARLIEST.year:
        return t("period-until", day=day_words(last, t))
    if last == LATEST:
        return t("period-since", day=day_words(first, t))
    if (first, last) == (date(first.year, 1, 1), date(last.year, 12, 31)):
        return "–".join(map(str, dict.fromkeys((first.year, last.year))))
    if period == Period.of_month(first.year, first.month):
        return t("top-month", month=first.month, year=str(first.year))
    return period_words(first, last, t)


def short_months(t: Words) -> dict[int, str]:
    names = get_month_names("abbreviated", "stand-alone", t.language if exists(t.language) else BASE_LANGUAGE)
    return {month: name.rstrip(".")[:3] for month, name in names.items()}
