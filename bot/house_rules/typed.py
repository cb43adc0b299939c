"""House rules as people type them after a command."""

from collections.abc import Sequence

from bot.house_rules.presets import with_preset
from bot.house_rules.stored import LONGEST_CLOCK, SHORTEST_CLOCK
from bot.support.game_names import read_preset
from engine.errors import MalformedError
from engine.game import AnyGame
from engine.options import HouseRules

_CLOCK = "clock="
_NO_CLOCK = ("none", "off", "0")


def from_words(game: AnyGame, rules: HouseRules, typed: Sequence[str]) -> HouseRules:
    """Rules as a command changes them: a preset, then `option=value`s."""
    given = dict(word.lower().split("=", 1) for word in typed if "=" in word)
    if named := "".join(word for word in typed if "=" not in word):
        return with_preset(game, rules, read_preset(game, named), given)
    return rules.changed(given)


def without_clock(typed: Sequence[str]) -> tuple[int | None, list[str]]:
    """The turn clock in seconds, 0 for none, if the words set it; and the other words."""
    clock, rest = None, []
    for word in typed:
        if word.lower().startswith(_CLOCK):
            clock = _read_clock(word[len(_CLOCK) :].lower())
        else:
            rest.append(word)
    return clock, rest


def _read_clock(text: str) -> int:
    if text in _NO_CLOCK:
        return 0
    if text.isdecimal() and SHORTEST_CLOCK <= int(text) <= LONGEST_CLOCK:
        return int(text)
    raise MalformedError("bad-clock", text=text[:20], least=SHORTEST_CLOCK, most=str(LONGEST_CLOCK))
