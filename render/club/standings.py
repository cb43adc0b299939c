"""A season's standings, with its leader or its champion above them."""

from dataclasses import dataclass

from locales import Words
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.names import Name, SeatNames
from render.stats.figures import INNER, MARGIN, draw_invitation, draw_place

_HEADER = 76
_PLATE = 62
_HEADS = 24
_LINE = 27
_DIVIDER = 20
_NOTE = 15
_NAME = 48
_COLUMNS = ((214, 54), (262, 36), (301, 40), (343, 40))  # the middle of each, and its width


@dataclass(frozen=True)
class SeasonRow:
    place: int | None  # None with too few games
    name: str
    cells: tuple[str, ...]  # the first is what the places go by


@dataclass(frozen=True, kw_only=True)
class Poster:
    club: str
    title: str
    dates: str
    is_final: bool
    honour: str  # what those in first place are called
    first: tuple[str, ...]  # their names
    heads: tuple[str, ...]
    lines: tuple[SeasonRow, ...]
    too_few: str  # above those without a place
    notes: tuple[str, ...]


def draw_standings(poster: Poster, t: Words) -> bytes:
    has_unplaced = any(line.place is None for line in poster.lines)
    height = _HEADS + _LINE * len(poster.lines) + _DIVIDER * has_unplaced + 4 if poster.lines else 114
    board = Box(MARGIN, _HEADER + (_PLATE + 8) * bool(poster.first), INNER, height)
    canvas = Canvas.felt(board.bottom + _NOTE * len(poster.notes) + MARGIN + 2)
    _draw_centred(canvas, poster.club, 17, 12, palette.MIST)
    canvas.text(poster.title, WIDTH / 2, 39, 22, palette.CHALK, bold=True, align="centre", width=INNER)
    _draw_centred(canvas, poster.dates, 61, 12.5, palette.MIST)
    if poster.first:
        _draw_first(canvas, poster)
    canvas.box(board, palette.NIGHT, 10)
    if poster.lines:
        _draw_lines(canvas, poster, board.top, t)
    else:
        draw_invitation(canvas, board.top + 4, (t("stats-blank"), t("season-blank-hint")))
    for index, note in enumerate(poster.notes):
        _draw_centred(canvas, note, board.bottom + 13 + _NOTE * index, 11, palette.MIST)
    return canvas.jpeg()


def _draw_centred(canvas: Canvas, text: str, y: float, size: float, colour: palette.Colour) -> None:
    canvas.text(text, WIDTH / 2, y, size, colour, align="centre", width=INNER)


def _draw_first(canvas: Canvas, poster: Poster) -> None:
    """A champion's plate is gold, and a leader's only edged with it."""
    plate, ink = Box(MARGIN, _HEADER, INNER, _PLATE), palette.INK if poster.is_final else palette.GOLD
    canvas.box(plate, palette.GOLD if poster.is_final else palette.NIGHT, 10)
    canvas.box(plate, palette.BRASS, 10, 1.5)
    for x in (plate.left + 30, plate.right - 30):
        canvas.sign("crown" if poster.is_final else "star", x, plate.y, 30 if poster.is_final else 22, ink)
    _draw_centred(canvas, poster.honour, plate.top + 16, 12, ink if poster.is_final else palette.MIST)
    room, names, half = INNER - 104, poster.first, (len(poster.first) + 1) // 2
    is_long = len(names) > 1 and canvas.length(", ".join(names), 20, bold=True) > room
    for line, y, size in ((names[:half], 33, 15), (names[half:], 50, 15)) if is_long else ((names, 40, 24),):
        canvas.text(", ".join(line), plate.x, plate.top + y, size, ink, bold=True, align="centre", width=room)


def _draw_lines(canvas: Canvas, poster: Poster, top: float, t: Words) -> None:
    for head, (x, width) in zip(poster.heads, _COLUMNS, strict=True):
        canvas.text(head, x, top + 14, 10.5, palette.MIST, align="centre", width=width)
    roster = SeatNames(tuple(Name(line.name) for line in poster.lines), t)
    placed = sum(line.place is not None for line in poster.lines)
    for index, line in enumerate(poster.lines):
        box = Box(MARGIN + 4, top + _HEADS + _LINE * index + _DIVIDER * (index >= placed), INNER - 8, _LINE)
        if index == placed:
            _draw_centred(canvas, poster.too_few, box.top - _DIVIDER / 2, 11, palette.MIST)
        if index % 2 == 0:
            canvas.box(box, palette.PLATE, 7)
        if line.place:
            draw_place(canvas, line.place, MARGIN + 20, box.y, 21)
        colour = palette.GOLD if line.place == 1 else palette.CHALK if line.place else palette.MIST
        roster.draw(canvas, index, _NAME, box.y, 15, colour, width=136)
        for column, (cell, (x, width)) in enumerate(zip(line.cells, _COLUMNS, strict=True)):
            size, ink = (13, palette.MIST) if column else (16, colour)
            canvas.text(cell, x, box.y, size, ink, bold=not column, align="centre", width=width)
