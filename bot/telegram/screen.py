"""What a message shows, free of how it gets to Telegram."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from html import escape
from typing import Literal, TypeAlias

from bot.core.names import isolated
from bot.core.pictures import Picture, digest


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    style: Literal["primary"] | None = None
    web_app: str | None = None  # the address of a Mini App


Keyboard: TypeAlias = Sequence[Sequence[Button]]


@dataclass(frozen=True)
class Screen:
    text: str  # HTML; the caption if there is a picture
    keyboard: Keyboard = ()
    picture: Picture | None = None
    silent: bool = False
    # Ask for a typed reply, with this hint in the box. In a group in privacy mode only replies reach the bot.
    # Telegram takes this or a keyboard, not both, and does not let such a message be edited.
    prompt: str | None = None

    @cached_property
    def fingerprint(self) -> bytes:
        """Of the text and the keyboard."""
        buttons = [[(b.label, b.data, b.url or b.web_app, b.style) for b in row] for row in self.keyboard]
        return digest((self.text, buttons))


@dataclass(frozen=True)
class Document:
    name: str
    content: bytes
    instead: str = ""  # HTML that is sent where files are forbidden


def quote(text: str) -> str:
    """Users' text, made safe for HTML."""
    return escape(text, quote=False)


def lines(*parts: str | None) -> str:
    return "\n".join(part for part in parts if part)


def paragraphs(*parts: str | None) -> str:
    return "\n\n".join(part for part in parts if part)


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


CLOSE = "close"


def spelled(name: str) -> str:
    """A person's name as HTML."""
    return quote(isolated(name))


def numbered(screen: Screen, *labels: str) -> Screen:
    """On its first line, since a panel has no line to spare. Standings go below it, in one column."""
    label = " · ".join(filter(None, labels))
    joint = "\n" if screen.text.startswith("1. ") else " · "
    return replace(screen, text=label + joint + screen.text) if label else screen
