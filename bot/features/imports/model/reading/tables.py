"""Finding the tables on a worksheet: each a line of headings and the lines under it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby

from bot.features.imports.model.reading.cells import Cell, Role
from bot.features.imports.model.reading.found import Found, Place
from engine.errors import RuleError


@dataclass(frozen=True, slots=True)
class Line:
    """A row or, where games stand side by side, a column. Either way, its cells are called columns."""

    place: Place
    cells: Mapping[int, Cell]

    @property
    def numbers(self) -> list[int]:
        return [column for column, cell in self.cells.items() if cell.number is not None]

    @property
    def dates(self) -> list[int]:
        return [column for column, cell in self.cells.items() if cell.date]

    @property
    def is_words(self) -> bool:
        """A title or headings, whose corner may hold a year."""
        corner = min(self.cells)
        return not self.dates and (
            not self.numbers or (self.numbers == [corner] and bool(self.cells[corner].year))
        )

    @property
    def text(self) -> str:
        return " ".join(cell.text for cell in self.cells.values())[:60]

    def is_next_to(self, before: "Line") -> bool:
        """With no empty line between."""
        return (self.place.column or self.place.row) - (before.place.column or before.place.row) == 1

    def across(self, column: int) -> Place:
        """The place of that whole column."""
        if self.place.column is None:
            return self.place._replace(column=column)
        return Place(self.place.worksheet, row=column)


@dataclass
class Table:
    headings: Line
    year: int | None  # for dates that lack theirs
    title: str = ""
    lines: list[Line] = field(default_factory=list)

    def headed(self, *roles: Role) -> list[int]:
        return [column for column, cell in self.headings.cells.items() if cell.role in roles]

    def column(self, column: int) -> list[Cell]:
        return [cell for line in self.lines if (cell := line.cells.get(column)) and not cell.is_absence]

    def texts(self, line: Line, columns: Sequence[int]) -> str:
        cells = (line.cells[column] for column in columns if column in line.cells)
        return "; ".join(cell.text for cell in cells if cell.is_text)


def find_tables(rows: Sequence[Line], year: int | None, found: Found) -> list[Table]:
    """Rows that belong to no table are left out."""
    date_rows = [row for row in rows if len(row.dates) > 1 and len(row.numbers) < 2]
    if sum(len(row.dates) for row in date_rows) > sum(bool(row.dates and row.numbers) for row in rows):
        return list(_turned_tables(rows, year, found))
    return _tables(rows, year, found)


def _turned_tables(rows: Sequence[Line], year: int | None, found: Found) -> Iterator[Table]:
    """A column is a game. Each row of dates begins another block of them."""
    blocks: list[list[Line]] = []
    for row in rows:
        if row.dates and len(row.numbers) < 2:
            blocks.append([row])
        elif blocks and len(row.cells) > 1:
            blocks[-1].append(row)
        else:
            found.leave_out(row.place, RuleError("import-not-a-game", text=row.text))
    for block in blocks:
        columns: dict[int, dict[int, Cell]] = {}
        for row in block:
            for column, cell in row.cells.items():
                columns.setdefault(column, {})[row.place.row] = cell
        top = block[0].place
        lines = [Line(top._replace(column=at), columns[at]) for at in sorted(columns)]
        # The names may stand in any column.
        yield from _tables(sorted(lines, key=lambda line: not line.is_words), year, found)


def _tables(lines: Sequence[Line], year: int | None, found: Found) -> list[Table]:
    tables: list[Table] = []
    runs = [list(run) for _, run in groupby(lines, key=lambda line: line.is_words)]
    for run, following in zip(runs, [*runs[1:], []], strict=False):
        if not run[0].is_words and tables:
            tables[-1].lines += run
            continue
        used = {column for line in following for column in line.numbers}
        year = next((each for line in reversed(run) if (each := line.cells[min(line.cells)].year)), year)
        headings = _headings(run, used, tables[-1] if tables else None) if run[0].is_words else None
        if headings:
            titles = (line.text for line in reversed(run) if len(line.cells) == 1)
            tables.append(Table(headings, year, next(titles, tables[-1].title if tables else "")))
        elif tables and year != tables[-1].year:
            tables.append(Table(tables[-1].headings, year, tables[-1].title))
        for line in run:
            if not headings or line.place != headings.place:
                # It stays among the table's lines, since it may be a game's row or part an evening.
                if tables and tables[-1].lines and not headings:
                    tables[-1].lines.append(line)
                else:
                    found.leave_out(line.place, RuleError("import-not-a-game", text=line.text))
    return tables


def _headings(run: Sequence[Line], used: set[int], before: Table | None) -> Line | None:
    """Of some lines of words, the one that heads the numbers in the `used` columns."""
    candidates = [_with_names_above(line, above) for above, line in zip([None, *run], run, strict=False)]
    best = max(reversed(candidates), key=lambda line: _fit(line, used))
    if _fit(best, used) < 2:
        return None
    # A row of remarks in mid-table must not rename the players.
    named = {column for column, cell in before.headings.cells.items() if cell.is_name} if before else set()
    return best if named & used <= best.cells.keys() else None


def _fit(line: Line, used: set[int]) -> int:
    """How many of the used columns it names. A heading over players' names is worth two."""
    cells = line.cells
    has_players = any(cell.role == "player" and column not in used for column, cell in cells.items())
    names = {cell.key for column, cell in cells.items() if column in used and cell.is_name}
    return len(names) + 2 * (has_players and len(cells) > 1)


def _with_names_above(line: Line, above: Line | None) -> Line:
    """Headings in two rows: a name, and under it `Points` and `Place`."""
    scores = [column for column, cell in line.cells.items() if cell.role == "score"]
    if not above or len(scores) < 2:
        return line
    names = {column: max((at for at in above.cells if at <= column), default=0) for column in scores}
    return Line(
        line.place, {**above.cells, **line.cells, **{c: above.cells[at] for c, at in names.items() if at}}
    )
