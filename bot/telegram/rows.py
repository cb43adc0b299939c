"""A list laid out in rows, or on pages."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def in_rows(items: Iterable[T], most: int) -> list[list[T]]:
    """As few rows as will hold the items, about equally long."""
    listed = list(items)
    rows = -(-len(listed) // most)
    width = -(-len(listed) // rows) if rows else 1
    return [listed[start : start + width] for start in range(0, len(listed), width)]
