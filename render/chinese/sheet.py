"""The scoresheet of Chinese poker: a row a deal, with fouls, scoops and fantasy hands marked."""

from collections.abc import Sequence
from functools import partial

from engine.chinese.rules import Rules
from engine.chinese.sheet import Row
from engine.sheet import Sheet
from locales import Words, signed
from render import grid, palette
from render.canvas import Box, Canvas
from render.names import Name, SeatNames

_MARKS = {
    "fantasy": ("star", palette.VIOLET),
    "scoop": ("crown", palette.AMBER),
    "foul": ("cross", palette.RED),
}


def sheet_pages(sheet: Sheet[Row]) -> int:
    return grid.count_pages(sheet)


def draw_sheet(sheet: Sheet[Row], rules: Rules, names: tuple[Name, ...], t: Words, page: int = -1) -> bytes:
    marks = [mark for mark in _MARKS if mark != "fantasy" or rules.has_fantasy]
    legend = [(*_MARKS[mark], t(f"picture-key-{mark}")) for mark in marks]
    return grid.draw_grid(sheet, SeatNames(names, t), page, partial(_draw_deal, sheet, t), legend)


def _draw_deal(
    sheet: Sheet[Row], t: Words, canvas: Canvas, index: int, label: Box, cells: Sequence[Box]
) -> None:
    row = sheet.rows[index]
    canvas.text(str(index + 1), label.left + 22, label.y, 12.5, palette.INK, bold=True, align="right")
    if row.is_extra:
        canvas.text(t("picture-extra-deal"), label.left + 27, label.y, 10, palette.VIOLET, width=37)
    for seat, cell in enumerate(cells):
        points = row.points[seat]
        written = grid.write(
            canvas, signed(points), cell, palette.on_paper(points), min(15, cell.height * 0.85)
        )
        for mark in row.marks(seat):
            sign, colour = _MARKS[mark]
            canvas.sign(
                sign, written.left - 9 if mark == "fantasy" else written.right + 9, cell.y, 10, colour
            )
