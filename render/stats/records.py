"""A page of the record book: the first record on a gold plate, and the rest ruled below it."""

from dataclasses import dataclass

from locales import Words
from render import palette
from render.canvas import Box, Canvas
from render.stats.figures import INNER, MARGIN, draw_invitation
from render.stats.frame import HEADER, Stamp, draw_heading, draw_people, stamped

_PLATE = 66
_GAP = 8
_LINE = 44
_WORDS = 50  # where they begin, after the record's number
_VALUE = 112  # its room
_LONGEST_NUMBER = 8  # characters; a longer value is words


@dataclass(frozen=True)
class RecordLine:
    title: str
    holders: tuple[str, ...]
    value: str
    day: str
    joint: str = " + "  # between the holders
    is_dubious: bool = False  # nobody is proud of it


def draw_records(stamp: Stamp, subtitle: str, lines: tuple[RecordLine, ...], t: Words) -> bytes:
    plate = Box(MARGIN, HEADER, INNER, _PLATE if lines else 114)
    paper = Box(MARGIN, plate.bottom + _GAP, INNER, _LINE * len(lines[1:]) + 6)
    canvas = stamped((paper if lines[1:] else plate).bottom, stamp)
    draw_heading(canvas, "star", t("records-title"), stamp, subtitle)
    if not lines:
        canvas.box(plate, palette.NIGHT, 10)
        draw_invitation(canvas, plate.top + 4, (t("stats-blank"), t("records-blank-hint")))
        return canvas.jpeg()

    canvas.box(plate, palette.GOLD, 10)
    canvas.box(plate.grown(-3), palette.BRASS, 8, 1)
    _draw_line(canvas, 1, lines[0], plate, t)
    if lines[1:]:
        canvas.box(paper, palette.PAPER, 10)
    for index, line in enumerate(lines[1:]):
        box = Box(MARGIN, paper.top + 3 + _LINE * index, INNER, _LINE)
        if index:
            canvas.box(Box(box.left + 12, box.top, box.width - 24, 0.5), palette.RULING)
        _draw_line(canvas, index + 2, line, box, t)
    return canvas.jpeg()


def _draw_line(canvas: Canvas, number: int, line: RecordLine, box: Box, t: Words) -> None:
    """The number is that of the button which opens its game."""
    is_first, right = number == 1, box.right - 14
    zoom, pale = (1.3, palette.WALNUT) if is_first else (1, palette.PENCIL)
    above, below = box.y - 10 * zoom, box.y + 8 * zoom
    canvas.sign("disc", box.left + 21, box.y, 22, palette.FELT)
    canvas.text(str(number), box.left + 21, box.y, 12, palette.CHALK, bold=True, align="centre")
    day = canvas.text(line.day, right, above, 10.5, pale, align="right")
    canvas.text(line.title, _WORDS, above, 12, pale, width=day.left - _WORDS - 8)
    ink = palette.INK if is_first else palette.RED if line.is_dubious else palette.GREEN
    size, room = (20 * zoom, _VALUE) if len(line.value) <= _LONGEST_NUMBER else (14, 1.7 * _VALUE)
    value = canvas.text(line.value, right, below, size, ink, bold=True, align="right", width=room)
    draw_people(
        canvas,
        line.holders,
        (_WORDS, below),
        16 * zoom,
        palette.INK,
        t,
        width=value.left - _WORDS - 10,
        joint=line.joint,
    )
