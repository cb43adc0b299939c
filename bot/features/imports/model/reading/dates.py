"""Dates as spreadsheets show them and people write them, in any of the bot's languages."""

import re
from collections.abc import Iterable
from datetime import date, timedelta
from functools import cache
from typing import Literal, NamedTuple, TypeAlias

from babel.dates import get_day_names, get_month_names

from engine.errors import RuleError
from locales import LANGUAGES, typed_words
from locales.spelling import folded, squeezed

DateOrder: TypeAlias = Literal["dmy", "mdy"]

FIRST_YEAR = 1950
_EXCELS_DAY_ZERO = date(1899, 12, 30)
_TIME = re.compile(r"(?:t|\b)\d\d?:\d\d(?::\d\d(?:\.\d+)?)? ?(?:[ap]m|z|utc|[+-]\d\d:?\d\d)?")
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th|-?го|-?е)\b")
_WORD = re.compile(r"[^\W\d]+")
_YEAR_FIRST = re.compile(r"(\d{4})([./-])(\d\d?)\2(\d\d?)")
_YEAR_LAST = re.compile(r"(\d\d?) ?([./-]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)")
_NO_YEAR = re.compile(r"(\d\d?)([./])(\d\d?)")


class WrittenDate(NamedTuple):
    """Its figures, before the file as a whole has settled what they mean."""

    day: int
    month: int
    year: int | None
    may_be_month_first: bool = False


def read_date(key: str) -> WrittenDate | None:
    """`key` is folded. Figures without a year are left to `read_in_date_column`: `11.03` may be a number."""
    figures, months = _figures_and_months(key)
    if months:
        return _with_month_word(figures, months)
    if found := _YEAR_FIRST.fullmatch(figures):
        return WrittenDate(int(found[4]), int(found[3]), int(found[1]))
    if found := _YEAR_LAST.fullmatch(figures):
        return WrittenDate(int(found[1]), int(found[3]), int(found[4]), found[2] != ".")
    return None


def read_in_date_column(key: str) -> WrittenDate | None:
    """What is a date only where one is expected: `11.03`, `20110311`, or Excel's count of days."""
    if found := _NO_YEAR.fullmatch(key.rstrip(".")):
        return WrittenDate(int(found[1]), int(found[3]), None, found[2] != ".")
    if found := re.fullmatch(r"(\d{4})(\d\d)(\d\d)", key):
        return WrittenDate(int(found[3]), int(found[2]), int(found[1]))
    if found := re.fullmatch(r"([2-5]\d{4})(?:[.,]\d+)?", key):
        day = _EXCELS_DAY_ZERO + timedelta(days=int(found[1]))
        return WrittenDate(day.day, day.month, day.year)
    return None


def may_be_in_a_date(key: str) -> bool:
    return all(word in _months() or word in _idle_words() or len(word) <= 2 for word in _WORD.findall(key))


class DateOrderError(RuleError):
    """The person must say whether the day or the month comes first."""


class Calendar:
    """Settles one file's dates. Their order is decided by all of them together, unless it is given."""

    def __init__(self, today: date, order: DateOrder | None, written: Iterable[WrittenDate]) -> None:
        self._today = today
        open_ones = [each for each in written if each.may_be_month_first]
        is_day_first = any(each.day > 12 >= each.month for each in open_ones)
        is_month_first = any(each.month > 12 >= each.day for each in open_ones)
        self._order = order or (None if is_day_first == is_month_first else "dmy" if is_day_first else "mdy")

    def day(self, written: WrittenDate, text: str, usual_year: int | None) -> date:
        day, month, year, may_be_month_first = written
        if may_be_month_first and day != month and max(day, month) <= 12 and not self._order:
            raise DateOrderError("import-date-order", text=text)
        if may_be_month_first and (self._order == "mdy" or (not self._order and month > 12)):
            day, month = month, day
        if (year := usual_year if year is None else year) is None:
            raise RuleError("import-no-year", text=text)
        if year < 100:
            year += 2000 if 2000 + year <= self._today.year else 1900
        try:
            settled = date(year, month, day)
        except ValueError:
            raise RuleError("import-not-a-date", text=text) from None
        # A day's grace, since the club may be in a zone where it is tomorrow already.
        if year < FIRST_YEAR or settled > self._today + timedelta(days=1):
            raise RuleError("import-date-range", text=text, first=str(FIRST_YEAR))
        return settled


def _figures_and_months(key: str) -> tuple[str, list[int]]:
    """The text without its time, weekday and month's name, and that month. Any other word stays."""
    months = []

    def without(word: re.Match[str]) -> str:
        if month := _months().get(squeezed(word[0])):
            months.append(month)
        return " " if month or squeezed(word[0]) in _idle_words() else word[0]

    return _WORD.sub(without, _ORDINAL.sub("", _TIME.sub("", key))).strip(" ,.()"), months


def _with_month_word(figures: str, months: list[int]) -> WrittenDate | None:
    if len(months) > 1 or _WORD.search(figures):
        return None
    match re.findall(r"\d+", figures):
        case [day] if len(day) <= 2:
            return WrittenDate(int(day), months[0], None)
        case [day, year] if len(day) <= 2 and len(year) in (2, 4):
            return WrittenDate(int(day), months[0], int(year))
        case [year, day] if len(day) <= 2 and len(year) == 4:
            return WrittenDate(int(day), months[0], int(year))
    return None


@cache
def _months() -> dict[str, int]:
    """Each name as it stands alone, as it stands in a date, and cut to three or four letters."""
    return {
        squeezed(folded(name))[:letters]: month
        for language in LANGUAGES
        for context in ("format", "stand-alone")
        for month, name in get_month_names("wide", context, language).items()
        for letters in (3, 4, 5, None)
    }


@cache
def _idle_words() -> set[str]:
    weekdays = (
        name
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for name in get_day_names(width, "format", language).values()
    )
    return {squeezed(folded(word)) for word in (*weekdays, *typed_words("import-typed-in-a-date"))}
