"""House rules with all that can be chosen for each, and what a choice makes of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from bot.core.errors import StaleButtonError
from bot.core.ids import small_number
from bot.features.house_rules.app.frames import AskRules, RuleChoice, RuleGroup, RuleOption, RulesEditor
from bot.features.house_rules.model import editing
from bot.features.house_rules.model.presets import preset_of
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.model.typed import applied, read_answer
from bot.features.house_rules.model.values import CLOCK
from bot.features.house_rules.view import options
from engine.game import AnyGame, default_rules
from engine.options import HouseRules, Option
from locales import Words


@dataclass(frozen=True)
class Edited:
    """A lobby or a sheet, as far as its rules go."""

    game: AnyGame
    rules: HouseRules
    names: Sequence[str]
    clock: int | None = None


def chosen_rules(edited: Edited, request: AskRules, saved: Sequence[SavedRules]) -> HouseRules:
    game, rules = edited.game, edited.rules
    if option := editing.asked_on(rules, request.option if request.option in rules.options() else None):
        return applied(game, rules, read_answer(option, request.text))
    if request.press is None:
        raise StaleButtonError
    picked = (each.rules for each in saved if each.id == editing.saved_id(request.press))
    return next(picked, None) or editing.pressed(game, rules, request.press, len(edited.names))[0]


def chosen_clock(request: AskRules) -> int | None:
    """None if the request is about anything else."""
    if request.option == CLOCK.name:
        return read_answer(CLOCK, request.text).clock
    name, _, seconds = (request.press or "").partition(":")
    return small_number(seconds) if name == CLOCK.name else None


def rules_editor(
    edited: Edited, saved: Sequence[SavedRules], usual_players: int, t: Words, *, may_change: bool
) -> RulesEditor:
    game, rules = edited.game, edited.rules
    return RulesEditor(
        length=options.length(
            game, rules, options.likely_players(game, rules, len(edited.names), usual_players), t
        ),
        presets=list(presets(edited, t)),
        saved=[
            RuleChoice(label=each.name, code=f"saved:{each.id}", is_chosen=each.rules == rules)
            for each in saved
        ],
        clock=None if edited.clock is None else clock_option(edited.clock, t),
        groups=[
            RuleGroup(
                title=t(f"options-{name}"),
                options=[each for one in members for each in _rows(edited, one, t)],
            )
            for name, members in editing.groups(rules).items()
        ],
        may_change=may_change,
    )


def clock_option(clock: int, t: Words) -> RuleOption:
    return RuleOption(
        name=CLOCK.name,
        title=t("option-clock"),
        about=t("option-clock-about"),
        value=options.value_words(CLOCK, clock, t),
        is_unusual=False,
        choices=[
            RuleChoice(
                label=options.value_words(CLOCK, each, t),
                code=f"{CLOCK.name}:{each}",
                is_chosen=each == clock,
            )
            for each in CLOCK.values
        ],
        typed="number",
    )


def presets(edited: Edited, t: Words) -> Iterator[RuleChoice]:
    game, rules = edited.game, edited.rules
    for name, preset in game.presets.items():
        is_paired = bool(preset.sides and rules.sides)
        code = "unpair" if is_paired else f"preset:{name}"
        yield RuleChoice(
            label=t(f"preset-{name}"), code=code, is_chosen=is_paired or name == preset_of(game, rules)
        )
    if rules != default_rules(game):
        yield RuleChoice(label=t("usual-rules"), code="usual", is_chosen=False)


def _rows(edited: Edited, option: Option, t: Words) -> Iterator[RuleOption]:
    """One, or for stakes between pairs one a pair."""
    value = option.of(edited.rules.in_force())
    row = RuleOption(
        name=option.name,
        title=t(f"option-{option.name}"),
        about=t(f"option-{option.name}-about"),
        value=options.value_words(option, value, t, edited.names),
        is_unusual=value != option.of(default_rules(edited.game).in_force()),
        choices=[] if option.kind == "pairs" else list(_choices(option, value, t)),
        typed="line" if option.notation else "number" if option.number else None,
    )
    yield row
    for a, b in combinations(range(len(edited.names)), 2) if option.kind == "pairs" else ():
        stake = next((each[2] for each in value if each[:2] == (a, b)), None)
        yield RuleOption(
            name=f"{option.name}:{a}:{b}",
            title=f"{edited.names[a]} – {edited.names[b]}",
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
