"""Where boards stand, while they fill and at the showdown."""

from engine.chinese.rules import Rules
from locales import Words
from render import palette
from render.canvas import WIDTH, Box, Canvas

HEADER = 44
MARGIN = 8
GAP = 8
PADDING = 5
HALF = (WIDTH - 2 * MARGIN - GAP) / 2


def draw_heading(canvas: Canvas, t: Words, title: str, rules: Rules) -> None:
    canvas.text(title, 12, 20, 18, palette.CHALK, bold=True, width=240)
    canvas.text(t(f"picture-variant-{rules.variant}"), WIDTH - 12, 21, 13, palette.MIST, align="right")


def side_by_side(count: int, top: float, width: float, height: float) -> list[Box]:
    left = (WIDTH - count * (width + GAP) + GAP) / 2
    return [Box(left + index * (width + GAP), top, width, height) for index in range(count)]


def in_pairs(count: int, top: float, height: float) -> list[Box]:
    """Two to a line, the second line from the right, so that seats go round clockwise."""
    second = side_by_side(count - 2, top + height + GAP + 4, HALF, height)
    return side_by_side(2, top, HALF, height) + second[::-1]
