"""House rules in words. All of it derives from the options' declaration."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from bot.core.names import tidy
from bot.features.house_rules.model import editing, vocabulary
from bot.features.house_rules.model.stored import CLOCKS
from bot.features.house_rules.model.values import CLOCK
from engine.game import AnyGame
from engine.options import HouseRules, Option
from locales import Words, signed

_MOST_LETTERS = 1500  # of one value, so that a message has room for all the others


@dataclass(frozen=True)
class WordedOption:
    name: str
    value: str
    about: str
    is_unusual: bool


def worded_options(
    rules: HouseRules, t: Words, names: Sequence[str], usual: HouseRules
) -> list[WordedOption]:
    """Each option that matters under these rules."""
    in_force, usual = rules.in_force(), usual.in_force()
    return [
        WordedOption(
            name=t(f"option-{option.name}"),
            value=value_words(option, option.of(in_force), t, names),
            about=t(f"option-{option.name}-about"),
            is_unusual=option.of(in_force) != option.of(usual),
        )
        for option in editing.in_effect(rules)
    ]


def value_words(option: Option, value: Any, t: Words, names: Sequence[str] = ()) -> str:
    """As plain text."""
    if option is CLOCK:
        return t(f"clock-{value}") if value in CLOCKS else t("clock-seconds", seconds=value)
    if option.kind == "pairs":
        pairs = [f"{names[a]} – {names[b]}: {plain_number(stake)}" for a, b, stake in value if b < len(names)]
        return "; ".join(pairs) or t("value-none")
    if option.notation and value is not None:
        line = _in_language(option.notation.write(value), t).replace(":", " ")
        return tidy(re.sub(r"(?<=\d)-", "–", re.sub(r"x(?=\d)", "×", line)), _MOST_LETTERS)
    if isinstance(value, tuple):
        return ", ".join(value_words(option, item, t) for item in value) or t("value-none")
    if label := vocabulary.label(option, value, t):
        return label
    match option.number and option.number.unit:
        case "gain":
            return signed(value)
        case "cost":
            return signed(-int(value))
        case "times":
            return f"×{value}"
    return value if isinstance(value, str) else plain_number(value)


def value_order(option: Option) -> list[int]:
    """The indexes of the values that are offered. Numbers stand in order, and anything else as declared."""
    is_sorted = option.kind != "pairs" and option.name != editing.STAKE
    keys = [value if is_sorted and type(value) is int else 0 for value in option.values]
    return sorted(range(len(keys)), key=keys.__getitem__)


def _in_language(line: str, t: Words) -> str:
    return re.sub(r"[a-z_]{2,}?(?=x\d|[:,]|$)", lambda kind: t(f"kind-{kind[0]}"), line).replace(",", ", ")


def plain_number(value: float) -> str:
    return f"{value:.10g}".replace("-", "−")


def likely_players(game: AnyGame, rules: HouseRules, seated: int, usual: int) -> int:
    seats = game.seats(rules)
    return seated if seated in seats else min(max(usual, seats[0]), seats[-1])


def length(game: AnyGame, rules: HouseRules, players: int, t: Words) -> str:
    """The deals and the minutes."""
    whole = game.length(rules, players)
    hours, minutes = divmod(max(1, round(whole.seconds / 300)) * 5, 60)
    deals = t("deals-count", count=whole.deals)
    return t("lobby-length", players=players, deals=deals, hours=hours, minutes=minutes)


def as_typed(rules: HouseRules, values: Mapping[str, object], t: Words) -> list[str]:
    """Each option with its value, as one would type them after a command."""
    options, settings = rules.options(), []
    for name, value in values.items():
        notation = options[name].notation
        typed = _in_language(notation.write(value), t) if notation else vocabulary.token(value)
        settings.append(f"{vocabulary.short_name(options[name], t)}={typed}")
    return settings
