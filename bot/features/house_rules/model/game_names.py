"""Games and presets by the names that people type, in any language."""

from collections.abc import Mapping
from functools import cache

from engine.errors import RuleError
from engine.game import AnyGame
from locales import LANGUAGES, typed_words, words
from locales.typed.cursor import Cursor
from locales.typed.lexicon import Lexicon
from locales.typed.tokens import tokenize

_AFTER_A_GAME = ":,\n"


def read_game(text: str, games: Mapping[str, AnyGame]) -> tuple[AnyGame | None, str]:
    """The game that a text begins with, if any, and the rest of the text."""
    names, line = _game_names(*games), tokenize(text).lstrip("\n")
    for name in names.openings(Cursor(line)):
        rest = line[len(name) :]
        if not rest or rest[0].gap or rest[0].is_mark(_AFTER_A_GAME):
            return games[names[name.key]], rest.lstrip(_AFTER_A_GAME).text
    return None, text


def read_preset(game: AnyGame, text: str) -> str:
    if (preset := preset_names(game).get(text)) is None:
        raise RuleError("unknown-preset", text=text[:40], presets=" ".join(game.presets))
    return preset


def preset_names(game: AnyGame) -> Lexicon[str]:
    return _preset_names(*game.presets)


@cache
def _game_names(*games: str) -> Lexicon[str]:
    names: dict[str, str] = {}
    for game in games:
        titles = (t(f"game-{game}") for t in map(words, LANGUAGES))
        names |= dict.fromkeys((game, *titles, *typed_words(f"called-{game}")), game)
    return Lexicon(names)


@cache
def _preset_names(*presets: str) -> Lexicon[str]:
    names = {preset: preset for preset in presets}
    for t in map(words, LANGUAGES):
        for preset in presets:
            names |= dict.fromkeys(
                (t(f"preset-{preset}").lower(), *t.typed(f"preset-{preset}-typed")), preset
            )
    return Lexicon(names, loose=True)
