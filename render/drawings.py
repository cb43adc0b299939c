"""The court cards, the joker and the back. Each is one file in art/, which the app shows as it is.

Pillow draws the same files, so they keep to a little of SVG: paths of absolute M, L, C and Z, and circles,
with a fill and a stroke of their own or of the whole drawing.
"""

import re
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from xml.etree.ElementTree import Element, fromstring

from PIL import Image, ImageDraw

from engine.cards import Suit
from render import shapes
from render.palette import Colour

COURTS = {"J": "jack", "Q": "queen", "K": "king"}

# Each suit is a family with its own hair, dressed in the suit's colour. The files have the hearts.
_HAIR = {"S": "#dfe2ea", "H": "#96502b", "C": "#54403c", "D": "#e2822f"}
_ROBES = {"S": "#343949", "H": "#cf2a35", "C": "#343949", "D": "#cf2a35"}
_FOUR_COLOUR_ROBES = _ROBES | {"C": "#1c8049", "D": "#2264cf"}

_WIDTH = 150  # in pixels, a little more than the largest card
_OVERSAMPLE = 4


def dress(suit: Suit, four_colour: bool) -> tuple[Colour, Colour]:
    """The colours of a court card's robe and hair."""
    return (_FOUR_COLOUR_ROBES if four_colour else _ROBES)[suit], _HAIR[suit]


def svg(name: str, robe: Colour = _ROBES["H"], hair: Colour = _HAIR["H"]) -> str:
    source = files("render").joinpath(f"art/{name}.svg").read_text(encoding="utf-8")
    return source.replace(_ROBES["H"], robe).replace(_HAIR["H"], hair)


@cache
def image(name: str, *colours: Colour) -> Image.Image:
    drawing = fromstring(svg(name, *colours))
    _, _, width, height = map(float, drawing.attrib["viewBox"].split())
    scale = _WIDTH * _OVERSAMPLE / width
    large = Image.new("RGBA", (round(width * scale), round(height * scale)))
    pen = ImageDraw.Draw(large)
    for element in drawing:
        style = drawing.attrib | element.attrib
        thickness = float(style["stroke-width"]) * scale
        for outline in _outlines(element):
            points = [(x * scale, y * scale) for x, y in outline]
            if style["fill"] != "none":
                pen.polygon(points, style["fill"])
            if style["stroke"] != "none":
                pen.line(points, style["stroke"], round(thickness))
                for point in points:
                    pen.circle(point, (thickness - 1) / 2, style["stroke"])
    return large.reduce(_OVERSAMPLE)


def _outlines(element: Element) -> Iterator[shapes.Outline]:
    if "r" in element.attrib:
        circle = shapes.circle(*(float(element.attrib[name]) for name in ("cx", "cy", "r")))
        yield [*circle, circle[0]]
        return
    for part in element.attrib["d"].split("M")[1:]:
        outline: shapes.Outline = []
        for command, arguments in re.findall(r"([A-Za-z])([^A-Za-z]*)", f"L{part}"):
            numbers = map(float, arguments.split())
            match command:
                case "L":
                    outline += shapes.corners(*numbers)
                case "C":
                    outline += shapes.curve(*outline[-1], *numbers)
                case "Z":
                    outline.append(outline[0])
                case _:
                    raise ValueError(f"Pictures cannot draw the path command {command}")
        yield outline
