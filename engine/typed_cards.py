"""Cards as people type them: `Qs Qh`, `Дп 10ч`, `A♠️K♠️`."""

import re
import unicodedata

from engine.cards import Card
from engine.errors import MalformedError


def _spellings(**letters: str) -> dict[str, str]:
    return {letter: meaning for meaning, spelled in letters.items() for letter in spelled}


# Cyrillic Т is the ace (туз) and Latin T the ten. Cyrillic А, К, С and Н pass for their Latin twins, and so
# does a Latin B for the jack (валет). As a suit, Т or К is clubs: трефы, крести.
_RANKS = {digit: digit for digit in "23456789"} | {"10": "T"}
_RANKS |= _spellings(T="t", J="jвb", Q="qд", K="kк", A="aат")
_SUITS = _spellings(S="sп♠♤", H="hчн♥♡❤", D="dб♦♢", C="cсткk♣♧")

_CARD = re.compile(f"({'|'.join(_RANKS)})([{''.join(_SUITS)}])")
_FILLERS = ".-–—_"
# Phones put a space before an emoji, and people before a suit's letter or name: `10 ч`, `Д пик`.
_DETACHED_SIGN = re.compile(" (?=[♠♤♥♡❤♦♢♣♧])")
_SUIT_NAMES = (
    "пик[иа]?|черв[а-я]{1,2}|буб[а-я]{1,2}|треф[аы]?|крест[а-я]{0,2}|spades?|hearts?|diamonds?|clubs?"
)
_DETACHED_NAME = re.compile(
    rf"(?<!\w)({'|'.join(_RANKS)}) (?=(\w))(?:{_SUIT_NAMES}|[{''.join(_SUITS)}])(?![\w♠♤♥♡❤♦♢♣♧])",
    re.IGNORECASE,
)
_WORD = re.compile(r"[^\s,;]+")
_INVISIBLE = re.compile(
    "[\ufe00-\ufe0f\u200b-\u200f\u2060\u20e3\ufeff]"
)  # what emoji and pasting bring along


def read_cards(text: str) -> tuple[Card, ...]:
    """Cards apart or run together. A refusal quotes the first thing that is not a card."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text.replace("🔟", "10")))
    cards: list[Card] = []
    for word in _WORD.findall(_DETACHED_NAME.sub(r"\1\2", _DETACHED_SIGN.sub("", text))):
        rest = word
        while rest := rest.lstrip(_FILLERS):
            if not (match := _CARD.match(rest.lower())):
                raise MalformedError("unclear-card", text=(rest if len(rest) <= 2 else word)[:20])
            cards.append(_RANKS[match[1]] + _SUITS[match[2]])
            rest = rest[match.end() :]
    return tuple(cards)
