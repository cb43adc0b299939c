"""Numbers as people type them. Each function takes folded text, in which every minus is `-`."""

import re

_WHOLE = re.compile(r"[+-]?\d+")
_GROUPED = re.compile(r"-?\d{1,3}( \d{3})+")


def whole_number(key: str) -> int | None:
    """`12`, `+12` or `-12`."""
    return int(key) if _WHOLE.fullmatch(key) else None


def starts_with_number(key: str) -> bool:
    return bool(_WHOLE.match(key))


def ungrouped(key: str) -> str:
    """`1 000` as `1000`, and any other text as it is."""
    return key.replace(" ", "") if _GROUPED.fullmatch(key) else key
