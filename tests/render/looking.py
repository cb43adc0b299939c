"""Games to draw, awkward names, and what a finished picture must be like."""

from dataclasses import dataclass
from functools import cache
from io import BytesIO
from itertools import combinations, product
from random import Random

from PIL import Image

from locales import words
from render.canvas import WIDTH
from render.names import Name

RU, EN = words("ru"), words("en")
AWKWARD = (
    Name("Ш" * 128, computer=True),
    Name("Ш" * 127),
    Name("\u3164\u200b"),
    Name("🔥🔥🔥", "a_very_long_username_of_32_chars"),
    Name("محمد عبد الرحمن بن علي"),
    Name("<b>Kate</b>\n{ $x }"),
    Name("ნინო"),
    Name("Z" + "\u0301\u0302\u0303" * 40),
    Name("Аня"),
    Name("Аня"),
)
LONG_NOTE = "за подглядывание 😀\n" * 20
FRIENDS = tuple(map(Name, ("Anya", "Boris", "Vera", "Gosha", "Nino", "Dima", "Kate", "Lev", "Masha", "Oleg")))


@dataclass(frozen=True)
class Page:
    photo: bytes
    lines: tuple
    cut: tuple  # texts that did not fit or lie under a card, names apart
    tags: tuple  # each one's words, and its pill

    @property
    def texts(self):
        return [text for text, _ in self.lines]

    def beside(self, label):
        """What is written on the same line as a label, from the left."""
        y = next(box.y for text, box in self.lines if text == label)
        level = sorted((box.left, text) for text, box in self.lines if abs(box.y - y) < 2 and text != label)
        return [text for _, text in level]

    def check(self):
        """Telegram will not shrink it, and no text is cut, leaves the picture or runs into another."""
        assert [text for text in self.cut if not text.startswith(LONG_NOTE[:10])] == []
        image = Image.open(BytesIO(self.photo))
        assert image.format == "JPEG"
        assert max(image.size) <= 1280
        assert image.width >= 1.6 * WIDTH
        height = image.height * WIDTH / image.width
        for text, box in (*self.lines, *self.tags):
            assert 0 <= box.left <= box.right <= WIDTH, text
            assert 0 <= box.top <= box.bottom <= height, text
        covered = [(tag, line) for tag, line in product(self.tags, self.lines) if tag[0] != line[0]]
        for (one, a), (other, b) in (*combinations(self.lines, 2), *combinations(self.tags, 2), *covered):
            assert not overlap(a, b), (one, other)


def overlap(a, b):
    return a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom


@cache
def played(game, players, deals=None, **options):
    """Every state of a seeded random game, or of its first deals."""
    rng, rules = Random(players), next(iter(game.presets.values())).changed(options)
    state, deck, states = game.start(rules, players, 0), game.deck(rules), []
    while not game.is_over(state) and state.number != deals:
        state = game.deal(state, rng.sample(deck, len(deck)))
        states.append(state)
        while seats := game.to_act(state):
            state = game.apply(state, min(seats), _any_move(game.seat_view(state, min(seats)), rng))
            states.append(state)
    return states


def _any_move(view, rng):
    if hasattr(view, "legal"):
        return rng.choice(view.legal)
    places = rng.sample([row for row, room in enumerate(view.board.room) for _ in range(room)], view.to_place)
    cards = list(zip(view.hand, places, strict=False))
    return " / ".join(" ".join(card for card, place in cards if place == row) for row in range(3))
