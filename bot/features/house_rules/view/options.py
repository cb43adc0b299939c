"""House rules in words. All of it derives from the options' declaration."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from bot.core.names import tidy
from bot.features.house_rules.model import editing, vocabulary
from bot.features.house_rules.model.presets import presets_that_make
from bot.features.house_rules.model.stored import CLOCKS
from bot.features.house_rules.model.values import CLOCK
from bot.features.house_rules.model.vocabulary import token
from bot.features.house_rules.view.game import OpaqueRulesWords
from bot.telegram.screen import Screen, lines, quote
from engine.game import AnyGame, default_rules
from engine.options import HouseRules, Option
from locales import Words, signed

_MOST_LETTERS = 1500  # of one value, so that a message has room for all the others


def value_words(option: Option, value: Any, t: Words, names: Sequence[str] = ()) -> str:
    """As plain text."""
    if option is CLOCK:
        return t(f"clock-{value}") if value in CLOCKS else t("clock-seconds", seconds=value)
    if option.kind == "pairs":
        pairs = [f"{names[a]} – {names[b]}: {amount(stake)}" for a, b, stake in value if b < len(names)]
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
    return value if isinstance(value, str) else amount(value)


def _in_language(line: str, t: Words) -> str:
    return re.sub(r"[a-z_]{2,}?(?=x\d|[:,]|$)", lambda kind: t(f"kind-{kind[0]}"), line).replace(",", ", ")


def amount(value: float) -> str:
    return f"{value:.10g}".replace("-", "−")


def described(
    rules: HouseRules, t: Words, names: Sequence[str], *, unlike: HouseRules | None = None
) -> list[str]:
    """A line of HTML for each option that matters, or only for those that differ from other rules."""
    values, unlike = rules.in_force().as_dict(), unlike and unlike.in_force()
    return [
        f"• {t(f'option-{option.name}')}: <b>{quote(value_words(option, values[option.name], t, names))}</b>"
        for option in editing.in_effect(rules)
        if unlike is None or option.of(unlike) != values[option.name]
    ]


def game_title(game: AnyGame, rules: HouseRules, t: Words) -> str:
    presets = (t(f"preset-{name}") for name in presets_that_make(game, rules) or ["own"])
    return " · ".join((f"<b>{t(f'game-{game.name}')}</b>", *presets))


def differences(game: AnyGame, rules: HouseRules, t: Words, names: Sequence[str]) -> str:
    return lines(*described(rules, t, names, unlike=default_rules(game)))


def likely_players(game: AnyGame, rules: HouseRules, seated: int, usual: int) -> int:
    seats = game.seats(rules)
    return seated if seated in seats else min(max(usual, seats[0]), seats[-1])


def length(game: AnyGame, rules: HouseRules, players: int, t: Words) -> str:
    """The deals and the minutes."""
    whole = game.length(rules, players)
    hours, minutes = divmod(max(1, round(whole.seconds / 300)) * 5, 60)
    deals = t("deals-count", count=whole.deals)
    return t("lobby-length", players=players, deals=deals, hours=hours, minutes=minutes)


def order_not_kept(
    rules: HouseRules, instead: Mapping[str, object], players: int, t: Words, command: str
) -> Screen:
    """`instead` are the options that would keep the order that was typed."""
    options, settings = rules.options(), []
    for name, value in instead.items():
        notation = options[name].notation
        typed = _in_language(notation.write(value), t) if notation else vocabulary.token(value)
        settings.append(f"{vocabulary.short_name(options[name], t)}={typed}")
    return Screen(t("order-not-kept", players=players, command=" ".join([command, *settings])), silent=True)


def facts(rules: HouseRules, screens: OpaqueRulesWords, t: Words) -> dict[str, str | int]:
    """Each option as `$name` to choose by, and as `$name-words` to show."""
    facts: dict[str, str | int] = {}
    for name, option in rules.options().items():
        value = option.of(rules.in_force())
        facts[name] = value if type(value) is int else "some" if type(value) is tuple else token(value)
        facts[f"{name}-words"] = value_words(option, value, t)
    return facts | dict(screens.facts(rules, t))
