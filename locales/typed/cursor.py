"""How a grammar walks through tokens: it takes what it understands, and is handed back all the rest.

A *reader* is a function that takes something from a cursor and returns its meaning. If what stands there
is not its business it returns None, and `attempt` puts back whatever it took.
"""

import re
from collections.abc import Callable
from itertools import accumulate
from typing import Generic, NamedTuple, TypeAlias, TypeVar

from locales.typed.tokens import BREAKS, Phrase, Token

_MeaningT = TypeVar("_MeaningT")

_MOST_TOKENS_IN_A_MATCH = 8  # a date has five, and its pattern looks two further
_NOTHING = Token("mark", key="", text="", start=0, gap="")


class Cursor:
    def __init__(self, phrase: Phrase) -> None:
        self._phrase = phrase
        self._tokens = phrase.tokens  # for `peek`, where reading spends most of its time
        self._at = 0

    @property
    def ahead(self) -> Phrase:
        """All that has not been taken."""
        return self._phrase[self._at :]

    @property
    def is_done(self) -> bool:
        return self._at == len(self._phrase)

    @property
    def at_blank(self) -> bool:
        """Whether a space or the end of a line parts the last token from the next."""
        last, following = self.peek(-1), self.peek()
        return bool(following.gap) or "\n" in (last.key, following.key)

    @property
    def at_word_start(self) -> bool:
        return self._at == 0 or self.at_blank or self.peek(-1).is_mark(BREAKS)

    @property
    def at_word_end(self) -> bool:
        return self.is_done or self.at_blank or self.peek().is_mark(BREAKS)

    def peek(self, offset: int = 0) -> Token:
        """The next token, or one further on or back. Beyond either end it is an empty mark."""
        at = self._at + offset
        return self._tokens[at] if 0 <= at < len(self._tokens) else _NOTHING

    def take(self, count: int = 1) -> Phrase:
        taken = self._phrase[self._at : self._at + count]
        self._at += len(taken)
        return taken

    def take_mark(self, marks: str) -> Phrase:
        """One of those marks, or an empty phrase."""
        return self.take(1 if self.peek().is_mark(marks) else 0)

    def take_while(self, belongs: Callable[[Token], object]) -> Phrase:
        start = self._at
        while not self.is_done and belongs(self.peek()):
            self._at += 1
        return self._phrase[start : self._at]

    def take_word(self) -> Phrase:
        """All up to the next blank or break."""
        if self.peek().is_mark(BREAKS):
            return Phrase()
        return self.take() + self.take_while(lambda _: not self.at_word_end)

    def take_match(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        """Whole tokens with no blank between them, such as a date's. The pattern may look one token back."""
        behind, count = "" if self.peek().gap else self.peek(-1).key, 1
        while count < _MOST_TOKENS_IN_A_MATCH and self.peek(count).key and not self.peek(count).gap:
            count += 1
        keys = [behind, *(self.peek(offset).key for offset in range(count))]
        ends = list(accumulate(map(len, keys)))
        if (found := pattern.match("".join(keys), len(behind))) and found.end() in ends:
            self.take(ends.index(found.end()))
            return found
        return None

    def attempt(self, read: "Reader[_MeaningT]") -> "Reading[_MeaningT] | None":
        start = self._at
        if (meaning := read(self)) is None:
            self._at = start
            return None
        return Reading(meaning, self._phrase[start : self._at])


Reader: TypeAlias = Callable[[Cursor], _MeaningT | None]


class Reading(NamedTuple, Generic[_MeaningT]):
    meaning: _MeaningT
    said: Phrase  # the tokens that mean it


def scan(phrase: Phrase, read: Reader[_MeaningT]) -> tuple[list[Reading[_MeaningT]], list[Phrase]]:
    """Each thing that the reader finds, and what lies around them: before the first, then after each."""
    cursor = Cursor(phrase)
    readings: list[Reading[_MeaningT]] = []
    around: list[list[Token]] = [[]]
    while not cursor.is_done:
        if reading := cursor.attempt(read):
            readings.append(reading)
            around.append([])
        else:
            around[-1] += cursor.take()
    return readings, list(map(Phrase, around))


def split(phrase: Phrase, read: Reader[object]) -> list[Phrase]:
    """What lies between the things that the reader finds."""
    return scan(phrase, read)[1]


def contains(phrase: Phrase, read: Reader[object]) -> bool:
    return bool(scan(phrase, read)[0])


def sift(phrase: Phrase, read: Reader[_MeaningT]) -> tuple[list[_MeaningT], Phrase]:
    """All that the reader finds, and the tokens that it left, which the caller must read or refuse."""
    readings, (left, *around) = scan(phrase, read)
    for (_, said), after in zip(readings, around, strict=True):
        left += after.after_gap(after[0].gap or said[0].gap) if after else after
    return [reading.meaning for reading in readings], left


def pick(phrase: Phrase, read: Reader[_MeaningT]) -> tuple[_MeaningT | None, Phrase]:
    """As `sift`, for a thing that may be said only once: a second one is among the tokens left."""
    cursor, before = Cursor(phrase), 0
    while not cursor.is_done:
        if reading := cursor.attempt(read):
            return reading.meaning, phrase[:before] + cursor.ahead.after_gap(" ")
        before += len(cursor.take())
    return None, phrase


def replaced(phrase: Phrase, read: Reader[str]) -> str:
    """The folded text, with each thing that the reader finds replaced by its meaning."""
    readings, (whole, *around) = scan(phrase, read)
    for (meaning, said), after in zip(readings, around, strict=True):
        whole += Phrase([said[0]._replace(key=meaning)]) + after
    return whole.key
