"""Players typed side by side: `Anna+Vera, Boris+Gleb`."""

import re

from bot.features.house_rules.model.presets import pairing
from bot.features.people.model.typed_names import read_name
from bot.features.sheets.model.lines import read_names
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from locales.vocabulary import pattern


def read_players(game: AnyGame, rules: HouseRules, text: str) -> tuple[HouseRules, tuple[str, ...]]:
    """The names in seating order. Typed as sides, they sit opposite, and the rules become those for pairs."""
    paired = rules.changed(pairing(game))
    if not paired.sides:
        return rules, read_names(text)
    against = rf"\s(?i:{pattern('against')})\.?\s"
    closed_up = re.sub(r" *[+&] *", "+", text.strip())
    sides = [
        [name for name in re.split(rf"\+|\s{pattern('and')}\s", side) if name.strip()]
        for side in _sides(closed_up, against)
    ]
    fits = list(map(len, sides)) == list(map(len, paired.sides))
    # `Tom&Jerry` may be one player.
    is_outright = bool(re.search(rf"\S\+\S|{against}", closed_up)) and (fits or "&" not in text)
    if is_outright and not fits:
        raise RuleError("keeper-pairs")
    if not (fits and (is_outright or rules.sides)):
        return rules, read_names(text)
    seated = dict(zip(sum(paired.sides, ()), (name for side in sides for name in side), strict=True))
    return paired, tuple(read_name(seated[seat]) for seat in sorted(seated))


def _sides(text: str, against: str) -> list[str]:
    if re.search(against, text):
        return [side.strip(" ,").replace(",", "+") for side in re.split(against, text)]
    return re.split(r"\s*[,;\n]\s*" if re.search(r"[,;\n]", text) else r"\s+", text)
