"""The way in: a file's bytes, or pasted text, to games. It is slow work, to be done off the event loop."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from bot.core.text import decode
from bot.features.imports.model.reading import (
    line_a_game,
    line_a_player,
    repeats,
    side_by_side,
    typed_lines,
    worksheets,
)
from bot.features.imports.model.reading.cells import Cell, Cells
from bot.features.imports.model.reading.dates import Calendar, DateOrder
from bot.features.imports.model.reading.days import Days, date_column, written
from bot.features.imports.model.reading.found import Found, Place, require_size
from bot.features.imports.model.reading.tables import Line, Table, find_tables
from bot.features.imports.model.reading.worksheets import Worksheet
from engine.errors import MalformedError, RuleError

_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def read_file(content: bytes, today: date, order: DateOrder | None = None) -> Found:
    """It may find no game, and then says why each row was left out. Raises `DateOrderError` to ask."""
    require_size(len(content))
    if content.startswith(_OLD_EXCEL):
        raise MalformedError("import-old-excel")
    if worksheets.is_workbook(content):
        return _read_workbook(worksheets.of_workbook(content), today, order)
    return read_text(decode(content), today, order)


def read_text(text: str, today: date, order: DateOrder | None = None) -> Found:
    if not text.strip() or "\0" in text:
        raise MalformedError("import-not-a-table")
    if len(rows := text.splitlines()) > worksheets.MOST_ROWS:
        raise RuleError("import-many-rows", rows=worksheets.MOST_ROWS, cells=worksheets.MOST_CELLS)
    filled = {number: row for number, row in enumerate(rows, start=1) if row.strip(" \t,;")}
    if lines := typed_lines.parse("", filled, Cells()):
        return _Contents(typed=[(lines, None)]).read(today, order)
    return _read_workbook([worksheets.of_text(text)], today, order)


def _read_workbook(sheets: Sequence[Worksheet], today: date, order: DateOrder | None) -> Found:
    cells = Cells(text for sheet in sheets for row in sheet.rows.values() for text in row.values())
    contents = _Contents()
    for sheet in sheets:
        name, year = sheet.name if len(sheets) > 1 else "", cells[sheet.name].year
        joined = {number: ", ".join(row.values()) for number, row in sheet.rows.items()}
        if lines := typed_lines.parse(name, joined, cells):
            contents.typed.append((lines, year))
            continue
        rows = [
            Line(Place(name, number), {column: cells[text] for column, text in row.items()})
            for number, row in sheet.rows.items()
        ]
        for table in find_tables(rows, year, contents.found):
            contents.tables += [(part, date_column(part)) for part in side_by_side.apart(table)]
    found = contents.read(today, order)
    if len(sheets) > 1:
        repeats.leave_out(found)
    worksheet_order = {sheet.name: index for index, sheet in enumerate(sheets)}
    found.left_out.sort(key=lambda each: (worksheet_order.get(each.place.worksheet, 0), each.place.row))
    return found


@dataclass
class _Contents:
    """All of a file's tables and lines. They are read together, since all their dates decide the order."""

    tables: list[tuple[Table, int | None]] = field(default_factory=list)  # each with its column of dates
    typed: list[tuple[list[typed_lines.TypedLine], int | None]] = field(default_factory=list)  # and year
    found: Found = field(default_factory=Found)

    def read(self, today: date, order: DateOrder | None) -> Found:
        if not (self.tables or self.typed):
            raise MalformedError("import-no-table")
        if not (dates := [each for cell in self._date_cells() if (each := written(cell))]):
            raise MalformedError("import-no-dates")
        calendar = Calendar(today, order, dates)
        for table, column in self.tables:
            self._read_table(table, Days(calendar, column, table.year) if column else None)
        for lines, year in self.typed:
            typed_lines.read(lines, Days(calendar, typed_lines.DATE, year), self.found)
        return self.found

    def _read_table(self, table: Table, days: Days | None) -> None:
        if not days:
            for line in table.lines:
                self.found.leave_out(line.place, RuleError("import-no-date"))
        elif names := line_a_player.names_column(table):
            line_a_player.read(table, names, days, self.found)
        else:
            line_a_game.read(table, days, self.found)

    def _date_cells(self) -> set[Cell]:
        in_tables = {cell for table, column in self.tables if column for cell in table.column(column)}
        return in_tables | {
            cell for lines, _ in self.typed for each in lines for cell in each.line.cells.values()
        }
