"""Set phrases for house rules: «10 за пас», «две пульки», «до 5 карт». Each language lists its own.

`option-NAME-phrases` have a `#` for the number. Without one they ask for the option, as `kind-KIND-phrases`
ask for a special deal. `option-NAME-VALUE-phrases` stand for that value.
"""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from bot.features.house_rules.model import vocabulary
from bot.features.house_rules.model.amounts import Amount, read_amount
from bot.features.house_rules.model.values import CLOCK
from engine.options import Option
from locales import typed_words
from locales.spelling import folded
from locales.typed.tokens import Phrase, tokenize

_MOST_WORDS_IN_A_PHRASE = 10
_MOST_WORDS_IN_AN_AMOUNT = 6


class _Pattern(NamedTuple):
    before: tuple[str, ...]
    after: tuple[str, ...] | None  # None where there is no number
    option: Option
    value: str  # as a command spells it; empty where the phrase names none


class SetPhrase(NamedTuple):
    length: int  # in words
    option: Option
    value: str  # as typed, or as a command spells it; empty where the phrase only asks for the option


def phrase_at(words: Phrase, options: tuple[Option, ...]) -> SetPhrase | None:
    """The longest that the words begin with."""
    return _longest_phrase(tuple(word.text for word in words[:_MOST_WORDS_IN_A_PHRASE]), options)


@lru_cache(maxsize=1024)  # a reader looks ahead, and so asks about each place several times
def _longest_phrase(words: tuple[str, ...], options: tuple[Option, ...]) -> SetPhrase | None:
    return max(_phrases(words, options), key=lambda phrase: phrase.length, default=None)


def _phrases(words: Sequence[str], options: tuple[Option, ...]) -> Iterator[SetPhrase]:
    keys = tuple(folded(word).rstrip(".:") for word in words)
    amounts = cache(lambda start: _amounts(words[start:]))
    for before, after, option, value in _patterns(options):
        if keys[: len(before)] != before:
            continue
        if after is None:
            if words[0].islower() or len(before) > 1:  # one word with a capital may be a name
                yield SetPhrase(len(before), option, value)
            continue
        for length, amount in amounts(len(before)).items():
            end = len(before) + length
            if keys[end : end + len(after)] == after and (amount or option is CLOCK):
                yield SetPhrase(end + len(after), option, " ".join(words[len(before) : end]))
    for length, amount in amounts(0).items():
        if amount and amount.is_money:  # a sum of money alone is the stake
            yield from (
                SetPhrase(length, each, " ".join(words[:length])) for each in options if each.is_money
            )


def _amounts(words: Sequence[str]) -> dict[int, Amount | None]:
    """Each that the words begin with, by its length. None stands for a time, such as `2 min`."""
    numbered = [
        at for at, word in enumerate(words[:_MOST_WORDS_IN_AN_AMOUNT]) if any(map(str.isdecimal, word))
    ]
    amounts: dict[int, Amount | None] = {}
    for length in range(numbered[0] + 1, min(len(words), _MOST_WORDS_IN_AN_AMOUNT) + 1) if numbered else ():
        typed = tokenize(" ".join(words[:length]))
        is_time = typed[0].kind == "number" and typed[1:].key in vocabulary.clock_units()
        if (amount := read_amount(typed)) or is_time:
            amounts[length] = amount
    return amounts


@cache
def _patterns(options: tuple[Option, ...]) -> list[_Pattern]:
    patterns = []
    for option in options:
        keys = {f"option-{option.name}": ""}
        for value in map(vocabulary.token, option.values):
            keys[f"kind-{value}" if option.kind == "subset" else f"option-{option.name}-{value}"] = value
        for key, value in keys.items():
            for phrase in typed_words(key + "-phrases"):
                before, number, after = folded(phrase).partition("#")
                patterns.append(
                    _Pattern(tuple(before.split()), tuple(after.split()) if number else None, option, value)
                )
    return patterns
