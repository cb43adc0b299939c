"""Playing cards with a large index, as cached sprites."""

from dataclasses import dataclass
from functools import lru_cache

from PIL import Image, ImageFilter

from engine.cards import REAL_JOKERS, Card, Suit, suit_of
from locales import Words
from render import drawings, palette, shapes
from render.canvas import Box, Canvas
from render.palette import Colour

TALL = 1.36  # a card's height, in widths

_CORNER = 0.12
_LEAST_FOR_A_COURT = 20  # a narrower card reads better with a large suit and no figure
_JOKER = ("joker",)
_JOKERS_PAPER = "#efe3ff"
_COOL_PAPER = "#b9cfcd"
_FAINT = 0.62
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
        canvas.sprite(_sprite(self._face(card, box.width), canvas.px(box.width), dim), box.x, box.y)

    def _face(self, card: Card, width: float) -> "_Face":
        if card in REAL_JOKERS:
            return _Face("", None, palette.VIOLET, _JOKER)
        suit, court = suit_of(card), drawings.COURTS.get(card[0])
        figure = (
            (court, *drawings.dress(suit, self.four_colour)) if court and width >= _LEAST_FOR_A_COURT else ()
        )
        return _Face(self.t.rank(card), suit, self.colour(suit), _JOKER if card in self.jokers else figure)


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
    figure: tuple[str, ...] = ()  # the name of a drawing, and its colours


@lru_cache(maxsize=768)
def _sprite(face: _Face | None, width: int, dim: bool) -> Image.Image:
    height, margin = round(width * TALL), width // 8
    paper = _COOL_PAPER if dim else _JOKERS_PAPER if face and face.figure == _JOKER else palette.CARD
    # A card is painted on a canvas of its own, 100 wide.
    card = Canvas(blank := Image.new("RGB", (width, height), paper), width / 100).copy()
    if face is None:
        _paint_drawing(card, ("back",), Box(0, 0, 100, 100 * TALL))
    else:
        _paint_face(card, face)
    if dim:  # it keeps its hues: the paper turns cool, and what is printed on it grows faint
        card.image = Image.blend(blank, card.image, _FAINT)
    outline = shapes.rounded(width, height, round(width * _CORNER))
    shadow = Image.new("L", (width + 2 * margin, height + 2 * margin))
    shadow.paste(0 if dim else 120, (margin, margin + margin // 3), outline)
    sprite = Image.new("RGBA", shadow.size)
    sprite.putalpha(shadow.filter(ImageFilter.GaussianBlur(margin / 3)))
    card.image.putalpha(outline)
    sprite.alpha_composite(card.image, (margin, margin))
    return sprite


def _paint_face(card: Canvas, face: _Face) -> None:
    if face.suit is None:
        _paint_drawing(card, face.figure, Box(-8, 2, 116, 139))
    elif face.figure:
        _paint_drawing(card, face.figure, Box(2, 51, 96, 115))
        card.text(face.index, 6, 30, 58, face.colour, bold=True, width=48)
        card.sign(face.suit, 74, 31, 42, face.colour)
    else:
        card.text(face.index, 9, 35, 68, face.colour, bold=True, width=82)
        card.sign(face.suit, 63, 99, 58, face.colour)


def _paint_drawing(card: Canvas, drawing: tuple[str, ...], box: Box) -> None:
    size = card.px(box.width), card.px(box.height)
    card.sprite(drawings.image(*drawing).resize(size, Image.Resampling.LANCZOS), box.x, box.y)
