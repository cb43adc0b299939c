"""Several pictures as one file."""

import io
from collections.abc import Sequence

from PIL import Image


def stacked_png(pictures: Sequence[bytes]) -> bytes:
    images = [Image.open(io.BytesIO(picture)) for picture in pictures]
    whole = Image.new("RGB", (max(i.width for i in images), sum(i.height for i in images)), "white")
    top = 0
    for image in images:
        whole.paste(image, (0, top))
        top += image.height
    out = io.BytesIO()
    whole.save(out, "PNG")
    return out.getvalue()
