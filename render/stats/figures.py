"""The pieces that the stats pictures are made of."""

from collections.abc import Sequence
from dataclasses import dataclass

from locales import Words
from render import palette
from render.canvas import WIDTH, Box, Canvas

MARGIN = 12
INNER = WIDTH - 2 * MARGIN
MEDALS = {1: palette.GOLD, 2: palette.SILVER, 3: palette.BRONZE}
NONE = "—"


@dataclass(frozen=True)
class Figure:
    value: str
    label: str


@dataclass(frozen=True)
class Bars:
    title: str
    shares: tuple[tuple[str, float], ...]  # a label, and a share from 0 to 1


@dataclass(frozen=True)
class Details:
    """The part of a card that is the game's own."""

    figures: tuple[Figure, ...]
    bars: tuple[Bars, ...] = ()
    highlight: Figure | None = None  # too long for a column


def percent(part: float, whole: float = 1) -> str:
    return f"{part / whole:.0%}" if whole else NONE


def average(t: Words, total: float, count: int = 1, *, digits: int = 1, signed: bool = False) -> str:
    if not count:
        return NONE
    text = f"{total / count:{'+' if signed else ''}z.{digits}f}"
    return text.replace("-", "−").replace(".", t("decimal-mark"))


def draw_figures(
    canvas: Canvas,
    box: Box,
    figures: Sequence[Figure],
    size: float,
    ink: palette.Colour,
    pale: palette.Colour,
) -> None:
    """Side by side, each value over its label."""
    width = box.width / len(figures)
    for index, figure in enumerate(figures):
        x = box.left + width * (index + 0.5)
        canvas.text(figure.value, x, box.y - 7, size, ink, bold=True, align="centre", width=width - 8)
        canvas.text(figure.label, x, box.y + size / 2 + 2, 11, pale, align="centre", width=width - 4)


def draw_place(canvas: Canvas, place: int, x: float, y: float, size: float = 20) -> None:
    canvas.sign("disc", x, y, size, MEDALS.get(place, palette.RAIL))
    colour = palette.INK if place in MEDALS else palette.CHALK
    canvas.text(str(place), x, y, size * 0.6, colour, bold=True, align="centre", width=size - 2)


def draw_invitation(canvas: Canvas, top: float, lines: Sequence[str]) -> None:
    """What stands in the place of figures when there are no games. Takes 110 points."""
    for index, suit in enumerate("SHCD"):
        colour = palette.CORAL if index % 2 else palette.CHALK
        canvas.sign(suit, WIDTH / 2 + 34 * (index - 1.5), top + 24, 24, colour)
    first, second = lines
    canvas.text(first, WIDTH / 2, top + 62, 17, palette.CHALK, bold=True, align="centre", width=INNER)
    canvas.text(second, WIDTH / 2, top + 86, 13, palette.MIST, align="centre", width=INNER)
