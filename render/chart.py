"""A line chart on felt, each line named at its end."""

from collections.abc import Callable, Sequence
from itertools import count
from math import ceil, floor

from PIL import Image, ImageDraw

from locales import number
from render import palette
from render.canvas import Box, Canvas

_OVERSAMPLE = 2
_SCALE_ROOM = 36
_LABEL_HEIGHT = 12


def line_colour(index: int) -> palette.Colour:
    return palette.SEATS[index % len(palette.SEATS)]


def draw_chart(
    canvas: Canvas,
    box: Box,
    lines: Sequence[Sequence[float]],
    label: Callable[[int, Box], object] | None = None,
    colours: Sequence[palette.Colour] = palette.SEATS,
    *,
    level_words: Callable[[int], str] = number,
    step_words: Callable[[int], str] = str,
    most_steps: int = 8,
) -> None:
    """Lines of equal length, at steps counted from 0. `label` writes a line's name into the box it gets."""
    canvas.box(box, palette.NIGHT, 10)
    label_room = 76 if label else 16
    plot = Box(box.left + _SCALE_ROOM, box.top + 14, box.width - _SCALE_ROOM - label_room, box.height - 36)
    low, high = min(map(min, lines)), max(map(max, lines))
    if low == high:
        low, high = low - 1, high + 1
    step = _round_step((high - low) / 6)
    steps = max(1, len(lines[0]) - 1)

    def point(index: int, value: float) -> tuple[float, float]:
        return plot.left + plot.width * index / steps, plot.top + plot.height * (high - value) / (high - low)

    for value in range(ceil(low / step) * step, floor(high) + 1, step):
        y = point(0, value)[1]
        canvas.box(Box(plot.left, y, plot.width, 0.5 if value else 1), palette.RAIL)
        canvas.text(
            level_words(value), plot.left - 5, y, 10, palette.MIST, align="right", width=_SCALE_ROOM - 7
        )
    for index in range(0, steps + 1, _round_step(steps / most_steps)):
        canvas.text(step_words(index), point(index, 0)[0], plot.bottom + 12, 10, palette.MIST, align="centre")

    paths = [[point(index, value) for index, value in enumerate(line)] for line in lines]
    leaders_first = sorted(range(len(lines)), key=lambda index: -lines[index][-1])
    _stroke(canvas, box, [(colours[index], paths[index]) for index in reversed(leaders_first)])
    heights = _spread([paths[index][-1][1] for index in leaders_first], plot.bottom + 4)
    for index, y in zip(leaders_first, heights, strict=True):
        canvas.sign("disc", *paths[index][-1], 6, colours[index])
        if label:
            label(index, Box(plot.right + 8, y - _LABEL_HEIGHT / 2, label_room - 12, _LABEL_HEIGHT))


def _round_step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20… that is no smaller."""
    return next(step for power in count() for digit in (1, 2, 5) if (step := int(digit * 10**power)) >= least)


def _spread(heights: list[float], lowest: float) -> list[float]:
    """Labels from the top down, moved just enough not to touch."""
    for index in range(1, len(heights)):
        heights[index] = max(heights[index], heights[index - 1] + _LABEL_HEIGHT)
    return [min(y, lowest - _LABEL_HEIGHT * below) for below, y in enumerate(reversed(heights))][::-1]


def _stroke(canvas: Canvas, box: Box, paths: list[tuple[palette.Colour, list[tuple[float, float]]]]) -> None:
    zoom = canvas.scale * _OVERSAMPLE
    layer = Image.new("RGBA", (canvas.px(box.width) * _OVERSAMPLE, canvas.px(box.height) * _OVERSAMPLE))
    pen = ImageDraw.Draw(layer)
    for colour, path in paths:
        points = [((x - box.left) * zoom, (y - box.top) * zoom) for x, y in path]
        pen.line(points, colour, round(zoom * (2 if len(paths) <= 6 else 1.5)), joint="curve")
    canvas.sprite(layer.reduce(_OVERSAMPLE), box.x, box.y)
