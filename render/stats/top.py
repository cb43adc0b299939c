"""A group's leaderboard, or its club rating."""

from dataclasses import dataclass

from locales import Words
from render import palette
from render.canvas import Box
from render.names import Name, SeatNames
from render.stats.figures import INNER, MARGIN, draw_invitation, draw_place
from render.stats.frame import HEADER, Stamp, draw_heading, stamped

_HEADS = 26
_LINE = 32
_NAME = 50
_COLUMNS = ((192, 48), (240, 40), (285, 46), (336, 54))  # the middle of each, and its width


@dataclass(frozen=True)
class TopRow:
    place: int | None
    name: str
    cells: tuple[str, ...]  # the first is what the places go by


def draw_top(
    stamp: Stamp, title: str, subtitle: str, heads: tuple[str, ...], lines: tuple[TopRow, ...], t: Words
) -> bytes:
    board = Box(MARGIN, HEADER, INNER, _HEADS + _LINE * len(lines) + 4 if lines else 114)
    canvas = stamped(board.bottom, stamp)
    draw_heading(canvas, "crown", title, stamp, subtitle)
    canvas.box(board, palette.NIGHT, 10)
    if not lines:
        draw_invitation(canvas, board.top + 4, (t("stats-blank"), t("top-blank-hint")))
        return canvas.jpeg()

    for head, (x, width) in zip(heads, _COLUMNS, strict=True):
        canvas.text(head, x, board.top + 15, 10.5, palette.MIST, align="centre", width=width)
    roster = SeatNames(tuple(Name(line.name) for line in lines), t)
    for index, line in enumerate(lines):
        box = Box(MARGIN + 4, board.top + _HEADS + _LINE * index, INNER - 8, _LINE)
        if index % 2 == 0:
            canvas.box(box, palette.PLATE, 7)
        if line.place:
            draw_place(canvas, line.place, MARGIN + 20, box.y, 22)
        colour = palette.GOLD if line.place == 1 else palette.CHALK
        roster.draw(canvas, index, _NAME, box.y, 15, colour, width=116)
        for column, (cell, (x, width)) in enumerate(zip(line.cells, _COLUMNS, strict=True)):
            size, ink = (13.5, palette.MIST) if column else (16, colour)
            canvas.text(cell, x, box.y, size, ink, bold=not column, align="centre", width=width)
    return canvas.jpeg()
