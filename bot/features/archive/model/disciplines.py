"""What stats and ratings are kept by: a game, or the same game in pairs."""

from collections.abc import Mapping

from engine.game import AnyGame
from engine.options import HouseRules

_IN_PAIRS = "-pairs"


def discipline(game: AnyGame, rules: HouseRules) -> str:
    return game.name + _IN_PAIRS * bool(rules.sides)


def is_in_pairs(name: str) -> bool:
    return name.endswith(_IN_PAIRS)


def disciplines(games: Mapping[str, AnyGame]) -> dict[str, AnyGame]:
    """The game of each discipline. Those in pairs come last."""
    found = {discipline(game, rules): game for game in games.values() for rules in game.presets.values()}
    return {name: found[name] for name in sorted(found, key=is_in_pairs)}
