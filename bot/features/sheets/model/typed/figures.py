"""One player's figure: a number, or a pass."""

from typing import NamedTuple

from engine.errors import MalformedError
from locales.typed.lexicon import keywords
from locales.typed.numbers import whole_number
from locales.typed.tokens import Phrase


class TypedFigure(NamedTuple):
    value: int
    said: Phrase


def is_pass(key: str) -> bool:
    return key == "-" or key in keywords("pass")


def value_of(key: str) -> int | None:
    return 0 if is_pass(key) else whole_number(key)


def is_figure(key: str) -> bool:
    return value_of(key) is not None


def read_figure(word: Phrase) -> TypedFigure:
    if (value := value_of(word.key)) is None:
        raise unclear(word)
    return TypedFigure(value, word)


def bare_words(line: Phrase) -> list[Phrase]:
    """Its words, without the stops that end them."""
    return [bare for word in line.words() if (bare := word.rstrip(".!"))]


def unclear(word: Phrase) -> MalformedError:
    """The refusal of a word that nothing accounts for."""
    return MalformedError("keeper-unclear", text=word.key[:20])
