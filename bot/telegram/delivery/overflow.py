"""A text over Telegram's limit goes on in another message, so that none of it is lost."""

import html
import re
from dataclasses import replace

from bot.telegram.screen import Screen

_CAPTION_LIMIT = 1024  # an ephemeral message's text is held to it too
_TEXT_LIMIT = 4096
_PIECE = re.compile(r"</?(?P<tag>[\w-]+)[^>]*>|&#?\w+;|\n\n|.", re.DOTALL)
_BREAKS = ("\n\n", "\n", " ")  # the best place to cut comes first


def length(plain: str) -> int:
    """As Telegram counts it, in UTF-16 units."""
    return len(plain.encode("utf-16-le")) // 2


def split(screen: Screen, *, ephemeral: bool) -> tuple[Screen, Screen | None]:
    """What fits one message, with the picture and the keyboard, and the rest if there is any."""
    text, limit = screen.text, _CAPTION_LIMIT if screen.picture or ephemeral else _TEXT_LIMIT
    if length(text) <= limit or (cut := _best_cut(text, limit)) is None:
        return screen, None
    head, rest = text[:cut], text[cut:].lstrip("\n ")
    tags = _left_open(head)
    head += "".join(f"</{tag['tag']}>" for tag in reversed(tags))
    rest = "".join(tag[0] for tag in tags) + rest
    has_words = any(not piece["tag"] and piece[0].strip() for piece in _PIECE.finditer(rest))
    return replace(screen, text=head), Screen(rest, silent=True) if has_words else None


def _best_cut(text: str, limit: int) -> int | None:
    """None if it all fits. A break counts only in the second half, so that no message is nearly empty."""
    used, breaks = 0, {}
    for piece in _PIECE.finditer(text):
        if piece[0] in _BREAKS and used >= limit // 2:
            breaks[piece[0]] = piece.start()
        used += 0 if piece["tag"] else length(html.unescape(piece[0]))
        if used > limit:
            return next((breaks[each] for each in _BREAKS if each in breaks), piece.start())
    return None


def _left_open(text: str) -> list[re.Match[str]]:
    tags: list[re.Match[str]] = []
    for piece in _PIECE.finditer(text):
        if piece["tag"]:
            tags = tags[:-1] if piece[0].startswith("</") else [*tags, piece]
    return tags
