"""Typed text as tokens: runs of letters, runs of digits, and single marks."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias, cast, overload

from engine.errors import RuleError
from locales.spelling import folded, squeezed

Kind: TypeAlias = Literal["word", "number", "mark"]

BREAKS = ",;\n"  # the marks between the items of a list
MOST_CHARACTERS = 1000  # reading a line holds everybody else up, and a sheet's longest has about 300

_TOKEN = re.compile(r"(?P<word>[^\W\d_]+)|(?P<number>\d+)|(?P<mark>\S|\n)")
_folded_character = lru_cache(maxsize=1024)(folded)


class Token(NamedTuple):
    kind: Kind
    key: str  # folded: what grammars compare
    text: str  # as typed: what names keep and refusals quote
    start: int  # of `text`, in the whole message
    gap: str  # the blanks before it

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def is_mark(self, marks: str) -> bool:
        return len(self.key) == 1 and self.key in marks


class Phrase(Sequence[Token]):
    """Tokens in a row. It is cut up as a string is, and every piece still knows how it was typed."""

    def __init__(self, tokens: Iterable[Token] = ()) -> None:
        self.tokens = tuple(tokens)

    def __repr__(self) -> str:
        return f"Phrase({self.text!r})"

    def __len__(self) -> int:
        return len(self.tokens)

    def __iter__(self) -> Iterator[Token]:
        return iter(self.tokens)

    @overload
    def __getitem__(self, index: int) -> Token: ...
    @overload
    def __getitem__(self, index: slice) -> "Phrase": ...
    def __getitem__(self, index: int | slice) -> "Token | Phrase":
        return Phrase(self.tokens[index]) if isinstance(index, slice) else self.tokens[index]

    def __add__(self, other: "Phrase") -> "Phrase":
        return Phrase((*self, *other))

    @property
    def text(self) -> str:
        """As typed."""
        return "".join(token.gap * bool(at) + token.text for at, token in enumerate(self))

    @property
    def key(self) -> str:
        """Folded, with one space for each gap."""
        return "".join(" " * bool(token.gap) + token.key for token in self).lstrip(" ")

    def after_gap(self, gap: str) -> "Phrase":
        """The same phrase with other blanks before it."""
        return Phrase((self[0]._replace(gap=gap), *self.tokens[1:])) if self else self

    def has(self, marks: str) -> bool:
        return any(token.is_mark(marks) for token in self)

    def lstrip(self, marks: str) -> "Phrase":
        return self[next((at for at, token in enumerate(self) if not token.is_mark(marks)), len(self)) :]

    def rstrip(self, marks: str) -> "Phrase":
        return self[::-1].lstrip(marks)[::-1]

    def strip(self, marks: str) -> "Phrase":
        return self.lstrip(marks).rstrip(marks)

    def split(self, marks: str) -> list["Phrase"]:
        """What lies between those marks, empty pieces included."""
        borders = [at for at, token in enumerate(self) if token.is_mark(marks)]
        return [self[a + 1 : b] for a, b in zip([-1, *borders], [*borders, len(self)], strict=True)]

    def cut(self, is_border: Callable[[Token, Token], object]) -> list["Phrase"]:
        """In pieces, parted between each two neighbours of which `is_border` holds."""
        starts = [at for at in range(len(self)) if at == 0 or is_border(self[at - 1], self[at])]
        return [self[a:b] for a, b in zip(starts, [*starts[1:], len(self)], strict=False)]

    def words(self, apart: str = BREAKS) -> list["Phrase"]:
        """What lies between blanks and those marks."""
        return [word for piece in self.split(apart) for word in piece.cut(lambda _, token: token.gap)]

    def by_words(self, apart: str = BREAKS) -> "Phrase":
        """Coarser: a token for each word, such as `dark:9x4` or `1,5`, and for each of those marks."""
        decimal_commas = {
            comma
            for whole, comma, part in zip(self, self[1:], self[2:], strict=False)
            if comma.key == "," and whole.kind == part.kind == "number" and not (comma.gap or part.gap)
        }
        borders = {token for token in self if token.is_mark(apart)} - decimal_commas
        return Phrase(map(_merged, self.cut(lambda a, b: b.gap or a in borders or b in borders)))


def tokenize(text: str) -> Phrase:
    """Every character but the blanks is in exactly one token. The end of a line is a mark."""
    if len(text) > MOST_CHARACTERS:
        raise RuleError("long-line", most=MOST_CHARACTERS)
    keys = ""  # the folded text
    origins: list[int] = []  # where each of its characters was typed
    for start, character in _characters(text):
        keys += _folded_character(character)
        origins += [start] * (len(keys) - len(origins))
    origins.append(len(text))
    tokens, previous_end = [], 0
    for found in _TOKEN.finditer(keys):
        start, end = origins[found.start()], origins[found.end()]
        kind = cast(Kind, found.lastgroup)
        tokens.append(Token(kind, found[0], text[start:end], start, gap=text[previous_end:start]))
        previous_end = end
    return Phrase(tokens)


def _characters(text: str) -> Iterator[tuple[int, str]]:
    """Each with the accents that follow it, since they fold together, and with its place."""
    starts = [
        at
        for at, character in enumerate(text)
        if at == 0 or text[at - 1].isspace() or not unicodedata.combining(character)
    ]
    return ((a, text[a:b]) for a, b in zip(starts, [*starts[1:], len(text)], strict=False))


def _merged(word: Phrase) -> Token:
    kind: Kind = "number" if word.key.isdecimal() else "word" if squeezed(word.key) else "mark"
    return Token(kind, word.key, word.text, word[0].start, word[0].gap)
