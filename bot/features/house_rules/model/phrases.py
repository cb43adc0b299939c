"""Set phrases for house rules: «10 за пас», «две пульки», «до 5 карт». Each language lists its own.

`option-NAME-phrases` have a `#` for the number. Without one they ask for the option, as `kind-KIND-phrases`
ask for a special deal. `option-NAME-VALUE-phrases` stand for that value.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from bot.features.house_rules.model import vocabulary
from bot.features.house_rules.model.amounts import read_amount
from bot.features.house_rules.model.values import CLOCK
from engine.options import Option
from locales import typed_words
from locales.spelling import folded
from locales.typed.tokens import Phrase, tokenize

_NUMBER = "#"
_MOST_WORDS_IN_AN_AMOUNT = 6


class _Pattern(NamedTuple):
    words: tuple[str, ...]
    option: Option
    value: str  # as a command spells it; empty where the phrase names none


class SetPhrase(NamedTuple):
    length: int  # in words
    option: Option
    value: str  # as typed, or as a command spells it; empty where the phrase only asks for the option


def phrases_at(words: Phrase, options: tuple[Option, ...]) -> list[SetPhrase]:
    """Those that the words begin with, the longest first. A sum of money alone is the stake."""
    found = [
        SetPhrase(length, pattern.option, number or pattern.value)
        for pattern in _patterns(options)
        for length, number in _matches(pattern.words, words, pattern.option)
    ]
    for length in _amount_lengths(words):
        if (amount := read_amount(tokenize(words[:length].text))) and amount.is_money:
            found += [SetPhrase(length, each, words[:length].text) for each in options if each.is_money]
    return sorted(found, key=lambda phrase: -phrase.length)


def _matches(pattern: Sequence[str], words: Phrase, option: Option) -> Iterator[tuple[int, str]]:
    """How many words each way to match takes, and what stands for the `#`."""
    before = pattern.index(_NUMBER) if _NUMBER in pattern else len(pattern)
    if not _begins_with(words, pattern[:before]):
        return
    if before == len(pattern):
        if words[0].text.islower() or len(pattern) > 1:  # one word with a capital may be a name
            yield before, ""
        return
    for length in _amount_lengths(words[before:]):
        number = words[before : before + length].text
        if _begins_with(words[before + length :], pattern[before + 1 :]) and _is_amount(number, option):
            yield len(pattern) - 1 + length, number


def _begins_with(words: Phrase, keys: Sequence[str]) -> bool:
    return len(words) >= len(keys) and all(words[at].key.rstrip(".:") == key for at, key in enumerate(keys))


def _amount_lengths(words: Phrase) -> range:
    """At most two words come before its number, as in «по минус 20»."""
    has_number = any(character.isdecimal() for word in words[:3] for character in word.key)
    return range(1, min(len(words), _MOST_WORDS_IN_AN_AMOUNT) + 1) if has_number else range(0)


def _is_amount(text: str, option: Option) -> bool:
    typed = tokenize(text)
    if option is CLOCK and typed[1:].key in vocabulary.clock_units():
        typed = typed[:1]
    return read_amount(typed) is not None


@cache
def _patterns(options: tuple[Option, ...]) -> list[_Pattern]:
    patterns = []
    for option in options:
        keys = {f"option-{option.name}": ""}
        for value in map(vocabulary.token, option.values):
            keys[f"kind-{value}" if option.kind == "subset" else f"option-{option.name}-{value}"] = value
        for key, value in keys.items():
            listed = typed_words(key + "-phrases")
            patterns += [_Pattern(tuple(folded(phrase).split()), option, value) for phrase in listed]
    return patterns
