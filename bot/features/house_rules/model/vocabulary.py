"""What options and their values are called: on screens, and by people who type them in any language."""

from functools import cache
from typing import Any, NamedTuple

from engine.options import Notation, Option
from locales import LANGUAGES, Words, typed_words, words
from locales.typed.lexicon import Lexicon


class OptionName(NamedTuple):
    option: Option
    spelling: str


def token(value: Any) -> str:
    """A value as a command and a text's key spell it."""
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)


def label(option: Option, value: Any, t: Words) -> str | None:
    """A value's own word, if it has one."""
    keys = (f"option-{option.name}-{token(value)}", f"kind-{token(value)}", f"value-{token(value)}")
    return next((t(key) for key in keys if t.has(key)), None)


def _also_typed(key: str, t: Words) -> list[str]:
    """Other words for the text of that key."""
    return t.typed(f"{key}-typed")


@cache
def times_signs() -> str:
    """What stands for × in `9x4`."""
    return "×*" + "".join(typed_words("times-typed"))


def short_name(option: Option, t: Words) -> str:
    """The handiest way to type it in a language."""
    return next(iter(_also_typed(f"option-{option.name}", t)), option.name)


@cache
def option_names(options: tuple[Option, ...]) -> Lexicon[OptionName]:
    """As screens show them, as they are typed for short, and as records name them."""
    names = [
        OptionName(option, spelling)
        for t in map(words, LANGUAGES)
        for option in options
        for spelling in (*_also_typed(f"option-{option.name}", t), t(f"option-{option.name}").lower())
    ]
    names += [OptionName(option, option.name) for option in options]
    return Lexicon({name.spelling: name for name in names}, loose=True)


@cache
def value_names(option: Option) -> Lexicon[Any]:
    """An option's own words come first: its «нет» may be `never`, 0 or `off`."""
    names: dict[str, Any] = {}
    for t in map(words, LANGUAGES):
        for value in option.values:
            spellings = [label(option, value, t), *_also_typed(f"kind-{token(value)}", t)]
            spellings += _also_typed(f"option-{option.name}-{token(value)}", t)
            names |= {each.lower(): value for each in spellings if each}
    names |= {
        value.lower(): value for value in option.values if isinstance(value, str) and value[0].isalpha()
    }
    for t in map(words, LANGUAGES):
        for value in option.values:
            is_no = value is None or value is False or value in ("off", "none", "never")
            if is_no or value is True or label(option, value, t) == t("value-none"):
                for spelling in _also_typed("value-true" if value is True else "value-false", t):
                    names.setdefault(spelling, value)
    return Lexicon(names, loose=True)


@cache
def kind_names(notation: Notation) -> Lexicon[str]:
    """The kinds of deal that a schedule may name."""
    names: dict[str, str] = {}
    for t in map(words, LANGUAGES):
        for word in notation.words:
            names |= dict.fromkeys((word, t(f"kind-{word}").lower(), *_also_typed(f"kind-{word}", t)), word)
    return Lexicon(names)


@cache
def words_for_no() -> Lexicon[bool]:
    return Lexicon(dict.fromkeys(typed_words("value-false-typed"), False))


@cache
def clock_units() -> Lexicon[int]:
    """The seconds in each."""
    units = {"seconds": 1, "minutes": 60, "hours": 3600}
    return Lexicon({word: units[unit] for unit in units for word in typed_words(f"clock-{unit}-typed")})
