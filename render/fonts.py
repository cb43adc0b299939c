"""FiraGO, measured and set into cached masks. Sizes here are in pixels."""

import re
from functools import cache, lru_cache
from io import BytesIO
from threading import Lock

import pymupdf_fonts
from PIL import Image, ImageDraw, ImageFont, features

SHAPES_SCRIPTS = bool(features.check("raqm"))  # without it, Arabic and Hebrew come out backwards
CAP_HEIGHT = 0.69

_FREETYPE = Lock()  # a face must not be used by two threads at once
_SCORE = re.compile(r"[+−×]?\d{1,7}")
_NO_SUCH_CHARACTER = "\U0010fffd"


@cache
def _file(bold: bool) -> bytes:
    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))


# Each size holds a copy of the font, nearly a megabyte, and is needed only for text not met before.
@lru_cache(maxsize=4)
def _font(size: int, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(BytesIO(_file(bold)), size)


@lru_cache(maxsize=2048)
def length(text: str, size: int, bold: bool) -> float:
    with _FREETYPE:
        return _font(size, bold).getlength(text)


@lru_cache(maxsize=1536)
def lettering(text: str, size: int, bold: bool) -> tuple[Image.Image, int, int]:
    """A line's mask, and where its corner lies from the start of the baseline."""
    with _FREETYPE:
        font = _font(size, bold)
        left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor="ls")
    return mask, left, top


@lru_cache(maxsize=4096)
def has_glyph(character: str) -> bool:
    missing = lettering(_NO_SUCH_CHARACTER, 24, False)[0]
    mask = lettering(character, 24, False)[0]
    return mask.getbbox() is not None and mask.tobytes() != missing.tobytes()


@lru_cache(maxsize=2048)
def fit(text: str, size: int, bold: bool, width: float, ending: str = "") -> tuple[str, int]:
    """The text and size that go into a width: up to a fifth smaller, and then cut. `ending` is never cut."""
    least = size // 2 if _SCORE.fullmatch(text) else round(size * 0.8)  # a score cut short is a wrong score
    for smaller in range(size, least - 1, -1):
        if length(text + ending, smaller, bold) <= width:
            return text + ending, smaller
    size = round(size * 0.85)
    kept = 0
    while kept < len(text) and length(f"{text[: kept + 1]}…{ending}", size, bold) <= width:
        kept += 1
    return f"{text[:kept].rstrip()}…{ending}", size
