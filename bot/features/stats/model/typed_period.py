"""Periods as people type them: `2019`, `March 2019`, `2011-2015`, `01.03.2011 - 31.12.2012`, `from 2020`."""

import re
from datetime import date
from functools import cache
from itertools import product
from typing import NamedTuple

from babel.dates import get_month_names
from babel.localedata import exists

from bot.features.stats.model.period import ALL_TIME, EARLIEST, LATEST, Period
from engine.errors import RuleError
from locales import LANGUAGES
from locales.typed.cursor import Cursor, pick
from locales.typed.dates import read_date
from locales.typed.lexicon import Lexicon, keywords
from locales.typed.tokens import BREAKS, tokenize

_YEAR = re.compile(r"\d{4}")
_DAY = re.compile(r"\d\d?")
_MONTH_AND_YEAR = re.compile(r"(\d\d?)[./](\d{4})")


class _Typed(NamedTuple):
    """A year, a month or a day, which may be in no calendar."""

    year: int | None
    month: int | None = None
    day: int | None = None

    def days(self, usual_year: int) -> Period:
        year = usual_year if self.year is None else self.year
        if not EARLIEST.year <= year <= LATEST.year:
            raise ValueError(year)
        if self.month is None:
            return Period.of_year(year)
        if self.day is None:
            return Period.of_month(year, self.month)
        return Period(day := date(year, self.month, self.day), day)

    def latest(self, by: date) -> Period:
        """Without a year, the last such that had begun by then."""
        is_yet_to_come = (self.month or 1, self.day or 1) > (by.month, by.day)
        return self.days(by.year - is_yet_to_come)

    def earliest(self, since: date) -> Period:
        is_past = (self.month or 12, self.day or 31) < (since.month, since.day)
        return self.days(since.year + is_past)


def take_period(text: str, today: date) -> tuple[Period | None, str]:
    """The period that a text names, if any, and the rest of it, which the caller must read or refuse."""

    def read(cursor: Cursor) -> Period | None:
        if not cursor.at_word_start:
            return None
        ends = cursor.attempt(_read_ends)
        if ends is None or not cursor.at_word_end:
            return None
        said = ends.said.text[:40]
        try:
            period = _between(*ends.meaning, today)
        except ValueError:
            raise RuleError(
                "stats-no-such-date", text=said, first=str(EARLIEST.year), last=str(LATEST.year)
            ) from None
        if period.first > period.last:
            raise RuleError("stats-period-backwards", text=said)
        return period

    period, rest = pick(tokenize(text), read)
    return period, rest.strip(BREAKS).text if period else text


def _between(first: _Typed | None, last: _Typed | None, today: date) -> Period:
    if last is None:
        return Period(first=first.latest(today).first) if first else ALL_TIME
    if first is None:
        return Period(last=last.latest(today).last)
    if last.year is not None:
        end = last.days(last.year).last
        return Period(first.latest(end).first, end)
    start = first.latest(today).first
    return Period(start, last.earliest(start).last)


def _read_ends(cursor: Cursor) -> tuple[_Typed | None, _Typed | None] | None:
    """An end that is None is open."""
    if keywords("all-time", of="stats").read(cursor):
        return None, None
    if keywords("until", of="stats").read(cursor):
        return (None, last) if (last := _read_days(cursor)) else None
    is_open = bool(keywords("since", of="stats").read(cursor))
    if not is_open:
        keywords("during", of="stats").read(cursor)
    if (first := _read_days(cursor)) is None:
        return None
    if second := cursor.attempt(_read_last):
        return first, second.meaning
    return first, None if is_open else first


def _read_last(cursor: Cursor) -> _Typed | None:
    is_joined = keywords("until", of="stats").read(cursor) or cursor.take_mark("-") or cursor.at_blank
    return _read_days(cursor) if is_joined else None


def _read_days(cursor: Cursor) -> _Typed | None:
    if typed := read_date(cursor):
        is_short = re.search(r"\.\d\d\.\d\d$", typed.text)  # `98` is 1998
        year = EARLIEST.year + (typed.year - EARLIEST.year) % 100 if typed.year and is_short else typed.year
        return _Typed(year, typed.month, typed.day)
    if found := cursor.take_match(_MONTH_AND_YEAR):
        return _Typed(int(found[2]), int(found[1]))
    if named := cursor.attempt(_read_named_month):
        return named.meaning
    return None if (year := _read_year(cursor)) is None else _Typed(year)


def _read_named_month(cursor: Cursor) -> _Typed | None:
    day = cursor.take_match(_DAY)
    if (month := _months().read(cursor)) is None:
        return None
    return _Typed(_read_year(cursor), month, int(day[0]) if day else None)


def _read_year(cursor: Cursor) -> int | None:
    if (found := cursor.take_match(_YEAR)) is None:
        return None
    keywords("year", of="stats").read(cursor)
    return int(found[0])


@cache
def _months() -> Lexicon[int]:
    forms = product(filter(exists, LANGUAGES), ("wide", "abbreviated"), ("format", "stand-alone"))
    return Lexicon(
        {
            name.rstrip("."): month
            for language, width, context in forms
            for month, name in get_month_names(width, context, language).items()  # type: ignore[arg-type]
        }
    )
