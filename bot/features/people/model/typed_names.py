"""People's names as they are typed."""

import re

from bot.core.names import MOST_LETTERS, tidy
from engine.errors import MalformedError, RuleError
from engine.typed_cards import read_cards
from locales.spelling import card_spelling, folded
from locales.vocabulary import spellings


def has_cards(text: str, least: int = 2) -> bool:
    """One word that reads as a card may be chance."""
    count = 0
    for word in re.split(r"[\s,;:/\\|]+", re.sub(" (?=[♠♥♦♣])", "", text)):
        try:
            count += len(read_cards(word, card_spelling()))
        except RuleError:
            continue
    return count >= least


def read_name(text: str) -> str:
    name = tidy(text, MOST_LETTERS + 1)
    if not name:
        raise MalformedError("keeper-no-name")
    if len(name) > MOST_LETTERS:
        raise RuleError("keeper-long-name", text=name, most=MOST_LETTERS)
    return name


_LETTER = r"[^\W\d_]"
_WORDS_OF_A_LINE = ("pass", "bids", "taken", "points", "everyone", "others", "filler", "blind", "foul", "and")


def could_be_figures(name: str) -> bool:
    """Whether a typed line would take it for a number, a card or one of its own words."""
    key = folded(name)
    is_word = any(key in spellings(meaning) for meaning in _WORDS_OF_A_LINE)
    return is_word or not re.search(_LETTER, key) or has_cards(key, least=1)
