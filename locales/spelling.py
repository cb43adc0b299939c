"""Typed text, with the differences that keyboards make taken out.

The database and buttons hold keys that these functions made, so what they return must never change.
"""

import re
import unicodedata
from functools import cache

from engine.cards import RANKS, SUITS
from engine.errors import MalformedError
from engine.typed_cards import Spelling
from locales import typed_words

_ALIKE = str.maketrans({"ё": "е"} | dict.fromkeys("'’ʼ‘`", "ʼ"))
_DASH = re.compile("[‐‑‒–—―−➖]")
_INVISIBLE = re.compile("[\ufe00-\ufe0f\u200b-\u200f\u202a-\u202e\u2060-\u2069\u20e3\ufeff]")


def plain(text: str) -> str:
    """In one case, with е for ё, and with the one apostrophe that counts as a letter."""
    return text.casefold().translate(_ALIKE)


def folded(text: str) -> str:
    """`plain`, and also with one dash, ordinary digits and no invisible characters. Grammars read this."""
    text = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text.replace("🔟", "10")))
    return plain(_DASH.sub("-", text))


def squeezed(text: str) -> str:
    """The letters and digits of `plain`, and nothing else."""
    return "".join(filter(str.isalnum, plain(text).replace("ʼ", "")))


@cache
def card_spelling() -> Spelling:
    """Ranks and suits as any language shows or types them."""
    return Spelling(
        {rank: typed_words(f"rank-{rank}") + typed_words(f"rank-{rank}-typed") for rank in RANKS},
        {suit: typed_words(f"suit-{suit}") + typed_words(f"suit-{suit}-typed") for suit in SUITS},
    )


def require_clear_ranks(text: str) -> None:
    """For someone whose cards say A K Q J. To them the Cyrillic letter of the ace may well mean a ten."""
    if "т" in card_spelling().ranks_as_typed(folded(text)):
        raise MalformedError("ace-or-ten")
