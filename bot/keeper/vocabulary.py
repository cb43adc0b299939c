"""The words that people may type on a sheet, in any language."""

from functools import cache

from locales import LANGUAGES, words


@cache
def spellings(meaning: str) -> tuple[str, ...]:
    """Those of a `keeper-typed-<meaning>` text, in lower case and the longest first."""
    found = {word for code in LANGUAGES for word in words(code)(f"keeper-typed-{meaning}").split(", ")}
    return tuple(sorted(found, key=lambda word: (-len(word), word)))


def pattern(meaning: str) -> str:
    """Matches any of them as a whole word."""
    return rf"(?<![^\W\d_])(?:{'|'.join(spellings(meaning))})(?![^\W\d_])"
