"""Suit signs, marks and rounded boxes as cached masks, drawn large once and reduced for smooth edges."""

from collections.abc import Iterator
from functools import lru_cache
from math import cos, pi, sin
from typing import TypeAlias

from PIL import Image, ImageDraw

_Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = list[_Point]

_LARGE = 200_000  # pixels; oversampled in full, such a box would take megabytes
_OVERSAMPLE = 4


def corners(*xy: float) -> Outline:
    return list(zip(xy[::2], xy[1::2], strict=True))


def curve(*xy: float) -> Iterator[_Point]:
    """Cubic Béziers: a start, then two handles and an end for each."""
    points = [complex(x, y) for x, y in corners(*xy)]
    for start in range(0, len(points) - 1, 3):
        a, b, c, d = points[start : start + 4]
        for t in (step / 16 for step in range(17)):
            point = (1 - t) ** 3 * a + 3 * t * (1 - t) ** 2 * b + 3 * t**2 * (1 - t) * c + t**3 * d
            yield point.real, point.imag


def _mirrored(*xy: float) -> Outline:
    """A symmetrical outline from the curve of its left half."""
    half = list(curve(*xy))
    return half + [(100 - x, y) for x, y in reversed(half)]


def circle(x: float, y: float, *radii: float, count: int = 48) -> Outline:
    """A circle or, with two radii, a star."""
    turns = [(radii[n % len(radii)], 2 * pi * n / count) for n in range(count)]
    return [(x + radius * sin(angle), y - radius * cos(angle)) for radius, angle in turns]


def _bar(left: float, top: float, right: float, bottom: float) -> Outline:
    return corners(left, top, right, top, right, bottom, left, bottom)


_STEM = _mirrored(50, 50, 48, 76, 44, 90, 32, 99, 38, 99, 44, 99, 50, 99)

# Each on a square of 100.
_SIGNS: dict[str, list[Outline]] = {
    "S": [_mirrored(50, 0, 36, 22, 5, 36, 5, 60, 5, 84, 40, 88, 50, 64), _STEM],
    "H": [_mirrored(50, 26, 42, -4, 3, -1, 3, 32, 3, 56, 36, 74, 50, 98)],
    "D": [_mirrored(50, 0, 39, 18, 25, 36, 10, 50, 25, 64, 39, 82, 50, 100)],
    "C": [circle(50, 24, 23), circle(24, 59, 23), circle(76, 59, 23), circle(50, 50, 14), _STEM],
    "disc": [circle(50, 50, 50)],
    "square": [_bar(0, 0, 100, 100)],
    "star": [circle(50, 54, 52, 23, count=10)],
    "up": [corners(50, 8, 100, 92, 0, 92)],
    "down": [corners(50, 92, 100, 8, 0, 8)],
    "next": [corners(92, 50, 16, 96, 16, 4)],
    "cross": [corners(6, 22, 22, 6, 94, 78, 78, 94), corners(78, 6, 94, 22, 22, 94, 6, 78)],
    "hisht": [_bar(0, 43, 100, 57), _bar(8, 18, 26, 82), _bar(74, 18, 92, 82)],
    "crown": [
        corners(14, 74, 5, 28, 31, 49, 50, 14, 69, 49, 95, 28, 86, 74),
        _bar(14, 80, 86, 91),
        *(circle(x, y, 7) for x, y in corners(7, 27, 50, 12, 93, 27)),
    ],
    "exit": [
        corners(50, 4, 4, 4, 4, 96, 50, 96, 50, 82, 18, 82, 18, 18, 50, 18),
        corners(32, 42, 68, 42, 68, 22, 100, 50, 68, 78, 68, 58, 32, 58),
    ],
    "robot": [_bar(12, 30, 88, 92), _bar(0, 48, 100, 74), _bar(45, 12, 55, 30), circle(50, 11, 10)],
}
_HOLES = {"robot": [circle(33, 54, 10), circle(67, 54, 10), _bar(33, 74, 67, 82)]}


@lru_cache(maxsize=256)
def sign(name: str, size: int) -> Image.Image:
    """A suit by its letter, or a mark by its name."""
    side = size * _OVERSAMPLE
    mask = Image.new("L", (side, side))
    pen = ImageDraw.Draw(mask)
    for outlines, fill in ((_SIGNS[name], 255), (_HOLES.get(name, []), 0)):
        for outline in outlines:
            pen.polygon([(x * (side - 1) / 100, y * (side - 1) / 100) for x, y in outline], fill)
    return mask.reduce(_OVERSAMPLE)


@lru_cache(maxsize=256)
def rounded(width: int, height: int, radius: int, stroke: int = 0) -> Image.Image:
    """A rounded box: filled, or only its edge when there is a `stroke`."""
    finer = _OVERSAMPLE if width * height < _LARGE else 2
    mask = Image.new("L", (width * finer, height * finer))
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, mask.width - 1, mask.height - 1),
        radius * finer,
        fill=None if stroke else 255,
        outline=255,
        width=stroke * finer,
    )
    return mask.reduce(finer)
