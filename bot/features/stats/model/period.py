"""The days that figures are counted over."""

import math
from calendar import monthrange
from datetime import date, timedelta
from typing import NamedTuple

from bot.features.people.model.zones import moment_of

EARLIEST, LATEST = date(1950, 1, 1), date(2099, 12, 31)


class Span(NamedTuple):
    """From one moment up to another."""

    start: float = -math.inf
    end: float = math.inf


class Period(NamedTuple):
    """With both its days. By default, all time."""

    first: date = EARLIEST
    last: date = LATEST

    @classmethod
    def of_year(cls, year: int) -> "Period":
        return cls(date(year, 1, 1), date(year, 12, 31))

    @classmethod
    def of_month(cls, year: int, month: int) -> "Period":
        return cls(date(year, month, 1), date(year, month, monthrange(year, month)[1]))

    def span(self, zone: str) -> Span:
        return Span(
            -math.inf if self.first == EARLIEST else moment_of(self.first, zone),
            math.inf if self.last == LATEST else moment_of(self.last + timedelta(days=1), zone),
        )

    def starting(self, first: date) -> "Period":
        """An end that would come before it is left open."""
        return Period(first, self.last if first <= self.last else LATEST)

    def ending(self, last: date) -> "Period":
        return Period(self.first if self.first <= last else EARLIEST, last)


ALL_TIME, ALWAYS = Period(), Span()
