"""Games and presets by the names that people type, in any language."""

import re
from collections.abc import Mapping

from engine.errors import RuleError
from engine.game import AnyGame
from locales import LANGUAGES, typed_words, words
from locales.spelling import squeezed


def read_game(text: str, games: Mapping[str, AnyGame]) -> tuple[AnyGame | None, str]:
    """The game that a text begins with, if any, and the rest of the text."""
    for name, game in games.items():
        for spelling in _spellings(name):
            if found := re.match(rf"\s*{re.escape(spelling)}(?:[\s:,]+|$)", text, re.IGNORECASE):
                return game, text[found.end() :]
    return None, text


def _spellings(game: str) -> list[str]:
    """The longest first, so that no part of a name is left for the rest of the text."""
    titles = [words(language)(f"game-{game}") for language in LANGUAGES]
    found = [game, *titles, *typed_words(f"called-{game}")]
    return sorted(found, key=len, reverse=True)


def preset_titles(game: AnyGame) -> dict[str, str]:
    """Each preset, by everything that it is called."""
    titles = {preset: preset for preset in game.presets}
    for t in map(words, LANGUAGES):
        for preset in game.presets:
            also = t.typed(f"preset-{preset}-typed")
            titles |= dict.fromkeys((t(f"preset-{preset}").lower(), *also), preset)
    return titles


def read_preset(game: AnyGame, text: str) -> str:
    for title, preset in preset_titles(game).items():
        if squeezed(text) == squeezed(title):
            return preset
    raise RuleError("unknown-preset", text=text[:40], presets=" ".join(game.presets))
