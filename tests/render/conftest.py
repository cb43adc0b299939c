import pytest

from render import fonts
from render.canvas import WIDTH, Canvas
from tests.render.looking import Page


@pytest.fixture
def look(monkeypatch):
    """Draws a picture for real, and returns it with every line of text and where it went."""
    lines, cut, text = [], [], Canvas.text

    def noting(canvas, words, *arguments, **options):
        box = text(canvas, words, *arguments, **options)
        if words and canvas.image.width > 500:  # not the index on a card's own canvas
            size, bold = canvas.px(arguments[2]), options.get("bold", False)
            fitted, _ = fonts.fit(words, size, bold, options.get("width", WIDTH) * canvas.scale)
            lines.append((fitted, box))
            if fitted != words:
                cut.append(words)
        return box

    def draw(function, *arguments, **options):
        lines.clear()
        cut.clear()
        return Page(function(*arguments, **options), tuple(lines), tuple(cut))

    monkeypatch.setattr(Canvas, "text", noting)
    return draw
