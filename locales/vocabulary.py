"""A list of typed words as a regular expression."""

import re

from locales.spelling import plain
from locales.typed.lexicon import keywords


def pattern(meaning: str) -> str:
    """Matches any of them as a whole word."""
    spellings = sorted(map(plain, keywords(meaning)), key=len, reverse=True)
    return rf"(?<![^\W\d_])(?:{'|'.join(map(re.escape, spellings))})(?![^\W\d_])"
