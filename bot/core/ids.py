"""Numbers that come from a client, which can send anything."""

from typing import Annotated

from pydantic import Field

Id = Annotated[int, Field(ge=0, lt=2**62)]
Index = Annotated[int, Field(ge=0, lt=100_000)]


def small_number(text: str) -> int:
    """A number from a link. Anything else gives one that nothing has."""
    return int(text) if text.isascii() and text.isdigit() and len(text) < 18 else -1
