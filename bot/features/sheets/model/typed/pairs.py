"""Players typed side by side: `Anna+Vera, Boris+Gleb`, or `Anna and Vera vs Boris and Gleb`."""

from bot.features.house_rules.model.presets import pairing
from bot.features.people.model.typed_names import read_name, read_names, split_at_and
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from locales.typed.cursor import Cursor, contains, split
from locales.typed.lexicon import keywords
from locales.typed.tokens import BREAKS, Phrase, tokenize

_WITH = "+&"


def read_players(game: AnyGame, rules: HouseRules, text: str) -> tuple[HouseRules, tuple[str, ...]]:
    """The names in seating order. Typed as sides, they sit opposite, and the rules become those for pairs."""
    line, paired = tokenize(text.strip()), rules.changed(pairing(game))
    if not paired.sides:
        return rules, read_names(line)
    sides = _sides(line)
    fits = list(map(len, sides)) == list(map(len, paired.sides))
    says_so = line[1:-1].has(_WITH) or contains(line, _read_against)
    if says_so and not fits and not line.has("&"):  # `Tom&Jerry` may be one player
        raise RuleError("keeper-pairs")
    if not (fits and (says_so or rules.sides)):
        return rules, read_names(line)
    seated = dict(zip(sum(paired.sides, ()), (name for side in sides for name in side), strict=True))
    return paired, tuple(read_name(seated[seat].text) for seat in sorted(seated))


def _sides(line: Phrase) -> list[list[Phrase]]:
    """The names on each side."""
    if len(sides := split(line, _read_against)) == 1:
        by_spaces = line.cut(lambda a, b: b.gap and not (a.is_mark(_WITH) or b.is_mark(_WITH)))
        sides = line.split(BREAKS) if line.has(BREAKS) else by_spaces
    return [
        [name for part in split_at_and(side) for name in part.split(_WITH + ",") if name.strip("\n")]
        for side in sides
        if side
    ]


def _read_against(cursor: Cursor) -> bool | None:
    if not (cursor.at_blank and keywords("against").read(cursor)):
        return None
    cursor.take_mark(".")
    return cursor.at_blank or None
