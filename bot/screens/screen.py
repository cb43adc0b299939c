"""What a message shows, free of how it gets to Telegram."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from html import escape
from typing import Literal, TypeAlias, TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: Literal["primary"] | None = None


Keyboard: TypeAlias = Sequence[Sequence[Button]]


@dataclass(frozen=True)
class Picture:
    """A picture that is not drawn yet. Equal arguments mean an equal picture, which is not sent again."""

    painter: Callable[..., bytes]
    arguments: tuple[Hashable, ...]
    instead: str = ""  # HTML that takes its place where it cannot be drawn or sent

    def draw(self) -> bytes:
        return self.painter(*self.arguments)


@dataclass(frozen=True)
class Screen:
    text: str  # HTML; the caption if there is a picture
    keyboard: Keyboard = ()
    picture: Picture | None = None
    silent: bool = False
    # Ask for a typed reply, with this hint in the box. In a group in privacy mode only replies reach the bot.
    # Telegram takes this or a keyboard, not both, and does not let such a message be edited.
    prompt: str | None = None


@dataclass(frozen=True)
class Document:
    name: str
    content: bytes


def quote(text: str) -> str:
    """Users' text, made safe for HTML."""
    return escape(text, quote=False)


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


def in_rows(items: Iterable[T], most: int) -> list[list[T]]:
    """As few rows as will hold the items, about equally long."""
    listed = list(items)
    rows = -(-len(listed) // most)
    width = -(-len(listed) // rows) if rows else 1
    return [listed[start : start + width] for start in range(0, len(listed), width)]


def pager(page: int, pages: int, data: Callable[[int], str]) -> list[Button]:
    """A row that turns pages, counted from 0, and wraps round. Empty for a single page."""
    if pages < 2:
        return []
    return [
        Button("◀", data((page - 1) % pages)),
        Button(f"{page + 1} / {pages}", data(page)),
        Button("▶", data((page + 1) % pages)),
    ]


def ticked(label: str, chosen: bool) -> str:
    return f"✓ {label}" if chosen else label
