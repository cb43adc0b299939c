"""One page of a long list, for any feature's screens."""

from dataclasses import dataclass
from math import ceil


@dataclass(frozen=True)
class Paging:
    page: int  # from 0
    pages: int  # an empty list has one
    size: int  # of a page, in lines

    @classmethod
    def nearest(cls, page: int, lines: int, size: int) -> "Paging":
        """The list may have grown shorter since the button that asks for the page was drawn."""
        pages = max(1, ceil(lines / size))
        return cls(max(0, min(page, pages - 1)), pages, size)

    @property
    def lines(self) -> slice:
        return slice(self.page * self.size, (self.page + 1) * self.size)
