"""Two players head to head: how often each finished above the other."""

from dataclasses import dataclass

from locales import Words
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.chart import line_colour
from render.names import Name, SeatNames
from render.stats.figures import INNER, MARGIN
from render.stats.frame import Stamp, stamped

_SIDES = (WIDTH * 0.26, WIDTH * 0.74)
_HEADER = 178
_LINE = 42
_FORM = 52
_LAST_GAMES = 12


@dataclass(frozen=True)
class Score:
    label: str
    ahead: tuple[int, int]


def draw_rivals(
    names: tuple[Name, Name],
    subtitle: str,
    scores: tuple[Score, ...],
    leaders: tuple[int | None, ...],
    stamp: Stamp,
    t: Words,
) -> bytes:
    """`leaders` says who finished higher in each game, the oldest first; None is a tie."""
    board = Box(MARGIN, _HEADER, INNER, _LINE * len(scores) + _FORM + 6)
    canvas, roster = stamped(board.bottom, stamp, with_club=True), SeatNames(names, t)
    canvas.text(t("rivals-title"), WIDTH / 2, 22, 19, palette.CHALK, bold=True, align="centre")
    canvas.text(subtitle, WIDTH / 2, 42, 12.5, palette.MIST, align="centre", width=INNER)
    for side, x in enumerate(_SIDES):
        ahead, colour = leaders.count(side), line_colour(side)
        if ahead > leaders.count(1 - side):
            canvas.sign("crown", x, 70, 24, palette.GOLD)
        canvas.text(str(ahead), x, 110, 54, colour, bold=True, align="centre", width=150)
        roster.draw(canvas, side, x, 152, 18, colour, width=168, align="centre")
    canvas.text(":", WIDTH / 2, 106, 44, palette.MIST, bold=True, align="centre")

    canvas.box(board, palette.NIGHT, 10)
    for index, score in enumerate(scores):
        _draw_score(canvas, score, Box(MARGIN + 14, board.top + 6 + _LINE * index, INNER - 28, _LINE))
    latest = leaders[-_LAST_GAMES:]
    for index, leader in enumerate(latest):
        x = WIDTH / 2 + 22 * (index - (len(latest) - 1) / 2)
        canvas.sign("disc", x, board.bottom - 36, 16, palette.RAIL if leader is None else line_colour(leader))
    canvas.text(t("rivals-last-games"), WIDTH / 2, board.bottom - 16, 11, palette.MIST, align="centre")
    return canvas.jpeg()


def _draw_score(canvas: Canvas, score: Score, box: Box) -> None:
    """A tug of war, with each side's count at its end."""
    (ours, theirs), y = score.ahead, box.top + 14
    canvas.text(score.label, box.x, y, 12.5, palette.CHALK, align="centre", width=box.width - 90)
    canvas.text(str(ours), box.left, y, 15, line_colour(0), bold=True, width=42)
    canvas.text(str(theirs), box.right, y, 15, line_colour(1), bold=True, align="right", width=42)
    canvas.box(Box(box.left, y + 12, box.width, 6), line_colour(1) if theirs else palette.RAIL)
    if ours:
        canvas.box(Box(box.left, y + 12, box.width * ours / (ours + theirs), 6), line_colour(0))
