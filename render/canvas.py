"""The surface that every picture is drawn on.

Its unit is the point: a picture is 380 wide, as on a phone, so a font size here is the size people see.
"""

import os
import sys
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from math import floor
from typing import BinaryIO, Literal, Self, TypeAlias

from PIL import Image, ImageOps

from render import fonts, palette, shapes
from render.palette import Colour

Align: TypeAlias = Literal["left", "centre", "right"]

WIDTH = 380
TALLEST = 640  # what still gets two pixels a point

_LONGEST_SIDE = 1280  # Telegram scales a larger photo down
_FINEST = 2.5
_SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0}

# Small blocks are reused from picture to picture; whole images of varying size leave megabytes of holes.
Image.core.set_block_size(64 * 1024)  # type: ignore[attr-defined]


@dataclass(frozen=True, slots=True)
class Box:
    left: float
    top: float
    width: float
    height: float

    @classmethod
    def around(cls, x: float, y: float, width: float, height: float) -> Self:
        return cls(x - width / 2, y - height / 2, width, height)

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    def grown(self, by: float) -> "Box":
        return Box.around(self.x, self.y, self.width + 2 * by, self.height + 2 * by)


def aligned(x: float, width: float, align: Align) -> float:
    """Where something of this width begins."""
    return x - width * _SHARE[align]


class Canvas:
    def __init__(self, image: Image.Image, scale: float) -> None:
        self.image = image
        self.scale = scale  # pixels a point

    @classmethod
    def plain(cls, height: float, colour: Colour, scale: float | None = None) -> Self:
        # Coarse steps keep the sprites of different pictures alike, and so cached.
        scale = scale or min(_FINEST, floor(8 * _LONGEST_SIDE / height) / 8)
        return cls(Image.new("RGB", (round(WIDTH * scale), round(height * scale)), colour), scale)

    @classmethod
    def felt(cls, height: float) -> Self:
        canvas = cls.plain(height, palette.FELT)
        canvas.image.paste(lit_felt(*canvas.image.size))
        return canvas

    def copy(self) -> "Canvas":
        return Canvas(self.image.copy(), self.scale)

    def px(self, points: float) -> int:
        return round(points * self.scale)

    def box(self, box: Box, colour: Colour, radius: float = 0, stroke: float = 0) -> None:
        left, top = self.px(box.left), self.px(box.top)
        width, height, corner, edge = map(self.px, (box.width, box.height, radius, stroke))
        end = max(corner, edge)
        if not end:
            right, bottom = max(left + 1, self.px(box.right)), max(top + 1, self.px(box.bottom))
            self.image.paste(colour, (left, top, right, bottom))
        elif height <= 3 * end:
            self.image.paste(colour, (left, top), shapes.rounded(width, height, corner, edge))
        else:
            # Blending through a mask is slow, so a tall box has one only for its two ends.
            ends, foot = shapes.rounded(width, 3 * end, corner, edge), top + height - end
            self.image.paste(colour, (left, top), ends.crop((0, 0, width, end)))
            self.image.paste(colour, (left, foot), ends.crop((0, 2 * end, width, 3 * end)))
            for x in (left, left + width - edge) if edge else (left,):
                self.image.paste(colour, (x, top + end, x + (edge or width), foot))

    def sign(self, name: str, x: float, y: float, size: float, colour: Colour) -> None:
        corner = self.px(x - size / 2), self.px(y - size / 2)
        self.image.paste(colour, corner, shapes.sign(name, self.px(size)))

    def sprite(self, sprite: Image.Image, x: float, y: float) -> None:
        corner = self.px(x) - sprite.width // 2, self.px(y) - sprite.height // 2
        self.image.paste(sprite, corner, sprite)

    def length(self, text: str, size: float, bold: bool = False) -> float:
        return fonts.length(text, self.px(size), bold) / self.scale

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: Colour,
        *,
        bold: bool = False,
        align: Align = "left",
        width: float = WIDTH,
    ) -> Box:
        """One line, its capitals centred on `y`, shrunk or cut to `width`. Returns the room it took."""
        text, pixels = fonts.fit(text, self.px(size), bold, width * self.scale)
        length, capitals = fonts.length(text, pixels, bold), pixels * fonts.CAP_HEIGHT
        mask, left, top = fonts.lettering(text, pixels, bold)
        start, baseline = aligned(x * self.scale, length, align), y * self.scale + capitals / 2
        self.image.paste(colour, (round(start) + left, round(baseline) + top), mask)
        return Box(*(side / self.scale for side in (start, baseline - capitals, length, capitals)))

    def tag(
        self,
        text: str,
        x: float,
        y: float,
        fill: Colour,
        colour: Colour = palette.INK,
        *,
        size: float = 10,
        sign: str | None = None,
        align: Align = "centre",
        room: float = WIDTH,
    ) -> Box:
        """A few words on a pill, with a sign after them. All of it shrinks to fit `room`."""
        padding = 2 if sign else 1
        size *= min(1, room / (self.length(text, size, bold=True) + size * padding))
        width, height = self.length(text, size, bold=True) + size * padding, size * 1.4
        box = Box(aligned(x, width, align), y - height / 2, width, height)
        self.box(box, fill, height / 2)
        self.text(text, box.left + size / 2, y, size, colour, bold=True)
        if sign:
            self.sign(sign, box.right - size * 0.9, y, size * 0.9, colour)
        return box

    def jpeg(self, quality: int = 80, *, is_packed: bool = False) -> bytes:
        """Packed, it looks the same and weighs less, but takes longer to encode."""
        # Colour at full resolution: halved, it smears small red indices.
        with _scratch_file() as file:
            self.image.save(file, "JPEG", quality=quality, subsampling=0, optimize=is_packed)
            file.seek(0)
            return file.read()


def _scratch_file() -> BinaryIO:
    """Pillow lets other threads run while it encodes only if the file has a descriptor."""
    if sys.platform == "linux":
        return os.fdopen(os.memfd_create("picture"), "w+b")
    return BytesIO()


@lru_cache(maxsize=6)
def lit_felt(width: int, height: int) -> Image.Image:
    """Felt under a lamp."""
    glow = ImageOps.colorize(Image.radial_gradient("L"), palette.FELT_LIT, palette.PLATE, palette.FELT)
    return glow.resize((width, height), Image.Resampling.BILINEAR)
