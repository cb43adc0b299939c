"""Cards as people type them: `Qs Qh`, `Дп 10ч`, `A♠️K♠️`."""

import re
import unicodedata
from collections.abc import Iterable, Mapping

from engine.cards import Card
from engine.errors import MalformedError

# The notation of records and moves, which no language changes. Cyrillic Т is the ace and Latin T the ten.
# Cyrillic А, К, С and Н pass for their Latin twins, and so does a Latin B for the jack.
_RANKS = {digit: [digit] for digit in "23456789"} | {"T": ["10", "t"]}
_RANKS |= {"J": [*"jвb"], "Q": [*"qд"], "K": [*"kк"], "A": [*"aат"]}
_SUITS = {"S": [*"sп♠♤"], "H": [*"hчн♥♡❤"], "D": [*"dб♦♢"], "C": [*"cсткk♣♧"]}

_SIGNS = "♠♤♥♡❤♦♢♣♧"
_FILLERS = ".-–—_"
_DETACHED_SIGN = re.compile(f" (?=[{_SIGNS}])")  # phones put a space before an emoji
_APOSTROPHE = re.compile("['’‘`]")
_WORD = re.compile(r"[^\s,;]+")
_INVISIBLE = re.compile(
    "[\ufe00-\ufe0f\u200b-\u200f\u2060\u20e3\ufeff]"
)  # what emoji and pasting bring along


class Spelling:
    """The notation, and with it other letters and words for each rank and suit."""

    def __init__(self, ranks: Mapping[str, Iterable[str]], suits: Mapping[str, Iterable[str]]) -> None:
        self.ranks, self.suits = _meanings(ranks, _RANKS), _meanings(suits, _SUITS)
        rank, suit = _any_of(self.ranks), _any_of(self.suits)
        suit_name = _any_of(each for each in self.suits if len(each) > 1)
        plural = _any_of(f"{each}s" for each in self.ranks if len(each) > 2)  # `kings` is no king of spades
        self.card = re.compile(f"(?!(?:{plural})$)({rank})({suit})")
        self.two_words = re.compile(
            rf"(?<!\w)(?:({rank}) ({suit})|({suit_name}) ({rank}))(?![\w{_SIGNS}])", re.IGNORECASE
        )

    def ranks_as_typed(self, text: str) -> set[str]:
        """How the ranks are spelled in whatever cards there are among other words. Give it lower case."""
        runs = re.findall(rf"(?:[^\W_]|[{_SIGNS}])+", text)
        cards = (self.card.findall(run) for run in runs if not self.card.sub("", run))
        apart = {found[1] or found[4] for found in self.two_words.finditer(text)}
        return apart | {rank for found in cards for rank, _ in found}

    def in_notation(self, two_words: re.Match[str]) -> str:
        rank, suit = (two_words[1] or two_words[4]).lower(), (two_words[2] or two_words[3]).lower()
        return (
            self.ranks[rank] + self.suits[suit] if rank in self.ranks and suit in self.suits else two_words[0]
        )


def _meanings(*spelled: Mapping[str, Iterable[str]]) -> dict[str, str]:
    return {word.lower(): meaning for each in spelled for meaning, words in each.items() for word in words}


def _any_of(words: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True))) or "(?!)"


NOTATION = Spelling({}, {})


def read_cards(text: str, spelling: Spelling = NOTATION) -> tuple[Card, ...]:
    """Cards apart or run together. A refusal quotes the first thing that is not a card."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text.replace("🔟", "10")))
    text = _APOSTROPHE.sub("ʼ", text)
    cards: list[Card] = []
    for word in _WORD.findall(spelling.two_words.sub(spelling.in_notation, _DETACHED_SIGN.sub("", text))):
        rest = word
        while rest := rest.lstrip(_FILLERS):
            if not (match := spelling.card.match(rest.lower())):
                raise MalformedError("unclear-card", text=(rest if len(rest) <= 2 else word)[:20])
            cards.append(spelling.ranks[match[1]] + spelling.suits[match[2]])
            rest = rest[match.end() :]
    return tuple(cards)
