"""The pages that change house rules, in a lobby and on a live sheet alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from bot.features.house_rules.chat import saved_rules
from bot.features.house_rules.chat.wording import differences
from bot.features.house_rules.model import editing
from bot.features.house_rules.model.editing import FIRST_PAGE, NAME_PAGE, SAVED_PAGE, STAKE
from bot.features.house_rules.model.presets import preset_of
from bot.features.house_rules.model.saved import MOST_LETTERS, SavedRules
from bot.features.house_rules.model.values import CLOCK
from bot.features.house_rules.view import options
from bot.telegram.labels import fitting, in_fitting_rows
from bot.telegram.screen import Button, Screen, lines, paragraphs, quote, ticked
from engine.game import AnyGame, default_rules
from engine.options import HouseRules, Option
from locales import Words


@dataclass(frozen=True, kw_only=True)
class RulesEditor:
    game: AnyGame
    rules: HouseRules
    t: Words
    names: Sequence[str]
    players: int  # how many the game's length is estimated for
    data: Callable[[str], str]  # wraps a code for a button
    clock: int | None = None  # a live sheet has none
    saved: Sequence[SavedRules] = ()
    in_group: bool = False

    def page(self, page: str) -> Screen:
        name, *rest = page.split(":")
        if name == CLOCK.name and self.clock is not None:
            return self._option_page(CLOCK, [])
        if name in self.rules.options():
            return self._option_page(self.rules.options()[name], rest)
        if name == "group" and rest[0] in editing.groups(self.rules):
            return self._group_page(rest[0])
        if name == NAME_PAGE:
            ask = self.t("saved-ask-name", most=MOST_LETTERS, reply=int(self.in_group))
            return Screen(ask, [[self._back(SAVED_PAGE)]])
        return self._saved_page() if name == SAVED_PAGE else self._first_page()

    def _first_page(self) -> Screen:
        t, game, rules = self.t, self.game, self.rules
        first = [rules.options()[STAKE]] if STAKE in rules.options() else []
        first += [CLOCK] if self.clock is not None else []
        presets = [self._preset_button(name) for name in game.presets]
        groups = [self._button(t(f"options-{name}"), f"group:{name}") for name in editing.groups(rules)]
        usual = [self._button(t("usual-rules"), "usual")] if rules != default_rules(game) else []
        text = paragraphs(
            lines(f"<b>{t('house-rules', game=t(f'game-{game.name}'))}</b>", self._length()),
            differences(game, rules, t, self.names) or t("house-rules-usual"),
        )
        keyboard = [
            *in_fitting_rows([self._option_button(option) for option in first], 2),
            *in_fitting_rows(presets, 3),
            *in_fitting_rows(groups, 2),
            [self._button(t("saved-page"), SAVED_PAGE), *usual],
        ]
        return Screen(text, keyboard)

    def _preset_button(self, name: str) -> Button:
        label = self.t(f"preset-{name}")
        if self.game.presets[name].sides and self.rules.sides:
            return self._button(ticked(label, True), "unpair")
        return self._button(ticked(label, name == preset_of(self.game, self.rules)), f"preset:{name}")

    def _group_page(self, group: str) -> Screen:
        members = editing.groups(self.rules)[group]
        text = paragraphs(f"<b>{self.t(f'options-{group}')}</b>", *map(self._explained, members))
        return Screen(
            text, [*([self._option_button(option)] for option in members), [self._back(FIRST_PAGE)]]
        )

    def _option_page(self, option: Option, pair: list[str]) -> Screen:
        if option.kind == "pairs" and not pair:
            buttons = [
                self._button(f"{self.names[a]} – {self.names[b]}", f"{option.name}:{a}:{b}")
                for a, b in combinations(range(len(self.names)), 2)
            ]
        else:
            buttons = [self._value_button(option, index, pair) for index in options.value_order(option)]
        text = paragraphs(
            self._explained(option), self._length() if option.notation else None, self._how_to_type(option)
        )
        return Screen(text, [*in_fitting_rows(buttons, 4), [self._back(editing.page_of(option))]])

    def _saved_page(self) -> Screen:
        rows = [
            [saved_rules.pick(each, self.rules, self.data), saved_rules.card_button(each, self.t)]
            for each in self.saved
        ]
        text = self.t("saved-list" if self.saved else "saved-none")
        return Screen(
            text, [*rows, [self._button(self.t("saved-save"), NAME_PAGE)], [self._back(FIRST_PAGE)]]
        )

    def _value(self, option: Option) -> Any:
        return self.clock if option is CLOCK else option.of(self.rules.in_force())

    def _value_words(self, option: Option) -> str:
        return options.value_words(option, self._value(option), self.t, self.names)

    def _explained(self, option: Option) -> str:
        title, about = self.t(f"option-{option.name}"), self.t(f"option-{option.name}-about")
        return f"<b>{title}</b>: {quote(self._value_words(option))}\n<i>{about}</i>"

    def _length(self) -> str:
        return options.length(self.game, self.rules, self.players, self.t)

    def _how_to_type(self, option: Option) -> str | None:
        if option.notation:
            example = self.t(f"option-{option.name}-example")
            return self.t("option-type-line", example=example, reply=int(self.in_group))
        return self.t("option-type-number", reply=int(self.in_group)) if option.number else None

    def _option_button(self, option: Option) -> Button:
        title, code = self.t(f"option-{option.name}"), option.name
        if option.kind == "choice" and len(option.values) == 2:
            code = f"set:{option.name}:{1 - option.values.index(option.of(self.rules))}"
        if option is CLOCK:
            return self._button(f"⏱ {self._value_words(option)}", code)
        is_long = option.kind in ("subset", "pairs")
        return self._button(
            title if is_long else fitting(f"{title}: {self._value_words(option)}", title), code
        )

    def _value_button(self, option: Option, index: int, pair: list[str]) -> Button:
        value, code = option.values[index], f"set:{option.name}:{index}"
        if pair:
            return self._button(options.plain_number(value), ":".join((code, *pair)))
        is_chosen = value in self._value(option) if option.kind == "subset" else value == self._value(option)
        if option is CLOCK:
            code = f"{CLOCK.name}:{value}"
        elif is_chosen and option.kind == "subset":
            code += ":off"
        return self._button(ticked(options.value_words(option, value, self.t), is_chosen), code)

    def _button(self, label: str, code: str) -> Button:
        return Button(label, self.data(code))

    def _back(self, page: str) -> Button:
        return self._button(self.t("back"), page)
