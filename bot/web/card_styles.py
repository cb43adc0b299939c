"""The drawings that the chat's pictures use, as styles: they come with the first paint."""

import re
from base64 import b64encode
from functools import cache
from io import BytesIO
from random import Random
from urllib.parse import quote

from PIL import Image

from engine.cards import SUITS
from render.drawings import COURTS, dress, svg

_GRAIN = 48  # pixels a side
_PLAIN = " '/:<=>"  # what needs no escaping in a style's address


@cache
def card_styles() -> str:
    """Compression leaves little of a figure's second and later suits."""
    rules = [f":root{{--joker:{_url(svg('joker'))};--back:{_url(svg('back'))};--grain:{_grain()}}}"]
    for rank, name in COURTS.items():
        for suit in SUITS:
            figure, usual, own = f".{suit}>.figure.{rank}", dress(suit, False), dress(suit, True)
            rules.append(f"{figure}{{background-image:{_url(svg(name, *usual))}}}")
            if own != usual:
                rules.append(f".four-colour {figure}{{background-image:{_url(svg(name, *own))}}}")
    return "\n".join(rules)


def _url(drawing: str) -> str:
    packed = re.sub(r"<!--.*?-->|\n *", "", drawing).replace('"', "'")
    return f'url("data:image/svg+xml,{quote(packed, safe=_PLAIN)}")'


def _grain() -> str:
    """A tile of faint specks, which makes a flat green look like cloth."""
    tile = Image.frombytes("P", (_GRAIN, _GRAIN), bytes(Random(0).choices(range(4), k=_GRAIN**2)))
    tile.putpalette([0, 0, 0, 18, 0, 0, 0, 8, 0, 0, 0, 0, 255, 255, 255, 7], "RGBA")
    tile.save(png := BytesIO(), "PNG")
    return f'url("data:image/png;base64,{b64encode(png.getvalue()).decode()}")'
