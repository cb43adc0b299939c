"""The words after /score: a game, then perhaps a preset, options and names."""

import re
from contextlib import suppress

from bot.keeper.lines import read_names
from bot.screens import options
from engine.errors import MalformedError, RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from engine.registry import GAMES
from locales import LANGUAGES, words

_OPTION = re.compile(r"(?<!\S)([a-z_]+) *= *(\S*[^\s,;])", re.IGNORECASE)


def read_game(text: str) -> tuple[AnyGame, str]:
    """The game by any of its names, and the rest of the text."""
    for name, game in GAMES.items():
        titles = [words(code)(f"game-{name}") for code in LANGUAGES]
        short = [short for code in LANGUAGES for short in words(code)(f"keeper-called-{name}").split(", ")]
        for spelling in (*titles, name, *short):
            if found := re.match(rf"\s*{re.escape(spelling)}(?:[\s:,]+|$)", text, re.IGNORECASE):
                return game, text[found.end() :]
    raise MalformedError("keeper-which-game", allowed=", ".join(GAMES))


def read_table(game: AnyGame, rules: HouseRules, text: str) -> tuple[HouseRules, tuple[str, ...]]:
    """The rules as the text changes them, and the players' names."""
    changes = [f"{name}={value}" for name, value in _OPTION.findall(text)]
    rest = _OPTION.sub("", text)
    for preset in (r"\s*[\w-]+ +[\w-]+(?:\s+|$)", r"\s*[\w-]+(?::?\s+|$)"):
        if found := re.match(preset, rest):
            with suppress(RuleError):
                rules, rest = options.from_words(game, rules, found[0].split()), rest[found.end() :]
                break
    return options.from_words(game, rules, changes), read_names(rest)
