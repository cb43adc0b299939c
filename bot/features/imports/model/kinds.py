"""Which game was played, and rules that seat its players."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress

from bot.features.archive.model.disciplines import discipline, disciplines
from bot.features.house_rules.model.game_names import read_game
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from locales import LANGUAGES, words
from locales.spelling import folded


def read_discipline(text: str, engines: Mapping[str, AnyGame]) -> str | None:
    for name in disciplines(engines):
        if folded(text) in (name, *(folded(words(each)(f"game-{name}")) for each in LANGUAGES)):
            return name
    game, rest = read_game(text, engines)
    return game.name if game and not any(map(str.isalpha, rest)) else None


def split_discipline(text: str, engines: Mapping[str, AnyGame]) -> tuple[str | None, str]:
    """The one that pasted lines begin with, if any, and the rest of them."""
    heading = re.split(r"[\d\n]", text, maxsplit=1)[0]
    name = read_discipline(heading.strip(" :"), engines)
    return name, text.removeprefix(heading) if name else text


def rules_by_players(game: AnyGame, name: str) -> dict[int, HouseRules]:
    """For each number of players that a discipline can seat, the most usual rules that do."""
    seating: dict[int, HouseRules] = {}
    for rules in _variants(game):
        if discipline(game, rules) == name:
            seating = dict.fromkeys(game.seats(rules), rules) | seating
    return seating


def _variants(game: AnyGame) -> Iterator[HouseRules]:
    yield from game.presets.values()
    usual = next(iter(game.presets.values()))
    for option in usual.options().values():
        for value in option.values if option.kind == "choice" else ():
            with suppress(RuleError):
                yield usual.changed({option.name: value})
