"""A group's leaderboard."""

from dataclasses import dataclass

from locales import Words
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.names import Name, SeatNames
from render.stats.figures import INNER, MARGIN, draw_invitation, draw_place

_HEADER = 84
_HEADS = 26
_LINE = 32
_NAME = 50
_COLUMNS = ((196, 42), (239, 40), (283, 46), (335, 54))  # the middle of each, and its width


@dataclass(frozen=True)
class TopRow:
    place: int
    name: str
    cells: tuple[str, ...]  # the first is what the places go by


def draw_top(title: str, subtitle: str, heads: tuple[str, ...], lines: tuple[TopRow, ...], t: Words) -> bytes:
    board = Box(MARGIN, _HEADER, INNER, _HEADS + _LINE * len(lines) + 4 if lines else 114)
    canvas = Canvas.felt(board.bottom + MARGIN)
    canvas.sign("crown", WIDTH / 2, 20, 24, palette.GOLD)
    canvas.text(title, WIDTH / 2, 46, 19, palette.CHALK, bold=True, align="centre", width=INNER)
    canvas.text(subtitle, WIDTH / 2, 67, 12.5, palette.MIST, align="centre", width=INNER)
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
        draw_place(canvas, line.place, MARGIN + 20, box.y, 22)
        colour = palette.GOLD if line.place == 1 else palette.CHALK
        roster.draw(canvas, index, _NAME, box.y, 15, colour, width=122)
        for column, (cell, (x, width)) in enumerate(zip(line.cells, _COLUMNS, strict=True)):
            size, ink = (13.5, palette.MIST) if column else (16, colour)
            canvas.text(cell, x, box.y, size, ink, bold=not column, align="centre", width=width)
    return canvas.jpeg()
