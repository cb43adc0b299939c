"""Dates as people type them in any language: `28.02`, `28.02.27`, `28.02.2027` or `2027-02-28`."""

import re
from contextlib import suppress
from datetime import date
from typing import NamedTuple, Self

from engine.errors import RuleError
from locales.typed.cursor import Cursor, Reader
from locales.typed.lexicon import keywords
from locales.typed.tokens import Phrase, tokenize

YEARS = range(2000, 2100)
DATE = re.compile(r"(?<![\d.])(?:(\d{4})-(\d\d)-(\d\d)|(\d\d?)\.(\d\d)(?:\.(\d{4}|\d\d))?)(?!\.?\d)")
_ANY_DATE = re.compile(r"(?<![\d./-])(\d\d?[./]\d\d?|\d{1,4}([./-])\d\d?\2\d{1,4})(?![./-]?\d)")


class TypedDate(NamedTuple):
    """It may lack its year, and may be in no calendar."""

    text: str
    year: int | None
    month: int
    day: int

    @classmethod
    def of(cls, found: re.Match[str]) -> Self:
        year, month, day = found.group(1, 2, 3) if found[1] else found.group(6, 5, 4)
        return cls(found[0], int(year) + 2000 * (len(year) == 2) if year else None, int(month), int(day))

    def dated(self, usual_year: int) -> date:
        """In its own year if it has one."""
        year = usual_year if self.year is None else self.year
        if year in YEARS:
            with suppress(ValueError):
                return date(year, self.month, self.day)
        raise RuleError("club-no-such-date", text=self.text, first=str(YEARS[0]), last=str(YEARS[-1]))


def read_date(cursor: Cursor) -> TypedDate | None:
    found = cursor.take_match(DATE)
    return TypedDate.of(found) if found else None


def read_any_date(cursor: Cursor) -> Phrase | None:
    """Whatever is meant as a date, even if `read_date` cannot tell which: `12/3`, «12 марта», «вчера»."""

    def read_day(cursor: Cursor) -> object:
        day = cursor.take()
        if not (day.key.isdecimal() and len(day.key) in (1, 2, 4)):
            return None
        if cursor.take_mark("-") or not cursor.peek().gap:  # «12-го», `12th`
            cursor.take(int(cursor.peek().kind == "word" and len(cursor.peek().key) <= 2))
        return day

    months = keywords("months", of="date")
    forms: list[Reader[object]] = [
        lambda cursor: cursor.take_match(_ANY_DATE),
        lambda cursor: read_day(cursor) and months.read(cursor),
        lambda cursor: months.read(cursor) and read_day(cursor),
        keywords("days", of="date").read,
    ]
    return next((reading.said for form in forms if (reading := cursor.attempt(form))), None)


def read_past_day(text: str, today: date) -> date:
    """A text that is one date. Without a year, it is the latest such day."""
    cursor = Cursor(tokenize(text.strip()))
    if (typed := read_date(cursor)) is None or not cursor.is_done:
        raise RuleError("club-which-day")
    day = typed.dated(today.year)
    return day if day <= today else typed.dated(today.year - 1)
