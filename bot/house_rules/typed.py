"""House rules as people type them after a command."""

from collections.abc import Sequence

from bot.support.game_names import read_preset
from engine.game import AnyGame
from engine.options import HouseRules


def from_words(game: AnyGame, rules: HouseRules, typed: Sequence[str]) -> HouseRules:
    """Rules as a command changes them: a preset, then `option=value`s.

    The preset sets only what presets differ in, so a group keeps its stake and its other house rules.
    """
    if named := "".join(word for word in typed if "=" not in word):
        preset, others = game.presets[read_preset(game, named)].as_dict(), game.presets.values()
        rules = rules.changed({k: v for k, v in preset.items() if any(getattr(o, k) != v for o in others)})
    return rules.changed(dict(word.lower().split("=", 1) for word in typed if "=" in word))
