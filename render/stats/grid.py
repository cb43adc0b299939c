"""Who beats whom: how often each row's player finished above each column's, and how often below."""

from dataclasses import dataclass

from PIL import Image, ImageColor

from locales import Words
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.names import Name, SeatNames
from render.stats.figures import INNER, MARGIN, draw_invitation, percent
from render.stats.frame import HEADER, Stamp, draw_heading, stamped

_HEADS = 72
_NAMES = 92
_WIDEST_CELL = 64
_LINE = 32
_LEGEND = 15
_SLANT = 55  # degrees, of the columns' names
_SLANTED = 72  # their room
_MOST_SPELLED_OUT = 99  # games; beyond that two counts do not fit a cell, and it gives a share
_FEW_GAMES = 4  # so that one win is not coloured as a rout


@dataclass(frozen=True)
class GridRow:
    name: str
    scores: tuple[tuple[int, int] | None, ...]  # by column; None for themselves


def draw_grid(
    stamp: Stamp, subtitle: str, heads: tuple[str, ...], rows: tuple[GridRow, ...], t: Words
) -> bytes:
    has_shares = any(_is_too_long(score) for row in rows for score in row.scores if score)
    legend = [t("grid-legend"), *[t("grid-legend-shares")] * has_shares]
    board = Box(
        MARGIN, HEADER, INNER, _HEADS + _LINE * len(rows) + 13 + _LEGEND * len(legend) if rows else 114
    )
    canvas = stamped(board.bottom, stamp)
    draw_heading(canvas, "S", t("grid-title"), stamp, subtitle)
    canvas.box(board, palette.NIGHT, 10)
    if not rows:
        draw_invitation(canvas, board.top + 4, (t("stats-blank"), t("top-blank-hint")))
        return canvas.jpeg()

    pitch = min(_WIDEST_CELL, (INNER - _NAMES - 14) / len(heads))
    left, top = board.right - 14 - pitch * len(heads), board.top + _HEADS
    columns = SeatNames(tuple(map(Name, heads)), t)
    for column in range(len(heads)):
        _draw_slanted(canvas, columns, column, left + pitch * (column + 0.5), top - 3)
    names = SeatNames(tuple(Name(row.name) for row in rows), t)
    for index, row in enumerate(rows):
        y = top + _LINE * (index + 0.5)
        names.draw(canvas, index, left - 6, y, 13.5, palette.CHALK, width=left - MARGIN - 12, align="right")
        for column, score in enumerate(row.scores):
            _draw_cell(canvas, Box.around(left + pitch * (column + 0.5), y, pitch - 2, _LINE - 2), score)
    for index, line in enumerate(reversed(legend)):
        y = board.bottom - 14 - _LEGEND * index
        canvas.text(line, WIDTH / 2, y, 11, palette.MIST, align="centre", width=INNER - 12)
    return canvas.jpeg()


def _draw_cell(canvas: Canvas, box: Box, score: tuple[int, int] | None) -> None:
    if score is None:
        canvas.sign("D", box.x, box.y, 11, palette.RAIL)
        return
    ahead, behind = score
    if not ahead + behind:
        canvas.box(box, palette.PLATE, 5)
        return
    lead = (ahead - behind) / (ahead + behind + _FEW_GAMES)
    colour = palette.MINT if lead > 0 else palette.CORAL
    canvas.box(box, _mixed(palette.PAPER, colour, min(1, 0.3 + 2 * abs(lead)) if lead else 0), 5)
    text = percent(ahead, ahead + behind) if _is_too_long(score) else f"{ahead}:{behind}"
    canvas.text(text, box.x, box.y, 12.5, palette.INK, bold=True, align="centre", width=box.width - 2)


def _is_too_long(score: tuple[int, int]) -> bool:
    return max(score) > _MOST_SPELLED_OUT


def _mixed(one: palette.Colour, other: palette.Colour, share: float) -> palette.Colour:
    channels = zip(ImageColor.getrgb(one), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in channels)


def _draw_slanted(canvas: Canvas, names: SeatNames, seat: int, x: float, y: float) -> None:
    """It runs down towards its column, and ends at this point."""
    strip = Canvas(Image.new("L", (canvas.px(_SLANTED), canvas.px(18))), canvas.scale)
    names.draw(strip, seat, _SLANTED - 1, 8, 12.5, "white", width=_SLANTED - 2, align="right")
    mask = strip.image.rotate(-_SLANT, Image.Resampling.BICUBIC, expand=True)
    canvas.image.paste(palette.CHALK, (canvas.px(x + 11) - mask.width, canvas.px(y + 3) - mask.height), mask)
