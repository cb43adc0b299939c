"""Draws the README's pictures from seeded games between computer players. Run `make pictures`."""

from collections.abc import Iterator
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random
from typing import Any

from PIL import Image

from engine.chinese import CHINESE
from engine.game import AnyGame
from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from locales import words
from render.chinese.showdown import draw_showdown
from render.names import Name
from render.podium import Rank, draw_podium
from render.tricks.sheet import draw_sheet
from render.tricks.table import draw_table

NAMES = (Name("Anya"), Name("Boris"), Name("Nino"), Name("Max", computer=True))
WORDS = words("en")
WIDTH = 570


def states(game: AnyGame, preset: str, players: int) -> Iterator[Any]:
    """Every state of one game after another."""
    rules = game.presets[preset]
    for rng in map(Random, count()):
        state, deck = game.start(rules, players, 0), game.deck(rules)
        while not game.is_over(state):
            state = game.deal(state, rng.sample(deck, len(deck)))
            while seats := game.to_act(state):
                advice = game.advise(game.seat_view(state, min(seats)), "normal", rng, lambda: False)
                state = game.apply(state, min(seats), advice.move)
                yield state


def table() -> bytes:
    """A joker has just taken a trick in the middle of a deal."""
    for state in states(RASPISNOY, "classic", 4):
        cloth = state.deal.cloth
        if 3 < len(cloth.tricks) < cloth.cards and any(
            play.call == "high" for play in cloth.tricks[-1].plays
        ):
            break
    return draw_table(RASPISNOY.public_view(state), NAMES, WORDS)


def sheet() -> bytes:
    """Two pulkas of Joker, with a premia."""
    state = next(s for s in states(JOKER, "classic", 4) if len(s.sheet.rows) == 12 and s.sheet.extras)
    return draw_sheet(state.sheet, state.rules, NAMES, WORDS)


def showdown() -> bytes:
    """A fantasy earned against a legal board."""
    for state in states(CHINESE, "pineapple", 2):
        if state.showdown and any(state.sheet.rows[-1].next_fantasy) and not any(state.sheet.rows[-1].foul):
            break
    return draw_showdown(state.showdown, state.rules, NAMES[:2], WORDS)


def podium() -> bytes:
    state = next(filter(RASPISNOY.is_over, states(RASPISNOY, "classic", 4)))
    ranks = sorted(Rank(place, (seat,), place <= 3) for seat, place in enumerate(state.sheet.places))
    return draw_podium(state.sheet, tuple(ranks), RASPISNOY.name, NAMES, WORDS)


if __name__ == "__main__":
    for draw in (table, sheet, showdown, podium):
        picture = Image.open(BytesIO(draw()))
        picture.thumbnail((WIDTH, picture.height), Image.Resampling.LANCZOS)
        picture.save(
            Path(__file__).with_name(f"{draw.__name__}.jpg"), quality=85, subsampling=0, optimize=True
        )
