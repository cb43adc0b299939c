"""The words after /score and its game: perhaps a preset, options and names."""

import re
from contextlib import suppress

from bot.house_rules.typed import from_words
from bot.keeper.lines import read_names
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules

_OPTION = re.compile(r"(?<!\S)([a-z_]+) *= *(\S*[^\s,;])", re.IGNORECASE)


def read_table(game: AnyGame, rules: HouseRules, text: str) -> tuple[HouseRules, tuple[str, ...]]:
    """The rules as the text changes them, and the players' names."""
    changes = [f"{name}={value}" for name, value in _OPTION.findall(text)]
    rest = _OPTION.sub("", text)
    for preset in (r"\s*[\w-]+ +[\w-]+(?:\s+|$)", r"\s*[\w-]+(?::?\s+|$)"):
        if found := re.match(preset, rest):
            with suppress(RuleError):
                rules, rest = from_words(game, rules, found[0].split()), rest[found.end() :]
                break
    return from_words(game, rules, changes), read_names(rest)
