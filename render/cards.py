"""Playing cards with a large index, as cached sprites."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageFilter

from engine.cards import REAL_JOKERS, Card, Suit, suit_of
from locales import Words
from render import palette, shapes
from render.canvas import Box, Canvas
from render.palette import Colour

TALL = 1.36  # a card's height, in widths

_CORNER = 0.12
_TWO_COLOURS = {"S": palette.INK, "H": palette.RED, "C": palette.INK, "D": palette.RED}
_FOUR_COLOURS = _TWO_COLOURS | {"C": palette.GREEN, "D": palette.BLUE}


def card_box(x: float, y: float, width: float) -> Box:
    return Box.around(x, y, width, width * TALL)


@dataclass(frozen=True)
class Deck:
    """How cards look to one reader."""

    t: Words
    four_colour: bool = False
    jokers: tuple[Card, ...] = ()

    def colour(self, suit: Suit) -> Colour:
        return (_FOUR_COLOURS if self.four_colour else _TWO_COLOURS)[suit]

    def draw(self, canvas: Canvas, card: Card, box: Box, *, dim: bool = False) -> None:
        if card in REAL_JOKERS:
            face = _Face(self.t("picture-joker-index"), None, palette.VIOLET, True)
        else:
            face = _Face(self.t.rank(card), suit_of(card), self.colour(suit_of(card)), card in self.jokers)
        canvas.sprite(_sprite(face, canvas.px(box.width), dim), box.x, box.y)


def draw_back(canvas: Canvas, box: Box) -> None:
    canvas.sprite(_sprite(None, canvas.px(box.width), False), box.x, box.y)


def draw_place(canvas: Canvas, box: Box) -> None:
    """Where a card has yet to be put."""
    canvas.box(box, palette.RAIL, box.width * _CORNER, stroke=1)


def draw_halo(canvas: Canvas, box: Box, colour: Colour = palette.GOLD) -> None:
    canvas.box(box.grown(3), colour, box.width * _CORNER + 3, stroke=2.4)


@dataclass(frozen=True)
class _Face:
    index: str
    suit: Suit | None
    colour: Colour
    joker: bool


@lru_cache(maxsize=768)
def _sprite(face: _Face | None, width: int, dim: bool) -> Image.Image:
    height, margin = round(width * TALL), width // 8
    # A card is painted on a canvas of its own, 100 wide.
    card = Canvas(Image.new("RGB", (width, height), palette.CARD), width / 100)
    if face is None:
        _paint_back(card)
    elif face.joker:
        _paint_joker(card, face)
    elif face.suit:
        card.text(face.index, 9, 35, 68, face.colour, bold=True, width=82)
        card.sign(face.suit, 63, 99, 58, face.colour)
    if dim:
        card.image = Image.blend(card.image, Image.new("RGB", card.image.size, palette.FELT), 0.56)
    outline = shapes.rounded(width, height, round(width * _CORNER))
    shadow = Image.new("L", (width + 2 * margin, height + 2 * margin))
    shadow.paste(0 if dim else 120, (margin, margin + margin // 3), outline)
    sprite = Image.new("RGBA", shadow.size)
    sprite.putalpha(shadow.filter(ImageFilter.GaussianBlur(margin / 3)))
    card.image.putalpha(outline)
    sprite.alpha_composite(card.image, (margin, margin))
    return sprite


def _paint_joker(card: Canvas, face: _Face) -> None:
    card.box(Box(0, 52, 100, 86), palette.VIOLET)
    card.sign("jester", 50, 92, 66, palette.GOLD)
    if face.suit:
        card.text(face.index, 14, 27, 50, face.colour, bold=True)
        card.sign(face.suit, 68, 27, 38, face.colour)
    else:
        card.text(face.index, 50, 28, 27, face.colour, bold=True, align="centre", width=92)


def _paint_back(card: Canvas) -> None:
    card.box(Box(6, 6, 88, 124), palette.WINE, 8)
    card.box(Box(13, 13, 74, 110), palette.BRONZE, 4, stroke=2.5)
    card.sign("crown", 50, 66, 44, palette.GOLD)
    for y in (29, 107):
        card.sign("disc", 50, y, 8, palette.BRONZE)
