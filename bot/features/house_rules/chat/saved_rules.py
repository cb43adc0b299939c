"""Rules that a chat keeps under a name: the buttons that pick them, and their card."""

from collections.abc import Callable, Sequence
from typing import Literal

from aiogram.filters.callback_data import CallbackData

from bot.core.ids import Id
from bot.features.house_rules.chat.wording import differences
from bot.features.house_rules.model.editing import SAVED_PAGE
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.model.values import CLOCK
from bot.features.house_rules.view import options
from bot.telegram.labels import in_fitting_rows
from bot.telegram.screen import CLOSE, Button, Screen, lines, paragraphs, quote, ticked
from engine.options import HouseRules
from locales import Words

SavedChoice = Literal["card", "play", "score", "ask_to_delete", "delete"]


class Saved(CallbackData, prefix="saved", sep="|"):
    id: Id
    do: SavedChoice


def pick(saved: SavedRules, rules: HouseRules, data: Callable[[str], str]) -> Button:
    """For a table or a sheet that is being set up. `data` wraps the editor's code."""
    label = ticked(saved.name, True) if saved.are(rules) else f"📁 {saved.name}"
    return Button(label, data(f"{SAVED_PAGE}:{saved.id}"))


def picks(saved: Sequence[SavedRules], rules: HouseRules, data: Callable[[str], str]) -> list[list[Button]]:
    return in_fitting_rows([pick(each, rules, data) for each in saved], 2)


def openers(saved: Sequence[SavedRules], do: Literal["play", "score"]) -> list[list[Button]]:
    """Beside the games, wherever one is being chosen."""
    return in_fitting_rows([_button(f"📁 {each.name}", each, do) for each in saved], 2)


def card_button(saved: SavedRules, t: Words) -> Button:
    return _button(t("saved-card"), saved, "card")


def card(saved: SavedRules, t: Words, username: str, news: str = "") -> Screen:
    link = f"https://t.me/{username}?start=rules-{saved.link}"
    text = paragraphs(
        news,
        lines(
            f"📁 <b>{quote(saved.name)}</b> · {t(f'game-{saved.game.name}')}",
            differences(saved.game, saved.rules, t, ()) or t("house-rules-usual"),
            f"⏱ {t('option-clock')}: {options.value_words(CLOCK, saved.clock, t)}",
        ),
        t("saved-link", link=link),
    )
    keyboard = [
        [_button(t("saved-play"), saved, "play"), _button(t("saved-score"), saved, "score")],
        [Button(t("saved-to-group"), url=link.replace("?start=", "?startgroup="))],
        [_button(t("saved-delete"), saved, "ask_to_delete"), Button(t("close"), CLOSE)],
    ]
    return Screen(text, keyboard, silent=True)


def ask_to_delete(saved: SavedRules, t: Words) -> Screen:
    keyboard = [[_button(t("saved-delete"), saved, "delete"), Button(t("close"), CLOSE)]]
    return Screen(t("saved-ask-delete", name=quote(saved.name)), keyboard)


def _button(label: str, saved: SavedRules, do: SavedChoice) -> Button:
    return Button(label, Saved(id=saved.id, do=do).pack())
