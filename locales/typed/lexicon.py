"""Words and phrases by what they mean, in all languages at once, and the nearest to one that is misspelt."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cache
from typing import TypeVar

from locales import typed_words
from locales.spelling import folded, squeezed
from locales.typed.cursor import Cursor
from locales.typed.tokens import BREAKS, Phrase, Token

_MeaningT = TypeVar("_MeaningT")

SURELY_ALIKE = 0.8  # a likeness at which a word can hardly be another one


class Lexicon(Mapping[str, _MeaningT]):
    """Meanings by spelling. Of two spellings that fold alike, the first wins.

    In a `loose` one, marks and spaces do not matter either, so `no-trump` is `No trump`. They still do
    where there is no letter, as in `7♠`.
    """

    def __init__(self, meanings: Mapping[str, _MeaningT], *, loose: bool = False) -> None:
        self._meanings = meanings
        self._by_key = {_key(spelling): meanings[spelling] for spelling in reversed(list(meanings))}
        self._by_letters = {
            letters: meaning
            for key, meaning in self._by_key.items()
            if loose and (letters := squeezed(key)) and not letters.isdecimal()
        }
        self._initials = {key[:1] for key in self._by_key}
        self._longest = max(map(len, self._by_key), default=0)

    def __getitem__(self, text: str) -> _MeaningT:
        key = _key(text)
        return self._by_key[key] if key in self._by_key else self._by_letters[squeezed(key)]

    def __iter__(self) -> Iterator[str]:
        return iter(self._meanings)

    def __len__(self) -> int:
        return len(self._meanings)

    def without(self, keys: Iterable[str]) -> "Lexicon[_MeaningT]":
        unwanted = set(keys)
        return Lexicon({key: meaning for key, meaning in self._by_key.items() if key not in unwanted})

    def openings(self, cursor: Cursor) -> list[Phrase]:
        """The known phrases that begin at the cursor, the longest first. It takes none of them."""
        if not (self._by_letters or cursor.peek().key[:1] in self._initials):
            return []
        found, key = [], ""
        tokens: list[Token] = []
        may_be_loose = bool(self._by_letters) and cursor.peek().kind != "mark"
        while (token := cursor.peek(len(tokens))).key and len(key) <= self._longest:
            key += " " * bool(key and token.gap) + token.key
            tokens.append(token)
            may_be_loose &= not token.is_mark(BREAKS + "=")
            is_loose = may_be_loose and token.kind != "mark" and squeezed(key) in self._by_letters
            if key in self._by_key or is_loose:
                found.append(Phrase(tokens))
        return found[::-1]

    def read(self, cursor: Cursor) -> _MeaningT | None:
        """Take the longest known phrase at the cursor."""
        return next((self[cursor.take(len(phrase)).key] for phrase in self.openings(cursor)), None)

    def read_lower_case(self, cursor: Cursor) -> _MeaningT | None:
        """As `read`, where a capital makes the word part of a name: `live`, but `Live Cup`."""
        phrases = (phrase for phrase in self.openings(cursor) if phrase.text == phrase.text.lower())
        return next((self[cursor.take(len(phrase)).key] for phrase in phrases), None)


def _key(text: str) -> str:
    return " ".join(folded(text).split())


@cache
def keywords(*meanings: str, of: str = "keeper") -> Lexicon[str]:
    """The words in every language's `<of>-typed-<meaning>` lists, each with its meaning."""
    return Lexicon({word: meaning for meaning in meanings for word in typed_words(f"{of}-typed-{meaning}")})


def nearest(text: str, spellings: Iterable[str], likeness: float = 0.6) -> str | None:
    """The spelling that the text is most like, if any is like enough. A `likeness` of 1 allows no slip."""
    known = {squeezed(spelling): spelling for spelling in spellings}
    return next((known[each] for each in get_close_matches(squeezed(text[:40]), known, 1, likeness)), None)
