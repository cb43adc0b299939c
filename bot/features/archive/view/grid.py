"""A sheet as rows of cells, for a spreadsheet or a terminal."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

from engine.sheet import Sheet
from locales import Words

Cell = str | int


@dataclass(frozen=True)
class GridLine:
    shared: Sequence[Cell]  # under `Grid.headings`
    seats: Sequence[Sequence[Cell]]  # each seat's `Grid.figures`


@dataclass(frozen=True)
class Grid:
    headings: list[str]
    figures: list[str]
    lines: list[GridLine]  # a deal or an extra each, then the totals


def grid(sheet: Sheet[Any], t: Words, names: Sequence[str]) -> Grid:
    """A field of the game's rows is shown if it has a `column-<field>` or a `figure-<field>` text."""
    present = [field.name for field in fields(sheet.rows[0])] if sheet.rows else ["points"]
    shared = [name for name in present if t.has(f"column-{name}")]
    # Games without a blind bid have no column for it.
    unused = set() if any(getattr(row, "blind", ()) for row in sheet.rows) else {"blind"}
    figures = [name for name in present if t.has(f"figure-{name}") and name not in unused]
    seats = range(len(names))

    def deal_line(number: int, row: Any) -> GridLine:
        worded = {"dealer": names[row.dealer]} | ({"kind": t(f"kind-{row.kind}")} if "kind" in shared else {})
        columns = [getattr(row, name) for name in figures]
        return GridLine(
            [number, *(worded.get(name, getattr(row, name)) for name in shared)],
            [[int(column[seat]) if column else "" for column in columns] for seat in seats],
        )

    def points_line(label: str, points: dict[int, int]) -> GridLine:
        return GridLine(
            [label, *[""] * len(shared)],
            [[points.get(seat, "") if name == "points" else "" for name in figures] for seat in seats],
        )

    lines = []
    for after, row in enumerate((None, *sheet.rows)):
        lines += [deal_line(after, row)] if row else []
        lines += [
            points_line(extra.note or t(f"extra-{extra.reason}"), {extra.seat: extra.points})
            for extra in sheet.extras_after(after)
        ]
    lines.append(points_line(t("grid-totals"), dict(enumerate(sheet.totals))))
    if sheet.sides:
        sides = zip(sheet.sides, sheet.side_totals, strict=True)
        lines.append(points_line(t("grid-sides"), {seat: total for side, total in sides for seat in side}))
    return Grid([t(f"column-{n}") for n in ("number", *shared)], [t(f"figure-{n}") for n in figures], lines)


def to_csv(sheet: Sheet[Any], t: Words, names: Sequence[str]) -> bytes:
    cells = grid(sheet, t, names)
    rows: list[Sequence[Cell]] = [
        cells.headings + [f"{n}: {figure}" for n in names for figure in cells.figures]
    ]
    rows += [[*line.shared, *(cell for seat in line.seats for cell in seat)] for line in cells.lines]
    return csv_file(rows, t)


def csv_file(rows: Sequence[Sequence[Cell]], t: Words) -> bytes:
    """Excel needs the byte order mark to read UTF-8, and the list separator of the reader's language."""
    out = io.StringIO()
    csv.writer(out, delimiter=t("csv-separator")).writerows(map(_inert, row) for row in rows)
    return out.getvalue().encode("utf-8-sig")


def _inert(cell: Cell) -> Cell:
    """Text that a spreadsheet would run as a formula is marked as text."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
