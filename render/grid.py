"""The ruled paper of any game's scoresheet: names, pages, what stands between deals, and totals."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from math import ceil
from typing import Any, TypeAlias

from engine.sheet import Sheet
from locales import Words, number, signed
from render import palette
from render.canvas import TALLEST, WIDTH, Box, Canvas
from render.names import SeatNames, printable

# Gets a row's index, the box of its label and a box for each seat.
DrawDeal: TypeAlias = Callable[[Canvas, int, Box, Sequence[Box]], None]
LegendEntry: TypeAlias = tuple[str, palette.Colour, str]  # a sign, its colour and what it means

_MARGIN = 8
_TITLE = 30
_TOTALS = 27
_SIDES = 38
_LEGEND = 22
_SHARED_LINES = {"struck": "premia"}  # an extra of any other reason has a line of that name


@dataclass(frozen=True)
class _RuledLine:
    kind: str  # deal, adjustment, pulka, carried, or the reason for a game's own extras
    points: tuple[int, ...]
    number: int = 0  # of the deal or the pulka; an adjustment's seat
    note: str = ""


def is_crowded(players: int) -> bool:
    """Whether columns are so narrow that a cell takes two storeys."""
    return players > 6


def count_pages(sheet: Sheet[Any], pulka_ends: Collection[int] = ()) -> int:
    return len(_pages(sheet, pulka_ends))


def draw_grid(
    sheet: Sheet[Any],
    roster: SeatNames,
    page: int,
    draw_deal: DrawDeal,
    legend: Sequence[LegendEntry] = (),
    pulka_ends: Collection[int] = (),
) -> bytes:
    """One page, counted from 0 or back from -1; the nearest if there is no such page."""
    t, pages = roster.t, _pages(sheet, pulka_ends)
    page = max(0, min(page + len(pages) * (page < 0), len(pages) - 1))
    lines, crowded = pages[page], is_crowded(sheet.players)
    top = _TITLE + (36 if crowded else 22)
    slots = max(len(lines), 3)
    foot = _TOTALS + _SIDES * bool(sheet.sides)
    pitch = min(30 if crowded else 23, (TALLEST - top - foot - _LEGEND - roster.footnotes_height) / slots)
    bottom = top + pitch * slots
    footnotes = bottom + foot + (_LEGEND if legend else _MARGIN)
    canvas = Canvas.plain(footnotes + roster.footnotes_height, palette.PAPER)

    def ruled(y: float, height: float) -> tuple[Box, list[Box]]:
        label = Box(_MARGIN, y, 44 if crowded else 66, height)
        width = (WIDTH - _MARGIN - label.right) / sheet.players
        return label, [Box(label.right + width * seat, y, width, height) for seat in range(sheet.players)]

    canvas.text(t("picture-sheet"), _MARGIN + 2, 17, 16, palette.INK, bold=True)
    extent = t("deals-count", count=len(sheet.rows))
    if len(pages) > 1:
        extent += " · " + t("picture-page", page=page + 1, pages=len(pages))
    canvas.text(extent, WIDTH - _MARGIN - 2, 18, 11, palette.PENCIL, align="right")
    _draw_names(canvas, roster, ruled(_TITLE, top - _TITLE)[1])
    for index in range(1, slots, 2):
        canvas.box(_across(top + pitch * index, pitch), palette.PAPER_SHADE)
    for column in ruled(top, bottom - top)[1]:
        canvas.box(Box(column.left, top, 0.8, column.height), palette.COLUMN)
    for index, line in enumerate(lines):
        label, cells = ruled(top + pitch * index, pitch)
        if line.kind == "deal":
            draw_deal(canvas, line.number, label, cells)
        elif line.kind == "adjustment":
            _draw_adjustment(canvas, t, line, label, cells)
        else:
            _draw_sums(canvas, t, line, label, cells)
    totals = _sum(lines, sheet.players)
    _draw_totals(canvas, t, totals, *ruled(bottom, _TOTALS), marks_leader=not sheet.sides)
    _draw_sides(canvas, roster, sheet.sides, totals, _across(bottom + _TOTALS + 4, _SIDES - 4))
    _draw_legend(canvas, legend, bottom + foot + _LEGEND / 2)
    roster.draw_footnotes(canvas, _MARGIN + 2, footnotes, palette.INK)
    return canvas.jpeg()


def write(canvas: Canvas, text: str, cell: Box, colour: palette.Colour, size: float = 12.5) -> Box:
    """A number in the middle of a cell."""
    return canvas.text(text, cell.x, cell.y, size, colour, bold=True, align="centre", width=cell.width - 3)


def _lines(sheet: Sheet[Any], pulka_ends: Collection[int]) -> Iterator[_RuledLine]:
    seats = range(sheet.players)
    pulkas, before = 0, (0,) * sheet.players
    for after, totals in enumerate(sheet.running):
        if after:
            yield _RuledLine("deal", sheet.rows[after - 1].points, after - 1)
        extras = sheet.extras_after(after)
        kinds = {extra: _SHARED_LINES.get(extra.reason, extra.reason) for extra in extras}
        for kind in sorted(set(kinds.values()) - {"adjustment"}):
            settled = [extra for extra in extras if kinds[extra] == kind]
            yield _RuledLine(kind, tuple(sum(e.points for e in settled if e.seat == seat) for seat in seats))
        for extra in extras:
            if extra.reason == "adjustment":
                points = tuple(extra.points * (seat == extra.seat) for seat in seats)
                yield _RuledLine("adjustment", points, extra.seat, extra.note)
        if after in pulka_ends:
            pulkas += 1
            yield _RuledLine("pulka", tuple(totals[seat] - before[seat] for seat in seats), pulkas)
            before = totals


def _sum(lines: Sequence[_RuledLine], players: int) -> tuple[int, ...]:
    return tuple(sum(line.points[seat] for line in lines if line.kind != "pulka") for seat in range(players))


def _pages(sheet: Sheet[Any], pulka_ends: Collection[int]) -> list[list[_RuledLine]]:
    """Pages of even length, each after the first opening with the totals carried over."""
    lines = list(_lines(sheet, pulka_ends))
    most = 20 if is_crowded(sheet.players) else 38
    count = 1 if len(lines) <= most else ceil(len(lines) / (most - 1))
    pages: list[list[_RuledLine]] = []
    for page in range(count):
        carried = [_RuledLine("carried", _sum(pages[-1], sheet.players))] if pages else []
        pages.append(carried + lines[len(lines) * page // count : len(lines) * (page + 1) // count])
    return pages


def _across(top: float, height: float) -> Box:
    return Box(_MARGIN, top, WIDTH - 2 * _MARGIN, height)


def _draw_names(canvas: Canvas, roster: SeatNames, cells: Sequence[Box]) -> None:
    band = _across(cells[0].top, cells[0].height)
    canvas.box(band, palette.FELT, 5)
    canvas.box(_across(band.bottom - 5, 5), palette.FELT)
    for seat, cell in enumerate(cells):
        if not is_crowded(len(cells)):
            roster.draw(canvas, seat, cell.x, cell.y, 13, palette.CHALK, width=cell.width - 5, align="centre")
            continue
        # Names alternate between two storeys, where each has the width of two columns.
        upper, last = (len(cells) - seat) % 2, cell is cells[-1]
        width, y = cell.width * (1.45 if last else 1.85), cell.top + (10 if upper else 25)
        x = min(cell.x, band.right - width / 2 - 2)
        roster.draw(canvas, seat, x, y, 11, palette.CHALK, width=width, align="centre")
        canvas.box(Box(cell.x - 0.4, y + 7, 0.8, cell.bottom - y - 7), palette.MIST)


def _draw_label(canvas: Canvas, text: str, box: Box, colour: palette.Colour, bold: bool = False) -> None:
    canvas.text(text, box.left + 4, box.y, 11, colour, bold=bold, width=box.width - 6)


def _draw_sums(canvas: Canvas, t: Words, line: _RuledLine, label: Box, cells: Sequence[Box]) -> None:
    banded = line.kind in ("pulka", "carried")
    if banded:
        canvas.box(_across(label.top, label.height), palette.RULING)
    caption = t(f"picture-line-{line.kind}", number=line.number)
    _draw_label(canvas, caption, label, palette.INK if banded else palette.PENCIL, banded)
    for cell, points in zip(cells, line.points, strict=True):
        if banded:
            write(canvas, number(points), cell, palette.INK)
        elif points:
            write(canvas, signed(points), cell, palette.on_paper(points))


def _draw_adjustment(canvas: Canvas, t: Words, line: _RuledLine, label: Box, cells: Sequence[Box]) -> None:
    cell, points = cells[line.number], line.points[line.number]
    canvas.box(_across(label.top + 0.5, label.height - 1), palette.CARD)
    _draw_label(canvas, t("picture-line-fine" if points < 0 else "picture-line-bonus"), label, palette.PENCIL)
    written = write(canvas, signed(points), cell, palette.on_paper(points))
    before, after = written.left - label.right - 8, cells[-1].right - written.right - 10
    note = printable(line.note)
    if before > after:
        canvas.text(note, written.left - 8, cell.y, 11, palette.PENCIL, align="right", width=before)
    else:
        canvas.text(note, written.right + 8, cell.y, 11, palette.PENCIL, width=after)


def _draw_totals(
    canvas: Canvas, t: Words, totals: Sequence[int], label: Box, cells: Sequence[Box], *, marks_leader: bool
) -> None:
    canvas.box(_across(label.top, label.height), palette.FELT, 5)
    canvas.box(_across(label.top, 5), palette.FELT)
    _draw_label(canvas, t("picture-total"), label, palette.CHALK, bold=True)
    for cell, total in zip(cells, totals, strict=True):
        leads = marks_leader and total == max(totals) > min(totals)
        if leads:
            canvas.box(Box.around(cell.x, cell.y, min(cell.width, 64), cell.height - 6), palette.GOLD, 5)
        size = 12.5 if is_crowded(len(cells)) else 16
        write(canvas, number(total), cell, palette.INK if leads else palette.CHALK, size)


def _draw_sides(
    canvas: Canvas, roster: SeatNames, sides: Sequence[Sequence[int]], totals: Sequence[int], band: Box
) -> None:
    for side, seats in enumerate(sides):
        box = Box(
            band.left + (band.width + 4) / len(sides) * side,
            band.top,
            band.width / len(sides) - 2,
            band.height,
        )
        canvas.box(box, palette.SIDES[side], 5)
        total = number(sum(totals[seat] for seat in seats))
        canvas.text(total, box.right - 8, box.y, 20, palette.INK, bold=True, align="right", width=66)
        for line, seat in enumerate(seats):
            roster.draw(
                canvas, seat, box.left + 8, box.y + 14 * line - 7, 12, palette.INK, width=box.width - 86
            )


def _draw_legend(canvas: Canvas, legend: Sequence[LegendEntry], y: float) -> None:
    x = _MARGIN + 2.0
    for sign, colour, meaning in legend:
        canvas.sign(sign, x + 4.5, y, 9, colour)
        x = canvas.text(meaning, x + 12, y, 10, palette.PENCIL).right + 9
