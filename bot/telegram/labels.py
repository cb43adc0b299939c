"""How much of a button's label a phone 360 dp wide shows."""

import re
import unicodedata
from collections.abc import Sequence

from bot.telegram.rows import in_rows
from bot.telegram.screen import Button
from render import fonts

_KEYBOARD = 304  # dp; the narrowest that clients are known to give it
_PADDING = 21
_EMOJI = 19
_MEASURED_AT, _SHOWN_AT = 28, 14  # font sizes
_GEORGIAN_EXTRA = 0.08  # Android sets it in Noto Sans Georgian, which runs wider


def room(in_row: int) -> float:
    return _KEYBOARD / in_row - _PADDING


def width(label: str) -> float:
    """An estimate, from the pictures' font, which runs as wide as the phones' medium weight."""
    emoji = sum(_is_emoji(character, after) for character, after in zip(label, label[1:] + " ", strict=False))
    letters = "".join(c for c, after in zip(label, label[1:] + " ", strict=False) if not _is_emoji(c, after))
    georgian = re.sub("[^ა-ჿ]", "", letters)
    return emoji * _EMOJI + _length(letters.replace("\ufe0f", "")) + _length(georgian) * _GEORGIAN_EXTRA


def _length(text: str) -> float:
    return fonts.length(text, _MEASURED_AT, False) * _SHOWN_AT / _MEASURED_AT


def _is_emoji(character: str, after: str) -> bool:
    return after == "\ufe0f" or (
        unicodedata.category(character) == "So" and unicodedata.east_asian_width(character) == "W"
    )


def fitting(*labels: str, in_row: int = 1) -> str:
    """The first of these labels that fits, or else the last."""
    return next((label for label in labels if width(label) <= room(in_row)), labels[-1])


def in_fitting_rows(buttons: Sequence[Button], most: int) -> list[list[Button]]:
    """As many to a row as leaves every label whole."""
    widest = max((width(button.label) for button in buttons), default=0)
    return in_rows(buttons, next((count for count in range(most, 1, -1) if widest <= room(count)), 1))
