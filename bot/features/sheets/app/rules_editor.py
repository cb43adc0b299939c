"""A sheet's house rules, with all that can be chosen for each, and what a choice makes of them."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Any

from bot.core.errors import StaleButtonError
from bot.features.house_rules.model import editing
from bot.features.house_rules.model.presets import preset_of
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.model.typed import applied, read_answer
from bot.features.house_rules.view import options
from bot.features.sheets.app.frames import RuleChoice, RuleGroup, RuleOption, RulesEditor
from bot.features.sheets.app.requests import AskRules
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.view.sheet import LiveSheetView
from engine.game import default_rules
from engine.options import HouseRules, Option
from locales import Words


def chosen_rules(sheet: LiveSheet, request: AskRules, saved: Sequence[SavedRules]) -> HouseRules:
    game, rules = sheet.game, sheet.paper.rules
    if option := editing.asked_on(rules, request.option if request.option in rules.options() else None):
        return applied(game, rules, read_answer(option, request.text))
    if request.press is None:
        raise StaleButtonError
    picked = (each.rules for each in saved if each.id == editing.saved_id(request.press))
    return next(picked, None) or editing.pressed(game, rules, request.press, len(sheet.names))[0]


def rules_editor(
    sheet: LiveSheetView, saved: Sequence[SavedRules], usual_players: int, t: Words, *, may_change: bool
) -> RulesEditor:
    game, rules = sheet.game, sheet.rules
    return RulesEditor(
        length=options.length(
            game, rules, options.likely_players(game, rules, len(sheet.names), usual_players), t
        ),
        presets=list(_presets(sheet, t)),
        saved=[
            RuleChoice(label=each.name, code=f"saved:{each.id}", is_chosen=each.rules == rules)
            for each in saved
        ],
        groups=[
            RuleGroup(
                title=t(f"options-{name}"), options=[each for one in members for each in _rows(sheet, one, t)]
            )
            for name, members in editing.groups(rules).items()
        ],
        may_change=may_change,
    )


def _presets(sheet: LiveSheetView, t: Words) -> Iterator[RuleChoice]:
    game, rules = sheet.game, sheet.rules
    for name, preset in game.presets.items():
        is_paired = bool(preset.sides and rules.sides)
        code = "unpair" if is_paired else f"preset:{name}"
        yield RuleChoice(
            label=t(f"preset-{name}"), code=code, is_chosen=is_paired or name == preset_of(game, rules)
        )
    if rules != default_rules(game):
        yield RuleChoice(label=t("usual-rules"), code="usual", is_chosen=False)


def _rows(sheet: LiveSheetView, option: Option, t: Words) -> Iterator[RuleOption]:
    """One, or for stakes between pairs one a pair."""
    value = option.of(sheet.rules.in_force())
    row = RuleOption(
        name=option.name,
        title=t(f"option-{option.name}"),
        about=t(f"option-{option.name}-about"),
        value=options.value_words(option, value, t, sheet.names),
        is_unusual=value != option.of(default_rules(sheet.game).in_force()),
        choices=[] if option.kind == "pairs" else list(_choices(option, value, t)),
        typed="line" if option.notation else "number" if option.number else None,
    )
    yield row
    for a, b in combinations(range(len(sheet.names)), 2) if option.kind == "pairs" else ():
        stake = next((each[2] for each in value if each[:2] == (a, b)), None)
        yield RuleOption(
            name=f"{option.name}:{a}:{b}",
            title=f"{sheet.names[a]} – {sheet.names[b]}",
            about="",
            value=t("value-none") if stake is None else options.plain_number(stake),
            is_unusual=stake is not None,
            choices=[
                RuleChoice(
                    label=options.plain_number(each),
                    code=f"set:{option.name}:{index}:{a}:{b}",
                    is_chosen=each == stake,
                )
                for index, each in enumerate(option.values)
            ],
            typed=None,
        )


def _choices(option: Option, value: Any, t: Words) -> Iterator[RuleChoice]:
    is_subset = option.kind == "subset"
    for index in options.value_order(option):
        each = option.values[index]
        is_chosen = each in value if is_subset else each == value
        code = f"set:{option.name}:{index}" + (":off" if is_subset and is_chosen else "")
        yield RuleChoice(label=options.value_words(option, each, t), code=code, is_chosen=is_chosen)
