"""House rules in the chat's HTML."""

from collections.abc import Sequence

from bot.features.house_rules.model.presets import presets_that_make
from bot.features.house_rules.view.options import worded_options
from bot.telegram.screen import quote
from engine.game import AnyGame, default_rules
from engine.options import HouseRules
from locales import Words


def described(
    rules: HouseRules, t: Words, names: Sequence[str], *, unlike: HouseRules | None = None
) -> list[str]:
    """A line of HTML for each option that matters, or only for those that differ from other rules."""
    return [
        f"• {option.name}: <b>{quote(option.value)}</b>"
        for option in worded_options(rules, t, names, usual=unlike or rules)
        if unlike is None or option.is_unusual
    ]


def game_title(game: AnyGame, rules: HouseRules, t: Words) -> str:
    presets = (t(f"preset-{name}") for name in presets_that_make(game, rules) or ["own"])
    return " · ".join((f"<b>{t(f'game-{game.name}')}</b>", *presets))


def differences(game: AnyGame, rules: HouseRules, t: Words, names: Sequence[str]) -> str:
    return "\n".join(described(rules, t, names, unlike=default_rules(game)))
