"""A tournament's standings: one picture, however many play."""

from dataclasses import dataclass

from locales import Words
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.names import Name, SeatNames
from render.stats.figures import INNER, MARGIN, draw_place

_HEADER = 84
_HEADS = 22
_MOST_IN_ONE_COLUMN = 20


@dataclass(frozen=True)
class EntrantRow:
    name: str
    points: str
    wins: int
    opponents: str
    is_finalist: bool = False
    is_withdrawn: bool = False
    is_pair: bool = False


def draw_standings(title: str, subtitle: str, lines: tuple[EntrantRow, ...], t: Words) -> bytes:
    """A large field stands in two columns, without its tie-breaks. A pair's names need the whole width."""
    columns = 1 if len(lines) <= _MOST_IN_ONE_COLUMN or lines[0].is_pair else 2
    depth, pitch = -(-len(lines) // columns), 27 if columns == 1 else 19
    board = Box(MARGIN, _HEADER, INNER, (_HEADS if columns == 1 else 4) + pitch * depth + 4)
    has_final = any(line.is_finalist for line in lines)
    canvas = Canvas.felt(board.bottom + MARGIN + 14 * has_final)
    canvas.sign("crown", WIDTH / 2, 20, 24, palette.GOLD)
    canvas.text(title, WIDTH / 2, 46, 19, palette.CHALK, bold=True, align="centre", width=INNER)
    canvas.text(subtitle, WIDTH / 2, 67, 12.5, palette.MIST, align="centre", width=INNER)
    canvas.box(board, palette.NIGHT, 10)
    if columns == 1:
        for head, x in (("points", 244), ("wins", 286), ("opponents", 334)):
            canvas.text(
                t(f"standings-{head}"), x, board.top + 13, 10.5, palette.MIST, align="centre", width=54
            )
    if has_final:
        canvas.sign("star", MARGIN + 10, board.bottom + 13, 10, palette.GOLD)
        canvas.text(t("standings-finalists"), MARGIN + 19, board.bottom + 13, 11, palette.CHALK)
    roster, width = SeatNames(tuple(Name(line.name) for line in lines), t), (INNER - 8) / columns
    for index, line in enumerate(lines):
        column, row = divmod(index, depth)
        box = Box(
            MARGIN + 4 + width * column,
            board.bottom - 4 - pitch * (depth - row),
            width - 2 * (columns - 1),
            pitch,
        )
        if row % 2 == 0:
            canvas.box(box, palette.PLATE, 6)
        _draw_line(canvas, roster, index, line, box, is_wide=columns == 1)
    return canvas.jpeg()


def _draw_line(
    canvas: Canvas, roster: SeatNames, index: int, line: EntrantRow, box: Box, *, is_wide: bool
) -> None:
    colour = palette.MIST if line.is_withdrawn else palette.CHALK if index else palette.GOLD
    size, disc = (14.5, 21) if is_wide else (12, 17)
    draw_place(canvas, index + 1, box.left + disc / 2 + 3, box.y, disc)
    name = roster.draw(canvas, index, box.left + disc + 9, box.y, size, colour, width=160 if is_wide else 94)
    if line.is_finalist or line.is_withdrawn:
        canvas.sign(
            "star" if line.is_finalist else "exit",
            name.right + 8,
            box.y,
            10,
            palette.GOLD if line.is_finalist else colour,
        )
    if not is_wide:
        canvas.text(line.points, box.right - 4, box.y, size, colour, bold=True, align="right", width=38)
        return
    canvas.text(line.points, 244, box.y, 15, colour, bold=True, align="centre", width=46)
    canvas.text(str(line.wins), 286, box.y, 13, palette.MIST, align="centre")
    canvas.text(line.opponents, 334, box.y, 13, palette.MIST, align="centre", width=46)
