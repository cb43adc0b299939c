"""The picture on a panel whose player has their cards elsewhere."""

from render import palette
from render.canvas import WIDTH, Canvas
from render.cards import card_box, draw_back


def draw_face_down(label: str) -> bytes:
    canvas = Canvas.felt(132)
    for place in range(-2, 3):
        draw_back(canvas, card_box(WIDTH / 2 + 26 * place, 50 + 2 * place**2, 44))
    canvas.text(label, WIDTH / 2, 110, 17, palette.CHALK, bold=True, align="centre")
    return canvas.jpeg()
