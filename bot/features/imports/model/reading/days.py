"""The day of each line of a table, where it may be written once for a whole evening."""

from collections import Counter
from datetime import date, timedelta

from bot.features.imports.model.reading.cells import Cell
from bot.features.imports.model.reading.dates import (
    Calendar,
    DateOrderError,
    WrittenDate,
    read_in_date_column,
)
from bot.features.imports.model.reading.tables import Line, Table
from engine.errors import RuleError

_DITTO_MARKS = ('"', "〃", "-//-", "//", '-"-')
_HALF_A_YEAR = timedelta(days=182)


def date_column(table: Table) -> int | None:
    """The one with the most dates, and before any other, one that is headed as dates."""
    counts = Counter(column for line in table.lines for column in line.dates)
    years = [column for column, cell in table.headings.cells.items() if cell.number and cell.year]
    headed = {
        at: sum(bool(written(cell)) for cell in table.column(at)) for at in table.headed("date") + years
    }
    best = headed if any(headed.values()) else counts
    return max(sorted(best), key=best.__getitem__, default=None)


def written(cell: Cell) -> WrittenDate | None:
    """Of a cell in the column of dates."""
    return cell.date or read_in_date_column(cell.key)


class Days:
    """Goes down a table's lines in order."""

    def __init__(self, calendar: Calendar, column: int, year: int | None) -> None:
        self.column = column
        self._calendar = calendar
        self._year = year
        self._last: date | None = None
        self._yearless: list[date] = []

    def is_given(self, line: Line) -> bool:
        cell = line.cells.get(self.column)
        return bool(cell and not cell.is_absence and cell.key not in _DITTO_MARKS)

    def of(self, line: Line) -> date | RuleError:
        """The line's day, or why it has none. After a date that cannot be read, no line inherits one."""
        if not self.is_given(line):
            return self._last or RuleError("import-no-date")
        cell, self._last = line.cells[self.column], None
        if (figures := written(cell)) is None:
            return RuleError("import-not-a-date", text=cell.text)
        try:
            day = self._calendar.day(figures, cell.text, self._year)
        except DateOrderError:
            raise
        except RuleError as error:
            return error
        if figures.year is None:
            if (seen := self._yearless) and seen[0] < seen[-1] and seen[-1] - day > _HALF_A_YEAR:
                self._year = None  # the dates have run past New Year, so the title's year is over
                return RuleError("import-no-year", text=cell.text)
            seen.append(day)
        self._last = day
        return day

    def end_evening(self) -> None:
        self._last = None
