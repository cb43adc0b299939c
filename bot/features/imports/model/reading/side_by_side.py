"""Tables that stand side by side: two years, or the games and a leaderboard."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from bot.features.imports.model.reading.cells import Cell
from bot.features.imports.model.reading.days import written
from bot.features.imports.model.reading.tables import Line, Table


def apart(table: Table) -> list[Table]:
    if not (starts := list(_starts(table))):
        return [table]
    first, *others = (_part(table, range(a, b)) for a, b in pairwise([0, *starts, 1 << 30]))
    # The year in a title may be the first table's alone.
    return [
        first,
        *(replace(each, year=each.headings.cells[min(each.headings.cells)].year) for each in others),
    ]


def _starts(table: Table) -> Iterator[int]:
    """Another table begins with dates of its own or, past an empty column, lists the players again."""
    headings, columns = table.headings.cells, defaultdict[int, list[Cell]](list)
    for line in table.lines:
        for at, cell in line.cells.items():
            if not cell.is_absence:
                columns[at].append(cell)
    headed = sorted(columns.keys() & headings.keys())
    dates = {at for at in headed if _holds_dates(headings[at], columns[at])}
    totals = {
        at
        for at in headed
        if (headings[at].is_name or headings[at].role == "score")
        and any(cell.number is not None for cell in columns[at])
    }
    names, last_total = {headings[at].key for at in totals}, max(totals, default=0)
    has_dates = has_totals = False
    past_gap = None
    for before, at in pairwise([0, *headed]):
        if at > before + 1 and at - 1 not in columns and at - 1 not in headings:
            past_gap = at
        has_own_dates = at in dates and at < last_total
        if has_dates and has_totals and (has_own_dates or (past_gap and _lists(names, columns[at]))):
            yield past_gap or at
            has_dates = has_totals = False
        has_dates |= at in dates
        if at in totals:
            has_totals, past_gap = True, None


def _holds_dates(heading: Cell, cells: Sequence[Cell]) -> bool:
    dates = sum(bool(written(cell) if heading.role == "date" else cell.date) for cell in cells)
    return 2 * dates > len(cells)


def _lists(names: set[str], cells: Sequence[Cell]) -> bool:
    """Each once, unlike a column of winners."""
    return len(cells) > 1 and 2 * len(names & {cell.key for cell in cells}) > len(cells)


def _part(table: Table, columns: range) -> Table:
    def cut(line: Line) -> Line:
        return Line(line.place, {at: cell for at, cell in line.cells.items() if at in columns})

    lines = [line for line in map(cut, table.lines) if line.cells]
    return replace(table, headings=cut(table.headings), lines=lines)
