"""One option's value, as a person types it in any language."""

import re
from contextlib import suppress
from typing import Any

from bot.features.house_rules.model import vocabulary
from bot.features.house_rules.model.stored import CLOCKS, DEFAULT_CLOCK, LONGEST_CLOCK, SHORTEST_CLOCK
from bot.features.house_rules.model.vocabulary import nearest
from engine.errors import MalformedError, RuleError
from engine.options import Notation, Number, Option
from locales import WordedError, Words, typed_words
from locales.spelling import plain, squeezed

# It belongs to the table rather than to the game, but is typed and tapped like any other.
CLOCK = Option("clock", DEFAULT_CLOCK, "number", CLOCKS, Number(CLOCKS, SHORTEST_CLOCK, LONGEST_CLOCK))

_DASH = re.compile("[‐‑‒–—―−➖]")
_SECONDS = {"seconds": 1, "minutes": 60, "hours": 3600}


def read_value(option: Option, text: str, *, in_words: bool = False) -> Any:
    """Several values come back in the order typed. A refusal is `in_words`, or in the names of records."""
    text = _DASH.sub("-", text.strip())
    if option is CLOCK:
        return _read_clock(text)
    if option.notation:
        return option.read("none" if _means_no(text) else _in_notation(option.notation, text))
    if option.kind == "subset":
        return _read_several(option, text, in_words)
    with suppress(KeyError):
        return _named(option, text)
    try:
        return option.read(_plain_number(text, option.number) if option.number else text)
    except RuleError:
        if option.kind == "pairs":
            raise
        raise _refusal(option, text, in_words) from None


def _named(option: Option, text: str) -> Any:
    """Signs do not matter in words, but they do in `7♠`."""
    names = vocabulary.value_names(option)
    by_letters = {squeezed(each): value for each, value in names.items() if not squeezed(each).isdecimal()}
    spelled = text.lower().replace("\ufe0f", "")
    return names[spelled] if spelled in names else by_letters[squeezed(text)]


def _means_no(text: str) -> bool:
    return text.lower() in typed_words("value-false-typed")


def _plain_number(text: str, number: Number) -> str:
    """A cost is shown as what it does to a score, so it may be typed with a minus."""
    times = dict.fromkeys(vocabulary.times_signs(), "")
    signs = {"cost": {"-": "", "+": "-"}, "times": times}.get(number.unit, {"+": ""})
    text = signs.get(text[:1], text[:1]) + text[1:]
    return text.replace(" ", "") if re.fullmatch(r"-?\d{1,3}( \d{3})+", text) else text


def _read_several(option: Option, text: str, in_words: bool) -> tuple[Any, ...]:
    chosen = []
    for item in () if _means_no(text) or text == "[]" else re.split(r"[,;+]", text):
        with suppress(KeyError):
            chosen.append(_named(option, item))
            continue
        for word in item.split():
            try:
                chosen.append(_named(option, word))
            except KeyError:
                raise _refusal(option, word, in_words) from None
    return tuple(dict.fromkeys(chosen))


def _in_notation(notation: Notation, line: str) -> str:
    """`1–8, 9×4, Dark 9*4` as `1-8,9x4,dark:9x4`."""
    spellings = vocabulary.kind_names(notation)
    kinds = {plain(spelling): kind for spelling, kind in spellings.items()}
    any_kind = "|".join(map(re.escape, sorted(kinds, key=len, reverse=True)))
    line = re.sub(rf" *[{vocabulary.times_signs()}] *(?=\d)", "x", plain(line))
    line = re.sub(rf"(?<![^\W\d])({any_kind})(?=x\d|(?![^\W\d]))", lambda found: kinds[found[1]], line)
    line = re.sub(r" *([-:]) *", r"\1", re.sub(r"[;\n]", ",", line))
    for word in re.findall(r"[^\W\d]{2,}", re.sub(r"x(?=\d)", " ", line)):
        if word not in kinds and (near := nearest(word, spellings)):
            raise MalformedError("value-near", text=word[:20], near=near)
        if word not in kinds:
            raise MalformedError("schedule-kind", text=word[:20])
    if re.search(r"(?<![^\s,])\d+ +[a-z]", line):
        raise MalformedError("schedule-count-first")
    kind_then_size = r"(?<=[a-z]) +(?=\d)"
    if "," not in line and len(line.split()) > 2 and re.search(kind_then_size, line):
        return line  # to be refused: with no commas at all, `gold 9` may be one deal or two
    return ",".join(re.sub(kind_then_size, ":", line).split())


def _read_clock(text: str) -> int:
    if text == "0" or _means_no(text):
        return 0
    units = {"": 1} | {
        spelling: seconds
        for unit, seconds in _SECONDS.items()
        for spelling in typed_words(f"clock-{unit}-typed")
    }
    found = re.fullmatch(r"(\d{1,9}) *(\D*)", text.lower())
    seconds = int(found[1]) * units.get(found[2], 0) if found else 0
    if not SHORTEST_CLOCK <= seconds <= LONGEST_CLOCK:
        raise MalformedError("bad-clock", text=text[:20], least=SHORTEST_CLOCK, most=str(LONGEST_CLOCK))
    return seconds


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
