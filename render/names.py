"""Players' names, which may be anything, as something that can be drawn and told apart."""

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from locales import Words
from render import fonts
from render.canvas import Align, Box, Canvas, aligned
from render.palette import Colour

_LONGEST = 128
_RIGHT_TO_LEFT = ("R", "AL")
_ROBOT = 1.15  # the room for the mark, in font sizes


@dataclass(frozen=True)
class Name:
    text: str
    username: str | None = None
    computer: bool = False


@lru_cache(maxsize=2048)
def printable(text: str) -> str:
    """Users' text as one line of what the font can draw."""
    kept: list[str] = []
    marks = 0
    for character in unicodedata.normalize("NFKC", text[:_LONGEST])[:_LONGEST]:
        category = unicodedata.category(character)
        marks = marks + 1 if category[0] == "M" else 0
        if character.isspace():
            kept.append(" ")
        elif category[0] != "C" and marks <= 1:  # piled-up accents would climb out of the line
            # The font has no Georgian capitals.
            kept += [form for form in (character, character.lower()) if _can_draw(form)][:1]
    return " ".join("".join(kept).split())


def _can_draw(character: str) -> bool:
    backwards = not fonts.SHAPES_SCRIPTS and unicodedata.bidirectional(character[0]) in _RIGHT_TO_LEFT
    return not backwards and fonts.has_glyph(character)


def readable(name: Name, seat: int, t: Words) -> str:
    """The name, or else the username, or else the seat."""
    for text in (printable(name.text), printable(f"@{name.username or ''}")):
        if any(character.isalnum() for character in text):
            return text
    return t("seat-number", number=seat + 1)


@dataclass(frozen=True)
class Roster:
    """The names at one table, by seat."""

    names: tuple[Name, ...]
    t: Words

    def draw(
        self,
        canvas: Canvas,
        seat: int,
        x: float,
        y: float,
        size: float,
        colour: Colour,
        *,
        width: float,
        align: Align = "left",
    ) -> Box:
        text, pixels = _fitted(self, canvas.px(size), canvas.px(width))[seat]
        mark = size * _ROBOT if self.names[seat].computer else 0
        length = mark + fonts.length(text, pixels, True) / canvas.scale
        left = aligned(x, length, align)
        if mark:
            canvas.sign("robot", left + size * 0.45, y - size * 0.06, size * 0.9, colour)
        canvas.text(text, left + mark, y, pixels / canvas.scale, colour, bold=True)
        return Box(left, y - size / 2, length, size)


@lru_cache(maxsize=1024)
def _fitted(roster: Roster, size: int, width: int) -> tuple[tuple[str, int], ...]:
    """Every name in a width, surnames going first. Those that then read alike end in their seat's number."""

    def fit(seat: int, ending: str = "") -> tuple[str, int]:
        name = roster.names[seat]
        room = width - size * _ROBOT * name.computer
        text = readable(name, seat, roster.t)
        first, _, rest = text.partition(" ")
        if rest[:1].isalpha() and len(first) > 2 and fonts.length(text + ending, size, True) * 0.9 > room:
            initialled = f"{first} {rest[0]}."
            text = initialled if fonts.length(initialled + ending, size, True) * 0.9 <= room else first
        return fonts.fit(text, size, True, room, ending)

    plain = [fit(seat) for seat in range(len(roster.names))]
    texts = [text for text, _ in plain]
    return tuple(
        fit(seat, f" #{seat + 1}") if texts.count(text) > 1 else plain[seat]
        for seat, text in enumerate(texts)
    )
