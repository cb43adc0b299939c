"""What options and their values are called: on screens, and by people who type them in any language."""

from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import cache
from typing import Any, NamedTuple

from engine.options import Notation, Option
from locales import LANGUAGES, Words, typed_words, words
from locales.spelling import squeezed


class Called(NamedTuple):
    option: Option
    spelling: str
    is_word: bool  # of a language, as opposed to the name that records use


def token(value: Any) -> str:
    """A value as a command and a text's key spell it."""
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def label(option: Option, value: Any, t: Words) -> str | None:
    """A value's own word, if it has one."""
    keys = (f"option-{option.name}-{token(value)}", f"kind-{token(value)}", f"value-{token(value)}")
    return next((t(key) for key in keys if t.has(key)), None)


def also_typed(key: str, t: Words) -> list[str]:
    """Other words for the text of that key."""
    return t.typed(f"{key}-typed")


@cache
def times_signs() -> str:
    """What stands for × in `9x4`."""
    return "×*" + "".join(typed_words("times-typed"))


def short_name(option: Option, t: Words) -> str:
    """The handiest way to type it in a language."""
    return next(iter(also_typed(f"option-{option.name}", t)), option.name)


@cache
def option_names(options: tuple[Option, ...]) -> Mapping[str, Called]:
    """By folded spelling, and by the name that records use."""
    own = {option.name: Called(option, option.name, False) for option in options}
    called = []
    for t in map(words, LANGUAGES):
        for option in options:
            spellings = (*also_typed(f"option-{option.name}", t), t(f"option-{option.name}").lower())
            called += [Called(option, spelling, True) for spelling in spellings]
    return {squeezed(each.spelling): each for each in (*own.values(), *reversed(called))} | own


@cache
def value_names(option: Option) -> Mapping[str, Any]:
    """By spelling. An option's own words come first: its «нет» may be `never`, 0 or `off`."""
    names: dict[str, Any] = {}
    for t in map(words, LANGUAGES):
        for value in option.values:
            spellings = [label(option, value, t), *also_typed(f"kind-{token(value)}", t)]
            spellings += also_typed(f"option-{option.name}-{token(value)}", t)
            names |= {each.lower(): value for each in spellings if each}
    names |= {
        value.lower(): value for value in option.values if isinstance(value, str) and value[0].isalpha()
    }
    for t in map(words, LANGUAGES):
        for value in option.values:
            is_no = value is None or value is False or value in ("off", "none", "never")
            if is_no or value is True or label(option, value, t) == t("value-none"):
                for spelling in also_typed("value-true" if value is True else "value-false", t):
                    names.setdefault(spelling, value)
    return names


@cache
def kind_names(notation: Notation) -> Mapping[str, str]:
    """The kinds of deal that a schedule may name, by spelling."""
    names: dict[str, str] = {}
    for t in map(words, LANGUAGES):
        for word in notation.words:
            names |= dict.fromkeys((word, t(f"kind-{word}").lower(), *also_typed(f"kind-{word}", t)), word)
    return names


def nearest(typed: str, spellings: Iterable[str], likeness: float = 0.6) -> str | None:
    known = {squeezed(spelling): spelling for spelling in spellings}
    return next((known[each] for each in get_close_matches(squeezed(typed[:40]), known, 1, likeness)), None)
