"""One option's value, as a person types it in any language."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import zip_longest
from typing import Any

from bot.features.house_rules.model import vocabulary
from bot.features.house_rules.model.amounts import read_amount
from bot.features.house_rules.model.stored import CLOCKS, DEFAULT_CLOCK, LONGEST_CLOCK, SHORTEST_CLOCK
from engine.errors import MalformedError, RuleError
from engine.options import Notation, Number, Option
from locales import WordedError, Words
from locales.typed.cursor import replaced, sift
from locales.typed.lexicon import nearest
from locales.typed.numbers import ungrouped
from locales.typed.tokens import Phrase, Token, tokenize

# It belongs to the table rather than to the game, but is typed and tapped like any other.
CLOCK = Option("clock", DEFAULT_CLOCK, "number", CLOCKS, Number(CLOCKS, SHORTEST_CLOCK, LONGEST_CLOCK))

_THOUSANDS_OR_FRACTION = re.compile(r"[1-9]\d{0,2}[.,]\d00")


def read_value(option: Option, text: str, *, in_words: bool = False) -> Any:
    """Several values come back in the order typed. A refusal is `in_words`, or in the names of records."""
    typed = tokenize(text.strip())
    is_no = typed.key in vocabulary.words_for_no()
    if option is CLOCK:
        return 0 if is_no or typed.key == "0" else _read_seconds(typed)
    if option.notation:
        return option.read("none" if is_no else _in_notation(option.notation, typed))
    if option.kind == "subset":
        return (
            () if is_no or typed.key == "[]" else tuple(dict.fromkeys(_read_several(option, typed, in_words)))
        )
    if typed.key in (names := vocabulary.value_names(option)):
        return names[typed.key]
    amount = read_amount(typed)
    key = amount.number if amount and (option.is_money or not amount.is_money) else typed.key
    if option.is_money and _THOUSANDS_OR_FRACTION.fullmatch(key):
        raise MalformedError("value-near", text=key, near=re.sub("[.,]", "", key))
    try:
        return option.read(_bare_number(key, option.number) if option.number else key)
    except RuleError:
        if option.kind == "pairs":
            raise
        raise _refusal(option, typed.text, in_words) from None


@cache
def value_for_no(option: Option) -> Any:
    """What turns it off. Refused if nothing does."""
    return read_value(option, next(iter(vocabulary.words_for_no())))


def _read_seconds(typed: Phrase) -> int:
    """`45`, or `2 min`."""
    count, unit = typed[:1].key, typed[1:].key
    seconds = int(count) * vocabulary.clock_units().get(unit, 0 if unit else 1) if count.isdecimal() else 0
    if not SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
        raise MalformedError("bad-clock", text=typed.text[:20], least=SHORTEST_CLOCK, most=str(LONGEST_CLOCK))
    return seconds


def _bare_number(key: str, number: Number) -> str:
    """Without the sign that screens put before it. A cost is shown as what it does to a score: `−10`."""
    times = dict.fromkeys(vocabulary.times_signs(), "")
    signs = {"cost": {"-": "", "+": "-"}, "times": times}.get(number.unit, {"+": ""})
    return ungrouped(signs.get(key[:1], key[:1]) + key[1:])


def _read_several(option: Option, typed: Phrase, in_words: bool) -> Iterator[Any]:
    names = vocabulary.value_names(option)
    for item in typed.split(",;+"):
        for name in [item] if item.key in names else item.words():
            if name.key not in names:
                raise _refusal(option, name.text, in_words)
            yield names[name.key]


def _in_notation(notation: Notation, typed: Phrase) -> str:
    """`1–8, 9×4, Dark 9*4` as the engine reads it: `1-8,9x4,dark:9x4`."""
    kinds, typed = vocabulary.kind_names(notation), Phrase(_with_one_times_sign(typed))
    for stray in sift(typed, kinds.read)[1]:
        if stray.kind == "word" and len(stray.key) > 1:
            if near := nearest(stray.key, kinds):
                raise MalformedError("value-near", text=stray.key[:20], near=near)
            raise MalformedError("schedule-kind", text=stray.key[:20])
    line = re.sub(r" *([-:×]) *", r"\1", re.sub(r"[;\n]", ",", replaced(typed, kinds.read))).replace("×", "x")
    if re.search(r"(?<![^ ,])\d+ [a-z]", line):
        raise MalformedError("schedule-count-first")
    kind_then_size = r"(?<=[a-z]) (?=\d)"
    if "," not in line and len(line.split()) > 2 and re.search(kind_then_size, line):
        return line  # for the engine to refuse: with no commas at all, `gold 9` may be one deal or two
    return ",".join(re.sub(kind_then_size, ":", line).split())


def _with_one_times_sign(typed: Phrase) -> Iterator[Token]:
    """× for any such sign before a number, even for a letter that ends a word, as in `goldx2`."""
    for token, following in zip_longest(typed, typed[1:]):
        if following and following.kind == "number" and token.key[-1] in vocabulary.times_signs():
            if token.key[:-1]:
                yield token._replace(key=token.key[:-1])
            yield token._replace(kind="mark", key="×")
        else:
            yield token


def _refusal(option: Option, text: str, in_words: bool) -> RuleError:
    text = text[:40]
    if near := nearest(text, vocabulary.value_names(option)):
        return MalformedError("value-near", text=text, near=near)

    def wording(t: Words) -> dict[str, str]:
        labels = ((in_words and vocabulary.label(option, v, t)) or vocabulary.token(v) for v in option.values)
        return {
            "option": t(f"option-{option.name}") if in_words else option.name,
            "allowed": ", ".join(labels),
        }

    if number := option.number:
        least, most = (f"{each:.0f}" for each in (number.least, number.most))
        return WordedError("bad-number", wording, text=text, least=least, most=most, whole=int(number.whole))
    return WordedError("bad-option", wording, text=text)
