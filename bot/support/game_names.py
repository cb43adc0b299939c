"""Games and presets by the names that people type, in any language."""

import re
from collections.abc import Mapping

from engine.errors import RuleError
from engine.game import AnyGame
from locales import LANGUAGES, words


def read_game(text: str, games: Mapping[str, AnyGame]) -> tuple[AnyGame | None, str]:
    """The game that a text begins with, if any, and the rest of the text."""
    for name, game in games.items():
        for spelling in _spellings(name):
            if found := re.match(rf"\s*{re.escape(spelling)}(?:[\s:,]+|$)", text, re.IGNORECASE):
                return game, text[found.end() :]
    return None, text


def _spellings(game: str) -> list[str]:
    """The longest first, so that no part of a name is left for the rest of the text."""
    found = [game]
    for t in map(words, LANGUAGES):
        found.append(t(f"game-{game}"))
        if t.has(f"called-{game}"):
            found += t(f"called-{game}").split(", ")
    return sorted(found, key=len, reverse=True)


def read_preset(game: AnyGame, text: str) -> str:
    for preset in game.presets:
        titles = (words(code)(f"preset-{preset}") for code in LANGUAGES)
        if _folded(text) in map(_folded, (preset, *titles)):
            return preset
    raise RuleError("unknown-preset", text=text[:40], presets=" ".join(game.presets))


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold().replace("ё", "е")))
