"""A day's result as a card to share. It has no card, bid or score, so it spoils nothing."""

from dataclasses import dataclass

from render import palette
from render.canvas import WIDTH, Box, Canvas
from render.stats.figures import INNER, MARGIN
from render.stats.frame import Stamp, stamped

_THIRDS = (palette.CORAL, palette.GOLD, palette.MINT)
_BOARD = Box(MARGIN, 72, INNER, 196)
_TILE_GAP = 8


@dataclass(frozen=True, kw_only=True)
class DailyCard:
    title: str
    game: str
    percent: int
    place: str
    streak: str
    deals: tuple[tuple[int, int], ...]  # each one's percentage, and the third of the scale that it is in


def draw_daily_card(stamp: Stamp, card: DailyCard) -> bytes:
    canvas, middle = stamped(_BOARD.bottom, stamp), WIDTH / 2
    title = canvas.text(
        card.title, middle, 28, 23, palette.CHALK, bold=True, align="centre", width=INNER - 70
    )
    for x in (title.left - 20, title.right + 20):
        canvas.sign("star", x, 27, 18, palette.GOLD)
    canvas.text(card.game, middle, 53, 14, palette.GOLD, bold=True, align="centre", width=INNER)
    canvas.box(_BOARD, palette.NIGHT, 12)
    canvas.text(f"{card.percent}%", middle, _BOARD.top + 44, 58, palette.GOLD, bold=True, align="centre")
    standing = f"{card.place} · {card.streak}"
    canvas.text(standing, middle, _BOARD.top + 88, 14, palette.CHALK, align="centre", width=INNER - 20)
    width = min(56, (INNER - 24 + _TILE_GAP) / len(card.deals) - _TILE_GAP)
    for index, (percent, third) in enumerate(card.deals):
        x = middle + (index - (len(card.deals) - 1) / 2) * (width + _TILE_GAP)
        _draw_deal(canvas, Box.around(x, _BOARD.top + 146, width, 72), percent, _THIRDS[third])
    return canvas.jpeg()


def _draw_deal(canvas: Canvas, box: Box, percent: int, colour: palette.Colour) -> None:
    """As a playing card, with a bar for how well it went."""
    canvas.box(box, palette.PLATE, 7)
    canvas.box(box, colour, 7, stroke=1.5)
    canvas.text(f"{percent}%", box.x, box.y - 8, 16, colour, bold=True, align="centre", width=box.width - 8)
    track = Box(box.left + 8, box.bottom - 20, box.width - 16, 6)
    canvas.box(track, palette.RAIL, 3)
    if percent:
        canvas.box(Box(track.left, track.top, max(6, track.width * percent / 100), 6), colour, 3)
