"""What a player has lost a decision, game by game, among the computer levels' flat lines."""

from locales import Words
from locales.fractions import decimal
from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.chart import draw_chart

_HEIGHT, _HEADER = 270, 54
_COLOURS = (palette.GOLD, palette.CORAL, "#6cc6ff", palette.MINT)
_HUNDREDTHS = 100  # a chart's scale is in whole numbers


def draw_progress(
    title: str, games: tuple[tuple[str, float], ...], levels: tuple[tuple[str, float], ...], t: Words
) -> bytes:
    """Each game's date and each level's name comes with its loss."""
    canvas = Canvas.felt(_HEIGHT)
    canvas.text(title, 16, 19, 17, palette.CHALK, bold=True, width=WIDTH - 32)
    canvas.text(t("page-puzzles-chart"), 16, 40, 12, palette.MIST, width=WIDTH - 32)
    days, losses = zip(*(games if len(games) > 1 else games * 2), strict=True)  # one game is a flat line
    names = [t("page-puzzles-you"), *(name for name, _ in levels)]
    lines = [losses, *([loss] * len(losses) for _, loss in levels)]

    def label(line: int, box: Box) -> None:
        canvas.text(names[line], box.left, box.y, 12, _COLOURS[line], bold=not line, width=box.width)

    def level(value: int) -> str:
        return decimal(value / _HUNDREDTHS, t, 2).rstrip("0").rstrip(t("decimal-mark"))

    draw_chart(
        canvas,
        Box(8, _HEADER, WIDTH - 16, _HEIGHT - _HEADER - 8),
        [[loss * _HUNDREDTHS for loss in line] for line in lines],
        label,
        _COLOURS,
        level_words=level,
        step_words=lambda step: days[step] if step == 0 or days[step] != days[step - 1] else "",
        most_steps=4,
    )
    return canvas.jpeg()
