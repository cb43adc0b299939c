"""A line for each game, as one would type it: `12.03.2011 Anna 412, Boris -20 (a note)`."""

import re
from collections.abc import Mapping
from itertools import islice, takewhile
from typing import NamedTuple

from bot.features.imports.model.reading.cells import Cell, Cells
from bot.features.imports.model.reading.dates import may_be_in_a_date
from bot.features.imports.model.reading.days import Days, written
from bot.features.imports.model.reading.found import Found, PastGame, Place
from bot.features.imports.model.reading.tables import Line
from engine.errors import RuleError

DATE = 1  # the column that a line's date is taken to stand in
_MOST_LETTERS = 1000
_MOST_WORDS_OF_A_DATE = 6
_WORD = re.compile(r"[^\s,;]+")
_CELL = re.compile(r"[^,;\t]+")
_TOTAL_IN_ITS_OWN_CELL = re.compile(r"[^\W\d][,;\t] *[-+−]?\d+ *(?:$|[,;\t])")
_ROWS_TO_TELL = 60
_NOTE = re.compile(r"\(([^()\d][^()]*)\)$")
_SEAT = re.compile(
    r"[\s,;/|]*(?P<name>[^\W\d_](?:[^\W\d_]|[ .'’ʼ]|-(?=[^\W\d_])){0,60}?)"
    r"(?P<joint>\s*[:=,;]\s*|\s+[-–—]\s+|\s+)"
    r"(?P<total>[-+−–]?\d+(?:[ \u00a0\u202f]\d{3})?)(?=$|[\s,;/|]|\.$)"
)


class TypedLine(NamedTuple):
    line: Line  # its only cell is its date, if it has one
    text: str
    seats: list[tuple[Cell, Cell]] | None  # names and totals; None if the rest cannot be read
    note: str


def parse(worksheet: str, rows: Mapping[int, str], cells: Cells) -> list[TypedLine] | None:
    """None unless a good part of the first rows with figures are such lines."""
    top = list(rows.values())[:_ROWS_TO_TELL]
    # `Joker,1,Anna,300` may be a row of a table, unless headings say that names and totals alternate.
    headings = max(
        sum(cells[each].role == "player" for each in _CELL.findall(text[:_MOST_LETTERS]))
        for text in ["", *top]
    )
    sample = [text for text in top if re.search(r"\d\D+\d", text[:_MOST_LETTERS])]
    typed = [
        text for text in sample if headings > 1 or not _TOTAL_IN_ITS_OWN_CELL.search(text[:_MOST_LETTERS])
    ]
    if 4 * sum(len(_parsed(Place("", 0), text, cells).seats or ()) > 1 for text in typed) <= len(sample):
        return None
    return [_parsed(Place(worksheet, row), text, cells) for row, text in rows.items()]


def read(lines: list[TypedLine], days: Days, found: Found) -> None:
    for line, text, seats, note in lines:
        day = days.of(line)
        try:
            if seats is None:
                raise RuleError("import-unread-line", text=text[:60])
            if isinstance(day, RuleError):
                raise day
            if seats:
                found.add(PastGame(line.place, day, _totals(seats), note))
        except RuleError as error:
            found.leave_out(line.place, error)
            if not line.cells and re.match(r"\W*\d", text):  # it may have been meant as a date
                days.end_evening()


def _totals(seats: list[tuple[Cell, Cell]]) -> dict[str, int]:
    keys = [name.key for name, _ in seats]
    for name, _ in seats:
        if name.role == "sum":
            raise RuleError("import-sums")
        if keys.count(name.key) > 1:
            raise RuleError("import-name-twice", name=name.text)
    return {name.text: total.total(name.text) for name, total in seats}


def _parsed(place: Place, text: str, cells: Cells) -> TypedLine:
    text = text[:_MOST_LETTERS].strip('" ,;\t')
    words = islice(_WORD.finditer(text), _MOST_WORDS_OF_A_DATE)
    ends = [word.end() for word in takewhile(lambda word: may_be_in_a_date(cells[word[0]].key), words)]
    dates = (end for end in reversed(ends) if written(cells[text[:end].rstrip(":")]))
    end = next(dates, 0)
    line = Line(place, {DATE: cells[text[:end].rstrip(":")]} if end else {})
    rest = text[end:].lstrip(" \t,;:-–—")
    note = _NOTE.search(rest)
    seats = _seats(rest[: note.start() if note else None].rstrip(" .,;"), cells)
    return TypedLine(line, text, seats, note[1].strip() if note else "")


def _seats(text: str, cells: Cells) -> list[tuple[Cell, Cell]] | None:
    seats: list[re.Match[str]] = []
    while (start := seats[-1].end() if seats else 0) < len(text):
        if (seat := _SEAT.match(text, start)) is None:
            return None
        seats.append(seat)
    # `Anna - 50` is 50 where every name has that dash, and otherwise might be a loss.
    dashed = {bool(re.search("[-–—]", seat["joint"])) for seat in seats}
    # A small word beside a capitalised name is no part of it: `joker Anna`.
    has_stray_word = any(len({word[0].isupper() for word in seat["name"].split()}) > 1 for seat in seats)
    if len(dashed) > 1 or has_stray_word:
        return None
    return [(cells[seat["name"]], cells[seat["total"]]) for seat in seats]
