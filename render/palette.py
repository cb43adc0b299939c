"""The colours of every picture: felt for the table, paper for the sheet."""

from typing import TypeAlias

Colour: TypeAlias = str

NIGHT = "#0b211c"  # the room around the table, and the plates on it
FELT = "#12523f"
FELT_LIT = "#1f7a5a"
PLATE = "#0d2f27"
RAIL = "#376b59"
WALNUT = "#4a2f1d"
BRASS = "#a07c3c"
CHALK = "#f7f2e4"
MIST = "#a5c4b6"
GOLD = "#f0c75e"
SILVER = "#cfd8d6"
BRONZE = "#d69a66"
MINT = "#86e3ac"
CORAL = "#ff9483"

PAPER = "#faf4e4"
PAPER_SHADE = "#f1e8d0"
RULING = "#ddd0ad"
COLUMN = "#b5a57f"
INK = "#26231f"
PENCIL = "#776c58"
HIGHLIGHTER = "#fbdf7e"
GREEN = "#17714a"
AMBER = "#a35f00"
RED = "#c4262e"
BLUE = "#1a5fc0"
VIOLET = "#6a35a8"
LILAC = "#d9c4f2"
WINE = "#8c2433"
CARD = "#fffdf7"

SIDES = ("#6cc6ff", "#ff9f43")  # of the pairs

# Lines on felt, by seat.
SEATS = (GOLD, "#6cc6ff", CORAL, MINT, "#cfa6ff", CHALK, "#ff9f43", "#ff8fd0", "#3fd9d4", "#c3dd52")


def on_felt(points: int) -> Colour:
    """The colour of a gain, a loss or neither."""
    return MINT if points > 0 else CORAL if points < 0 else MIST


def on_paper(points: int) -> Colour:
    return GREEN if points > 0 else RED if points < 0 else PENCIL
