"""Typed text, with the differences that keyboards make taken out."""

import re
import unicodedata
from functools import cache

from engine.cards import RANKS, SUITS
from engine.typed_cards import Spelling
from locales import typed_words

APOSTROPHES = "'’ʼ‘`"

_ALIKE = str.maketrans({"ё": "е"} | dict.fromkeys(APOSTROPHES, "ʼ"))


def plain(text: str) -> str:
    """In one case, with е for ё, and with the one apostrophe that counts as a letter.

    Guests' results are stored under this spelling, so no language's folder can change it.
    """
    return text.casefold().translate(_ALIKE)


@cache
def card_spelling() -> Spelling:
    """Ranks and suits as any language shows or types them."""
    return Spelling(
        {rank: typed_words(f"rank-{rank}") + typed_words(f"rank-{rank}-typed") for rank in RANKS},
        {suit: typed_words(f"suit-{suit}") + typed_words(f"suit-{suit}-typed") for suit in SUITS},
    )


def squeezed(name: str) -> str:
    """Its letters and digits alone, in one case."""
    return "".join(filter(str.isalnum, plain(name).replace("ʼ", "")))


_DASH = re.compile("[‐‑‒–—―−➖]")
_INVISIBLE = re.compile("[\ufe00-\ufe0f\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3\ufeff]")


def folded(text: str) -> str:
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text.replace("🔟", "10")))
    return plain(_DASH.sub("-", text))
