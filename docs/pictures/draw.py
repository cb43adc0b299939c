"""Draws the manual's pictures from seeded games. Run `make pictures`.

Those of the app and the chat need Chromium, and a font with emoji such as Noto Color Emoji.
"""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import ModuleType
from typing import Any

from PIL import Image

from bot.sandbox.faces import drawn_face
from docs.pictures.chats import scenes
from engine.chinese import CHINESE
from engine.game import AnyGame
from engine.joker import JOKER
from engine.raspisnoy import RASPISNOY
from locales import words
from render.chinese.showdown import draw_showdown
from render.names import Name
from render.podium import Occasion, Rank, draw_podium
from render.stats.frame import Stamp
from render.tricks.sheet import draw_sheet
from render.tricks.table import draw_table
from tests.bot.features.sheets.page import tour as sheet_tour
from tests.bot.features.tables.app import tour as table_tour

NAMES = (Name("Anya"), Name("Boris"), Name("Nino"), Name("Max", computer=True))
WORDS = words("en")
WIDTH = 570
PHONE_WIDTH, CHAT_WIDTH, GAP = 450, 360, 16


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
    occasion = Occasion(
        Stamp("Friday club", "12 March 2027", "kozyr_bot"), (*map(drawn_face, range(3)), None)
    )
    return draw_podium(state.sheet, tuple(ranks), RASPISNOY.name, NAMES, WORDS, (), occasion)


def save_strip(name: str, parts: Sequence[Image.Image], width: int, **quality: int) -> None:
    """Side by side, each in the middle of its column."""
    parts = [
        part.resize((width, part.height * width // part.width), Image.Resampling.LANCZOS) for part in parts
    ]
    height = max(part.height for part in parts) + 2 * GAP
    strip = Image.new("RGB", (len(parts) * (width + GAP) + GAP, height), "#0b211c")
    for index, part in enumerate(parts):
        strip.paste(part, (GAP + index * (width + GAP), (height - part.height) // 2))
    strip.save(Path(__file__).with_name(f"{name}.jpg"), optimize=True, **quality)


def save_phones(name: str, tour: ModuleType, shown: Sequence[str]) -> None:
    """Some of a tour's states."""
    with TemporaryDirectory() as folder:
        asyncio.run(tour.save_pictures(Path(folder), "en", {state.partition("-")[0] for state in shown}))
        phones = [Image.open(Path(folder, f"{state}.png")) for state in shown]
        save_strip(name, phones, PHONE_WIDTH, quality=88, subsampling=0)


async def save_chats() -> None:
    parts = defaultdict(list)
    async for name, part in scenes():
        parts[name].append(part)
    for name, shown in parts.items():
        save_strip(name, shown, CHAT_WIDTH, quality=80)


if __name__ == "__main__":
    for draw in (table, sheet, showdown, podium):
        picture = Image.open(BytesIO(draw()))
        picture.thumbnail((WIDTH, picture.height), Image.Resampling.LANCZOS)
        picture.save(
            Path(__file__).with_name(f"{draw.__name__}.jpg"), quality=85, subsampling=0, optimize=True
        )
    save_phones("app", table_tour, ("joker-playing", "pineapple-ready", "closed-showdown", "ten-playing"))
    save_phones("score-keeper", sheet_tour, ("joker-bids", "pairs-tricks", "joker-watching", "ten-tricks"))
    asyncio.run(save_chats())
