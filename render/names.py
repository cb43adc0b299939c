"""Players' names, which may be anything, as something that can be drawn and told apart."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from locales import Words
from render import fonts, palette
from render.canvas import WIDTH, Align, Box, Canvas, aligned
from render.palette import Colour

_LONGEST = 128
_RIGHT_TO_LEFT = ("R", "AL")
_MARK = 1.15  # the room for a sign before a name, in font sizes
_MOST_FOOTNOTES = 4
_FOOTNOTE = 15


@dataclass(frozen=True)
class Name:
    text: str
    username: str | None = None
    computer: bool = False
    left: bool = False  # and the computer plays on in their place
    former: tuple[tuple[str, int], ...] = ()  # who gave the seat up to another, and their last deal
    side: int | None = None  # in pairs

    @property
    def sign(self) -> str | None:
        return "robot" if self.computer else "exit" if self.left else None

    @property
    def takeovers(self) -> list[tuple[str, str, int]]:
        """Each one's leaver, its taker, and the leaver's last deal."""
        holders = [*(text for text, _ in self.former), self.text]
        return [(leaver, taker, deal) for (leaver, deal), taker in zip(self.former, holders[1:], strict=True)]

    def takeover_lines(self, t: Words, spell: Callable[[str], str]) -> list[str]:
        return [
            t("left-replaced", leaver=spell(leaver), taker=spell(taker), deal=deal)
            for leaver, taker, deal in self.takeovers
        ]


def on_sides(names: Iterable[Name], sides: Sequence[Sequence[int]]) -> tuple[Name, ...]:
    by_seat = {seat: side for side, seats in enumerate(sides) for seat in seats}
    return tuple(replace(name, side=by_seat.get(seat)) if sides else name for seat, name in enumerate(names))


def departures(names: Sequence[Name], t: Words, spell: Callable[[str], str]) -> list[str]:
    """A line for everyone who left the game. `spell` makes a name fit for where the lines go."""
    lines = []
    for name in names:
        lines += name.takeover_lines(t, spell)
        if name.left:
            lines.append(t("left-to-computer", name=spell(name.text)))
    return lines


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
class SeatNames:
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
        text, pixels, sign = _fitted(self, canvas.px(size), canvas.px(width))[seat]
        mark = size * _MARK if sign else 0
        length = mark + fonts.length(text, pixels, True) / canvas.scale
        left = aligned(x, length, align)
        if sign:
            canvas.sign(sign, left + size * 0.45, y - size * 0.06, size * 0.9, colour)
        canvas.text(text, left + mark, y, pixels / canvas.scale, colour, bold=True)
        if (side := self.names[seat].side) is not None:
            canvas.box(Box(left, y + size * 0.56, length, size * 0.17), palette.SIDES[side])
        return Box(left, y - size / 2, length, size)

    @property
    def footnotes_height(self) -> int:
        return _FOOTNOTE * len(self._footnotes())

    def draw_footnotes(self, canvas: Canvas, left: float, top: float, colour: Colour) -> None:
        """Who left the game, and who took their seat."""
        for index, line in enumerate(self._footnotes()):
            y = top + _FOOTNOTE * index + 4
            canvas.sign("exit", left + 5, y, 10, colour)
            canvas.text(line, left + 14, y, 11, colour, width=WIDTH - 2 * left - 14)

    def _footnotes(self) -> list[str]:
        return departures(self.names, self.t, printable)[-_MOST_FOOTNOTES:]


@lru_cache(maxsize=1024)
def _fitted(roster: SeatNames, size: int, width: int) -> tuple[tuple[str, int, str | None], ...]:
    """Every name in a width, surnames going first. Those that then read alike end in their seat's number."""

    def fit(seat: int, ending: str = "") -> tuple[str, int, str | None]:
        name = roster.names[seat]
        room = width - size * _MARK * bool(name.sign)
        text = readable(name, seat, roster.t)
        first, _, rest = text.partition(" ")
        if rest[:1].isalpha() and len(first) > 2 and fonts.length(text + ending, size, True) * 0.9 > room:
            initialled = f"{first} {rest[0]}."
            text = initialled if fonts.length(initialled + ending, size, True) * 0.9 <= room else first
        fitted = fonts.fit(text, size, True, room, ending)
        if name.computer and fitted[0] != text + ending:  # its sign gives way to its name
            return *fonts.fit(text, size, True, width, ending), None
        return *fitted, name.sign

    plain = [fit(seat) for seat in range(len(roster.names))]
    texts = [text for text, *_ in plain]
    return tuple(
        fit(seat, f" #{seat + 1}") if texts.count(text) > 1 else plain[seat]
        for seat, text in enumerate(texts)
    )
