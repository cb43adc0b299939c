"""A number with the words that people put around it: «по 10 очков», «минус 200», `$5`, «50 коп за очко»."""

import re
from decimal import Decimal
from typing import NamedTuple

from locales.typed.cursor import Cursor
from locales.typed.lexicon import Lexicon, keywords
from locales.typed.numbers import ungrouped
from locales.typed.tokens import Phrase

_CURRENCIES = "$€£₽₴₾"
_NUMBER = re.compile(r"\d{1,9}([.,]\d{1,9})?")


class Amount(NamedTuple):
    number: str  # with its sign, if it has one
    is_money: bool


def read_amount(typed: Phrase) -> Amount | None:
    """None unless the whole phrase is one. A unit with a capital may be somebody's name, and is no unit."""
    cursor = Cursor(typed.rstrip("."))
    rule_words("each").read(cursor)
    sign = "-" if rule_words("minus").read(cursor) else cursor.take_mark("+-").key
    if sign and cursor.peek(-1).kind == "mark" and cursor.peek().gap:
        return None  # a dash that stands apart is no sign
    currency = cursor.take_mark(_CURRENCIES)
    number = ungrouped(cursor.take_while(lambda token: token.kind == "number" or token.is_mark(".,")).key)
    units, word = rule_words("money", "cents", "points"), cursor.peek().text
    unit = cursor.take_mark(_CURRENCIES).key or (None if word.istitle() else units.read(cursor))
    cursor.take_mark(".")
    per_point = rule_words("per-point").read(cursor)
    if not (cursor.is_done and _NUMBER.fullmatch(number)):
        return None
    if unit == "cents":
        number = str(Decimal(number.replace(",", ".")) / 100)
    return Amount(sign + number, is_money=bool(currency or per_point or unit not in (None, "points")))


def rule_words(*meanings: str) -> Lexicon[str]:
    return keywords(*meanings, of="rules")
