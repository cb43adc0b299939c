"""The commonest table: a line for each game, and a column for each player."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from datetime import date
from decimal import Decimal
from itertools import pairwise
from statistics import median

from bot.features.imports.model.reading.cells import Cell
from bot.features.imports.model.reading.days import Days
from bot.features.imports.model.reading.found import MOST_POINTS, Found, PastGame
from bot.features.imports.model.reading.tables import Line, Table
from engine.errors import RuleError

_ENOUGH_TO_TELL = 4  # lines; fewer may count up, or add up, by chance
_MOST_PLACES = 10
_CLEARLY_POINTS = 40
_MISTYPED = re.compile(r"#.+|(?=.*\d)(?!.*\d[./-]\d+[./-])[^:]{1,12}")  # neither a date nor a time


def read(table: Table, days: Days, found: Found) -> None:
    players = _players(table, days, found)
    doubtful = _doubtful(table)
    notes, kinds, sums = table.headed("note"), table.headed("serial"), _Sums()
    wordless, kind = _wordless_columns(table, days), ""
    for before, line, after in zip([None, *table.lines], table.lines, [*table.lines[1:], None], strict=False):
        cells = {at: cell for at, cell in line.cells.items() if at in players and not cell.is_absence}
        numbers = {at: cell.number for at, cell in cells.items() if cell.number is not None}
        has_label = not days.is_given(line) and table.texts(line, wordless)
        if has_label or (before and before.numbers and not line.is_next_to(before)):
            days.end_evening()  # what stands apart or has a label, such as `Best`, is not one more game
        if _is_labelled_sum(line, notes) or (
            sums.match(numbers) and _may_be_sums(line, before, after, days, sum(numbers.values()) == 0)
        ):
            found.leave_out(line.place, RuleError("import-sums"))
            days.end_evening()
            sums.end_run()
            continue
        day = days.of(line)
        kind = table.texts(line, kinds) or ("" if days.is_given(line) else kind)
        if isinstance(day, date) and len(line.cells) == 1 and days.is_given(line):
            continue  # the date of the games below
        sums.add(day, numbers)
        if not numbers or has_label:
            found.leave_out(line.place, RuleError("import-not-a-game", text=line.text))
        elif isinstance(day, RuleError):
            found.leave_out(line.place, day)
        else:
            try:
                totals = {players[at]: cell.total(players[at]) for at, cell in cells.items()}
            except RuleError as error:
                found.leave_out(line.place, error)
            else:
                note, widest = table.texts(line, notes), _with_doubtful(line, players, doubtful)
                found.add(PastGame(line.place, day, totals, note, kind, table.title, widest))


def _doubtful(table: Table) -> dict[int, str]:
    """By column, the known headings that stand over what could be totals. `Тур` is a surname too."""
    doubtful = {}
    for at in table.headed("serial", "place", "other"):
        cells = [line.cells[at] for line in table.lines if at in line.cells and line.numbers]
        cells = [cell for cell in cells if not cell.is_absence]
        numbers = [cell.number for cell in cells if cell.number is not None]
        are_totals = all(not number % 1 and abs(number) <= MOST_POINTS for number in numbers)
        if are_totals and len(numbers) == len(cells) and not (_are_small(numbers) or _count_up(numbers)):
            doubtful[at] = table.headings.cells[at].text
    return doubtful


def _with_doubtful(
    line: Line, players: Mapping[int, str], doubtful: Mapping[int, str]
) -> dict[str, int] | None:
    if doubtful.keys().isdisjoint(line.numbers):
        return None
    names = {**players, **doubtful}
    return {names[at]: line.cells[at].total(names[at]) for at in sorted(line.numbers) if at in names}


def _wordless_columns(table: Table, days: Days) -> list[int]:
    """Those before the dates in which no dated game has words."""
    dated = [line for line in table.lines if days.column in line.dates and line.numbers]
    worded = {at for line in dated for at, cell in line.cells.items() if at < days.column and cell.is_text}
    columns = {at for line in table.lines for at in line.cells if at < days.column}
    return sorted(columns - worded - set(table.headed("note"))) if dated else []


def _may_be_sums(line: Line, before: Line | None, after: Line | None, days: Days, is_zero_sum: bool) -> bool:
    """Of a line that equals the sums above it, which a game can do by chance: most easily, one of two."""
    day = line.cells.get(days.column)
    goes_on = bool(after and after.numbers and after.cells.get(days.column) in (None, day))
    if days.is_given(line):
        return not (is_zero_sum or goes_on) and bool(before and before.cells.get(days.column) == day)
    return not (is_zero_sum and goes_on and len(line.numbers) == 2)


def _is_labelled_sum(line: Line, notes: Sequence[int]) -> bool:
    """A note such as `the total was disputed` is no label, so it must stand before the numbers."""
    first = min(line.numbers, default=0) if line.dates else max(line.cells) + 1
    return any(cell.role == "sum" and at < first and at not in notes for at, cell in line.cells.items())


class _Sums:
    """What a row of sums would hold: over the table, since the last such row, or over the evening."""

    def __init__(self) -> None:
        self._runs = [_Run(), _Run(), _Run()]
        self._day: date | RuleError | None = None

    def add(self, day: date | RuleError, numbers: Mapping[int, Decimal]) -> None:
        if day != self._day:
            self._day, self._runs[2] = day, _Run()
        for run in self._runs:
            run.add(numbers)

    def end_run(self) -> None:
        self._runs[1] = _Run()

    def match(self, numbers: Mapping[int, Decimal]) -> bool:
        """One game's sums are that game again, and two equal rows are two games."""
        given = {column: number for column, number in numbers.items() if number}
        return any(run.games > 1 and given and given == run.sums for run in self._runs)


class _Run:
    def __init__(self) -> None:
        self.games = 0
        self.sums: dict[int, Decimal] = {}  # without those that come to 0

    def add(self, numbers: Mapping[int, Decimal]) -> None:
        self.games += bool(numbers)
        for column, number in numbers.items():
            if total := self.sums.pop(column, 0) + number:
                self.sums[column] = total


def _players(table: Table, days: Days, found: Found) -> dict[int, str]:
    """Their names by column. Every other column that holds something is left out, notes apart."""
    headings = table.headings.cells
    games = [line for line in table.lines if line.numbers and not _is_labelled_sum(line, ())]
    columns = defaultdict[int, list[Cell]](list)
    for line in games:
        for column, cell in line.cells.items():
            if column != days.column and not cell.is_absence:
                columns[column].append(cell)
    named = {
        column: [cell.number for cell in cells if cell.number is not None]
        for column, cells in columns.items()
        if column in headings and headings[column].is_name and _holds_totals(cells)
    }
    not_ticks = (numbers for numbers in named.values() if not set(numbers) <= {0, 1})
    usual = median([abs(number) for numbers in not_ticks for number in numbers] or [Decimal(0)])
    players = set(named) - _running_totals(games, set(named))
    # Where every game comes to 0, as in Chinese poker, even the smallest figures are totals.
    if any(sum(cell.number or 0 for at, cell in line.cells.items() if at in players) for line in games):
        players -= {at for at in players if _is_counter_or_flag(named[at], len(games), usual)}
    players -= _sum_columns(games, players)
    for column in sorted(columns.keys() - players - set(table.headed("note"))):
        heading = headings[column].text if column in headings else "—"
        found.leave_out(table.headings.across(column), RuleError("import-not-a-player", text=heading))
    names = {column: headings[column] for column in sorted(players)}
    for key, count in Counter(cell.key for cell in names.values()).items():
        if count > 1:
            raise RuleError("import-name-twice", name=next(c.text for c in names.values() if c.key == key))
    return {column: cell.text for column, cell in names.items()}


def _holds_totals(cells: Sequence[Cell]) -> bool:
    """A mistyped total counts, so that its game is left out, and not just its player."""
    totals = sum(cell.number is not None or bool(_MISTYPED.fullmatch(cell.key)) for cell in cells)
    return 2 * totals >= len(cells)


def _is_counter_or_flag(numbers: Sequence[Decimal], games: int, usual_total: Decimal) -> bool:
    """Whatever its heading: serial numbers, ticks written as 1, or places."""
    if len(numbers) < _ENOUGH_TO_TELL:
        return False
    is_counter = len(numbers) >= games - 1 and _count_up(numbers)
    return is_counter or (_are_small(numbers) and usual_total >= _CLEARLY_POINTS)


def _count_up(numbers: Sequence[Decimal]) -> bool:
    return len(numbers) > 1 and all(b == a + 1 for a, b in pairwise(numbers))


def _are_small(numbers: Sequence[Decimal]) -> bool:
    return all(0 <= number <= _MOST_PLACES for number in numbers)


def _running_totals(games: Sequence[Line], columns: set[int]) -> set[int]:
    """Those that change, in every game, by what another column holds."""
    held = defaultdict[int, list[tuple[int, Decimal]]](list)
    changes = defaultdict[int, list[tuple[int, Decimal]]](list)
    last: dict[int, Decimal] = {}
    for index, line in enumerate(games):
        for at, cell in line.cells.items():
            if at in columns and cell.number is not None:
                if cell.number:
                    held[at].append((index, cell.number))
                if change := cell.number - last.get(at, 0):
                    changes[at].append((index, change))
                last[at] = cell.number
    totals = {tuple(each) for each in held.values() if len(each) > 2}
    return {at for at, each in changes.items() if tuple(each) in totals}


def _sum_columns(games: Sequence[Line], players: set[int]) -> set[int]:
    """Those that hold the sum of the others in every game."""
    sums = set(players) if len(games) >= _ENOUGH_TO_TELL and len(players) > 2 else set()
    for line in games:
        numbers = {at: cell.number or 0 for at, cell in line.cells.items() if at in players}
        whole = sum(numbers.values())
        sums = {column for column in sums if 2 * numbers.get(column, 0) == whole}
    return sums
