"""A table with a line for each player in each game: the date, perhaps the game's number, a name, a total."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from bot.features.imports.model.reading.cells import Cell
from bot.features.imports.model.reading.days import Days
from bot.features.imports.model.reading.found import Found, PastGame
from bot.features.imports.model.reading.tables import Line, Table
from engine.errors import RuleError

_NOTHING = Cell("", "", is_absence=True)


class _Seat(NamedTuple):
    line: Line
    name: Cell
    total: Cell


def names_column(table: Table) -> int | None:
    """None unless the table has this shape."""
    with_numbers = sum(bool(line.numbers) for line in table.lines)
    for column in table.headed("player"):
        if 2 * sum(cell.is_text for cell in table.column(column)) > with_numbers:
            return column
    return None


def read(table: Table, names: int, days: Days, found: Found) -> None:
    totals = _totals_column(table, days)
    # A column in which no two lines agree numbers the lines, and not the games.
    labels = [at for at in table.headed("serial") if len(cells := table.column(at)) > len(set(cells))]
    games = defaultdict[tuple[date, tuple[str, ...]], list[_Seat]](list)
    day_before, label = None, dict.fromkeys(labels, "")
    for line in table.lines:
        name, total = line.cells.get(names, _NOTHING), line.cells.get(totals, _NOTHING)
        if any(cell.role == "sum" for at, cell in line.cells.items() if at in (names, days.column, *labels)):
            found.leave_out(line.place, RuleError("import-sums"))
            continue
        if (day := days.of(line)) != day_before:
            day_before, label = day, dict.fromkeys(labels, "")
        label |= {at: line.cells[at].key for at in labels if at in line.cells}
        if isinstance(day, RuleError) and not total.is_absence:
            found.leave_out(line.place, day)
        elif isinstance(day, date) and name.is_text and not total.is_absence:
            games[day, tuple(label.values())].append(_Seat(line, name, total))
        elif line.cells.keys() - {days.column, *labels}:
            found.leave_out(line.place, RuleError("import-not-a-game", text=line.text))
    notes, kinds = table.headed("note"), table.headed("serial")
    for (day, numbered), seats in games.items():
        try:
            blocks = [seats] if any(map(str.isdigit, "".join(numbered))) else _blocks(seats)
            past = [_game(table, day, each, notes, kinds) for block in blocks for each in _split(block)]
        except RuleError as error:
            for seat in seats:
                found.leave_out(seat.line.place, error)
        else:
            for game in past:
                found.add(game)


def _totals_column(table: Table, days: Days) -> int:
    unknown = [
        at for at, heading in table.headings.cells.items() if heading.role is None and at != days.column
    ]
    for columns in (table.headed("score"), table.headed("sum"), unknown):
        filled = [at for at in columns if any(cell.number is not None for cell in table.column(at))]
        if len(filled) == 1:
            return filled[0]
        if filled:
            break
    raise RuleError("import-which-totals", text=table.headings.text)


def _blocks(seats: Sequence[_Seat]) -> list[Sequence[_Seat]]:
    """A gap parts an evening's games, unless it leaves someone alone, as in a table sorted by name."""
    gaps = [at for at in range(1, len(seats)) if not seats[at].line.is_next_to(seats[at - 1].line)]
    blocks = [seats[start:end] for start, end in pairwise([0, *gaps, len(seats)])]
    return blocks if all(len({seat.name.key for seat in block}) > 1 for block in blocks) else [seats]


def _split(seats: Sequence[_Seat]) -> Iterator[Sequence[_Seat]]:
    """Lines with no game's number are several games only if the same people played them all."""
    people = {seat.name.key for seat in seats}
    for start in range(0, len(seats), len(people)):
        game = seats[start : start + len(people)]
        if {seat.name.key for seat in game} != people:
            raise RuleError("import-which-game")
        yield game


def _game(table: Table, day: date, seats: Sequence[_Seat], notes: list[int], kinds: list[int]) -> PastGame:
    totals = {seat.name.text: seat.total.total(seat.name.text) for seat in seats}
    note = next(filter(None, (table.texts(seat.line, notes) for seat in seats)), "")
    return PastGame(seats[0].line.place, day, totals, note, table.texts(seats[0].line, kinds), table.title)
