"""House rules in words, and the pages that change them. All of it derives from the options' declaration."""

from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Any

from bot.house_rules import editing
from bot.house_rules.presets import preset_of
from bot.screens.labels import fitting, room, width
from bot.screens.screen import Button, Screen, lines, pager, paragraphs, quote, ticked
from bot.support.rows import in_rows
from engine.game import AnyGame, default_rules
from engine.options import HouseRules, Option
from locales import Words


def value_words(option: Option, value: Any, t: Words, names: Sequence[str] = ()) -> str:
    """As plain text."""
    if option.kind == "pairs":
        pairs = [f"{names[a]} – {names[b]}: {_amount(stake)}" for a, b, stake in value if b < len(names)]
        return "; ".join(pairs) or t("value-none")
    if isinstance(value, tuple):
        return ", ".join(value_words(option, item, t) for item in value) or t("value-none")
    spelled = str(value).lower() if value is None or isinstance(value, bool) else str(value)
    for key in (f"option-{option.name}-{spelled}", f"kind-{spelled}", f"value-{spelled}"):
        if t.has(key):
            return t(key)
    return value if isinstance(value, str) else _amount(value)


def _amount(value: float) -> str:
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


def differences(game: AnyGame, rules: HouseRules, t: Words, names: Sequence[str]) -> str:
    return lines(*described(rules, t, names, unlike=default_rules(game)))


def editor(
    game: AnyGame,
    rules: HouseRules,
    page: str,
    t: Words,
    names: Sequence[str],
    data: Callable[[str], str],
    command: str,
) -> Screen:
    """A page of the house rules. `data` wraps a code for a button; `command` takes typed values."""
    name, *pair = page.split(":")
    if name in rules.options():
        return _option_page(rules, rules.options()[name], pair, t, names, data, command)
    pages = editing.pages(rules)
    number = min(int(page), len(pages) - 1)
    presets = [
        Button(ticked(t(f"preset-{name}"), name == preset_of(game, rules)), data(f"preset:{name}"))
        for name in game.presets
    ]
    keyboard = in_rows(presets, 2) if number == 0 else []
    texts = []
    for option in pages[number]:
        title, value = (
            t(f"option-{option.name}"),
            value_words(option, option.of(rules.in_force()), t, names),
        )
        texts.append(f"<b>{title}</b>: {quote(value)}\n<i>{t(f'option-{option.name}-about')}</i>")
        code = option.name
        if option.kind == "choice" and len(option.values) == 2:
            code = f"set:{option.name}:{1 - option.values.index(getattr(rules, option.name))}"
        label = title if option.kind in ("subset", "pairs") else fitting(f"{title}: {value}", title)
        keyboard.append([Button(label, data(code))])
    if number == 0 and rules != default_rules(game):
        keyboard.append([Button(t("usual-rules"), data("usual"))])
    keyboard.append(pager(number, len(pages), lambda page: data(str(page))))
    return Screen(paragraphs(f"<b>{t('house-rules', game=t(f'game-{game.name}'))}</b>", *texts), keyboard)


def _option_page(
    rules: HouseRules,
    option: Option,
    pair: list[str],
    t: Words,
    names: Sequence[str],
    data: Callable[[str], str],
    command: str,
) -> Screen:
    current = option.of(rules.in_force())
    if option.kind == "pairs" and not pair:
        seats = combinations(range(len(names)), 2)
        buttons = [Button(f"{names[a]} – {names[b]}", data(f"{option.name}:{a}:{b}")) for a, b in seats]
    elif option.kind == "pairs":
        buttons = [
            Button(_amount(value), data(":".join(("set", option.name, str(index), *pair))))
            for index, value in enumerate(option.values)
        ]
    else:
        buttons = []
        for index, value in enumerate(option.values):
            chosen = value in current if option.kind == "subset" else value == current
            code = f"set:{option.name}:{index}" + (":off" if chosen and option.kind == "subset" else "")
            buttons.append(Button(ticked(value_words(option, value, t), chosen), data(code)))
    widest = max((width(button.label) for button in buttons), default=0)
    across = next((count for count in (4, 3, 2) if widest <= room(count)), 1)
    text = paragraphs(
        f"<b>{t(f'option-{option.name}')}</b>: {quote(value_words(option, current, t, names))}",
        t(f"option-{option.name}-about"),
        t("option-typed", command=f"{command} {option.name}=7") if option.number else None,
    )
    return Screen(
        text,
        [*in_rows(buttons, across), [Button(t("back"), data(editing.page_of(rules, option)))]],
    )
