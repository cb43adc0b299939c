"""A player's photo in a ring, or else their initial."""

from colorsys import hls_to_rgb
from io import BytesIO

from PIL import Image, ImageOps

from render import palette, shapes
from render.canvas import Canvas
from render.names import Name, printable
from render.palette import Colour

SIDE = 160  # of a thumbnail, in pixels
_LONGEST_SIDE = 1280  # of what is worth decoding


def thumbnail(photo: bytes) -> bytes | None:
    """A small square JPEG, made anew so that nothing but its pixels is passed on. None if it is no photo."""
    try:
        with Image.open(BytesIO(photo), formats=("JPEG",)) as image:
            if max(image.size) > _LONGEST_SIDE:
                return None
            square = ImageOps.fit(image.convert("RGB"), (SIDE, SIDE), Image.Resampling.LANCZOS)
    except (OSError, ValueError, Image.DecompressionBombError):
        return None
    square.info.clear()
    square.save(small := BytesIO(), "JPEG", quality=80)
    return small.getvalue()


def draw_portrait(
    canvas: Canvas, name: Name, seat: int, photo: bytes | None, x: float, y: float, size: float, ring: Colour
) -> None:
    canvas.sign("disc", x, y, size + 4, ring)
    if photo:
        side = canvas.px(size)
        image = Image.open(BytesIO(photo)).resize((side, side), Image.Resampling.LANCZOS)
        canvas.image.paste(
            image, (canvas.px(x - size / 2), canvas.px(y - size / 2)), shapes.sign("disc", side)
        )
        return
    canvas.sign("disc", x, y, size, _seat_colour(seat))
    if name.computer:
        canvas.sign("robot", x, y - size * 0.03, size * 0.54, palette.CHALK)
    else:
        initial = next(filter(str.isalnum, printable(name.text)), str(seat + 1))
        canvas.text(initial, x, y, size * 0.46, palette.CHALK, bold=True, align="centre")


def _seat_colour(seat: int) -> Colour:
    """The same as in the app."""
    shares = hls_to_rgb((seat * 137 + 205) % 360 / 360, 0.34, 0.45)
    return "#" + "".join(f"{round(255 * share):02x}" for share in shares)
