import pytest

from render import fonts
from render.canvas import WIDTH, Canvas
from render.cards import Deck
from tests.render.looking import Page, overlap


@pytest.fixture
def look(monkeypatch):
    """Draws a picture for real, and returns it with every line of text and where it went."""
    lines, cut, tags = [], [], []
    text, tag, card = Canvas.text, Canvas.tag, Deck.draw

    def noting(canvas, words, *arguments, **options):
        box = text(canvas, words, *arguments, **options)
        if words and canvas.image.width > 500:  # not the index on a card's own canvas
            size, bold = canvas.px(arguments[2]), options.get("bold", False)
            fitted, _ = fonts.fit(words, size, bold, options.get("width", WIDTH) * canvas.scale)
            lines.append((fitted, box))
            if fitted != words:
                cut.append(words)
        return box

    def noting_tag(canvas, words, *arguments, **options):
        tags.append((words, box := tag(canvas, words, *arguments, **options)))
        return box

    def noting_card(deck, canvas, face, box, **options):
        inner = box.grown(-1)
        cut.extend(words for words, place in (*lines, *tags) if overlap(place, inner))
        card(deck, canvas, face, box, **options)

    def draw(function, *arguments, **options):
        for noted in (lines, cut, tags):
            noted.clear()
        return Page(function(*arguments, **options), tuple(lines), tuple(cut), tuple(tags))

    monkeypatch.setattr(Canvas, "text", noting)
    monkeypatch.setattr(Canvas, "tag", noting_tag)
    monkeypatch.setattr(Deck, "draw", noting_card)
    return draw
