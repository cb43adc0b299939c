"""Counts by day: a strip of bars for each thing counted, on its own scale."""

from render import palette
from render.canvas import WIDTH, Box, Canvas

_HEADER, _STRIP, _GAP, _FOOTER = 40, 84, 6, 22
_COLOURS = (palette.GOLD, "#6cc6ff", palette.MINT)


def draw_activity(
    title: str, days: tuple[str, ...], strips: tuple[tuple[str, tuple[int, ...]], ...]
) -> bytes:
    """Each strip has a heading, and a count for each of the days."""
    height = _HEADER + len(strips) * (_STRIP + _GAP) + _FOOTER
    canvas = Canvas.felt(height)
    canvas.text(title, 16, 21, 17, palette.CHALK, bold=True, width=WIDTH - 32)
    step = (WIDTH - 40) / len(days)
    centres = [20 + step * (day + 0.5) for day in range(len(days))]
    for index, (heading, counts) in enumerate(strips):
        box, colour = Box(8, _HEADER + index * (_STRIP + _GAP), WIDTH - 16, _STRIP), _COLOURS[index]
        canvas.box(box, palette.NIGHT, 10)
        canvas.text(heading, 20, box.top + 14, 13, colour, bold=True, width=WIDTH - 40)
        floor, most = box.bottom - 8, max(counts)
        for x, count in zip(centres, counts, strict=True):
            tall = max(2, (_STRIP - 46) * count / most) if count else 1
            canvas.box(
                Box(x - step * 0.38, floor - tall, step * 0.76, tall), colour if count else palette.RAIL
            )
        if most:
            peak = centres[counts.index(most)]
            canvas.text(str(most), peak, box.top + 30, 10, palette.CHALK, align="centre")
    y = height - _FOOTER / 2 - 3
    canvas.text(days[0], 20, y, 11, palette.MIST)
    canvas.text(days[len(days) // 2], centres[len(days) // 2], y, 11, palette.MIST, align="centre")
    canvas.text(days[-1], WIDTH - 20, y, 11, palette.MIST, align="right")
    return canvas.jpeg()
