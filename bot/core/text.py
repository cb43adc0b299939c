"""People's files as text."""

from charset_normalizer import from_bytes

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1251"]


def decode(content: bytes) -> str:
    """Text as editors save it. Empty if it is in none of the encodings."""
    return str(from_bytes(content, cp_isolation=_ENCODINGS, threshold=1).best() or "")
