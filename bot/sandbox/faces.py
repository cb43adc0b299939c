"""Drawn faces, which the playground's people have for profile photos."""

from io import BytesIO

from PIL import Image, ImageDraw

_SIDE = 160
_OVERSAMPLE = 3
_WALLS = ("#f6c9a8", "#a9d6e5", "#d9c4f2", "#bfe3b4", "#f7e1a0")
_SHIRTS = ("#2f7f8f", "#c2473f", "#e0a030", "#3f4f8f", "#4f8f5f", "#8f4f7f")
_HAIR = ("#8a4526", "#3a2c28", "#24202a", "#d9a441", "#b8552a", "#6b5a50", "#c9c9c9")
_SKIN = ("#fbd9b7", "#f0c29a", "#e2ab7e")
_INK = "#2b2130"


def drawn_face(number: int) -> bytes:
    """A JPEG. Even numbers have long hair."""
    wall, shirt, hair, skin = (each[number % len(each)] for each in (_WALLS, _SHIRTS, _HAIR, _SKIN))
    image = Image.new("RGB", (_SIDE * _OVERSAMPLE,) * 2, wall)
    pen = ImageDraw.Draw(image)

    def oval(
        colour: str, x: float, y: float, across: float, down: float, arc: tuple[int, int] = (0, 360)
    ) -> None:
        """On a square of 100."""
        box = [each * image.width / 100 for each in (x - across, y - down, x + across, y + down)]
        pen.chord(box, *arc, colour)

    oval(hair, 50, *((52, 30, 40) if number % 2 == 0 else (38, 24, 24)))
    oval(shirt, 50, 106, 42, 28)
    oval(skin, 50, 76, 9, 11)
    oval(skin, 50, 47, 21, 26)
    oval(hair, 50, 38, 23, 21, (175, 345))
    for x in (41, 59):
        oval(_INK, x, 47, 2.2, 2.8)
    oval("white", 50, 58, 8, 7, (0, 180))
    image.reduce(_OVERSAMPLE).save(file := BytesIO(), "JPEG", quality=85)
    return file.getvalue()
