"""People's names, made fit to stand in a line of text."""

import itertools
import unicodedata
from collections.abc import Iterable
from zlib import crc32

from locales.spelling import folded

MOST_LETTERS = 24
_JOINER = "\u200d"  # holds composed emoji together
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159"  # letters and symbols that draw nothing
_MOST_MARKS = 2  # on one letter


def tidy(text: str, most: int = MOST_LETTERS) -> str:
    """Without invisible characters, changes of direction or stacks of accents. Empty if nothing shows."""
    kept: list[str] = []
    marks = 0
    for char in unicodedata.normalize("NFC", text):
        category = unicodedata.category(char)
        marks = marks + 1 if category[0] == "M" else 0
        if char.isspace() or char in _BLANKS:
            kept.append(" ")
        elif (category not in ("Cc", "Cf", "Cs", "Co") or char == _JOINER) and marks <= _MOST_MARKS:
            kept.append(char)
    name = " ".join("".join(kept).strip(_JOINER).split())
    if all(unicodedata.category(char)[0] in "MCZ" for char in name):
        return ""
    return name if len(name) <= most else name[: most - 1].rstrip(" " + _JOINER) + "…"


def distinct(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if somebody at the table has it already. A blank one becomes a number."""
    used = {folded(other) for other in taken}
    numbered = (f"{name} {number}" if name else f"№{number - 1}" for number in itertools.count(2))
    return next(c for c in itertools.chain([name], numbered) if c and folded(c) not in used)


def checksum(name: str) -> int:
    """Stands for a name in a button, which has no room for the name itself."""
    return crc32(name.encode())


def isolated(name: str) -> str:
    """A right-to-left name, fenced so that it does not turn the line around it."""
    if any(unicodedata.bidirectional(char) in ("R", "AL") for char in name):
        return f"\u200e\u2068{name}\u2069"
    return name
