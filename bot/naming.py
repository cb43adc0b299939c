"""Games and presets by the names that people type, in any language."""

import re

from engine.errors import RuleError
from engine.game import AnyGame
from engine.registry import GAMES
from locales import LANGUAGES, words


def read_game(text: str) -> tuple[AnyGame | None, str]:
    """The game that a text begins with, if any, and the rest of the text."""
    for name, game in GAMES.items():
        titles = [words(code)(f"game-{name}") for code in LANGUAGES]
        others = [other for code in LANGUAGES for other in words(code)(f"called-{name}").split(", ")]
        for spelling in (*titles, name, *others):
            if found := re.match(rf"\s*{re.escape(spelling)}(?:[\s:,]+|$)", text, re.IGNORECASE):
                return game, text[found.end() :]
    return None, text


def read_preset(game: AnyGame, text: str) -> str:
    for preset in game.presets:
        titles = (words(code)(f"preset-{preset}") for code in LANGUAGES)
        if _folded(text) in map(_folded, (preset, *titles)):
            return preset
    raise RuleError("unknown-preset", text=text[:40], presets=" ".join(game.presets))


def _folded(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold().replace("ё", "е")))
