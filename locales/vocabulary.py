"""The words that people may type on a sheet, in any language."""

import re
from functools import cache

from locales import typed_words
from locales.spelling import plain


@cache
def spellings(meaning: str) -> tuple[str, ...]:
    """Those of a `keeper-typed-<meaning>` text, in lower case and the longest first."""
    found = set(map(plain, typed_words(f"keeper-typed-{meaning}")))
    return tuple(sorted(found, key=lambda word: (-len(word), word)))


def pattern(meaning: str) -> str:
    """Matches any of them as a whole word."""
    return rf"(?<![^\W\d_])(?:{'|'.join(map(re.escape, spellings(meaning)))})(?![^\W\d_])"
