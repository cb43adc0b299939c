"""Choosing a game to play."""

from collections.abc import Collection, Sequence

from bot.features.house_rules.chat import saved_rules
from bot.features.house_rules.model.saved import SavedRules
from bot.features.tables.chat.buttons import ChooseGame, ShortGame
from bot.telegram.screen import Button, Screen
from locales import Words


def choose_game(
    games: Collection[str], t: Words, *, short: bool = False, saved: Sequence[SavedRules] = ()
) -> Screen:
    button = ShortGame if short else ChooseGame
    choices = [[Button(t(f"game-{name}"), button(game=name).pack())] for name in games]
    return Screen(t("choose-game"), [*choices, *saved_rules.openers(saved, "play")])
