"""The picture on the panel of someone who is at the live table."""

from locales import Words
from render import palette
from render.canvas import WIDTH, Canvas
from render.cards import card_box, draw_back


def draw_live_table(t: Words) -> bytes:
    canvas = Canvas.felt(132)
    for place in range(-2, 3):
        draw_back(canvas, card_box(WIDTH / 2 + 26 * place, 50 + 2 * place**2, 44))
    canvas.text(t("web-picture"), WIDTH / 2, 110, 17, palette.CHALK, bold=True, align="centre")
    return canvas.jpeg()
