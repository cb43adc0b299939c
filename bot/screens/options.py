"""House rules in words, and the pages that change them. All of it derives from the options' declaration.

A page is a number, an option's name, or for stakes between pairs the name and two seats. A button's code
is a page, `preset:NAME`, or `set:OPTION:VALUE` with the value's index.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import combinations
from typing import Any

from bot.codec import default_rules
from bot.naming import read_preset
from bot.screens.screen import Button, Screen, in_rows, lines, pager, paragraphs, quote, ticked
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules, Option
from locales import Words

FIRST_PAGE = "0"
_OPTIONS_A_PAGE = 5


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
    values = rules.as_dict()
    return [
        f"• {t(f'option-{option.name}')}: <b>{quote(value_words(option, values[option.name], t, names))}</b>"
        for option in _in_effect(rules)
        if unlike is None or getattr(unlike, option.name) != values[option.name]
    ]


def differences(game: AnyGame, rules: HouseRules, t: Words, names: Sequence[str]) -> str:
    return lines(*described(rules, t, names, unlike=default_rules(game)))


def from_words(game: AnyGame, rules: HouseRules, typed: Sequence[str]) -> HouseRules:
    """Rules as a command changes them: a preset, then `option=value`s.

    The preset sets only what presets differ in, so a group keeps its stake and its other house rules.
    """
    if named := "".join(word for word in typed if "=" not in word):
        preset, others = game.presets[read_preset(game, named)].as_dict(), game.presets.values()
        rules = rules.changed({k: v for k, v in preset.items() if any(getattr(o, k) != v for o in others)})
    return rules.changed(dict(word.lower().split("=", 1) for word in typed if "=" in word))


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
    pages = in_rows(_in_effect(rules), _OPTIONS_A_PAGE)
    number = min(int(page), len(pages) - 1)
    presets = [
        Button(ticked(t(f"preset-{name}"), preset == rules), data(f"preset:{name}"))
        for name, preset in game.presets.items()
    ]
    keyboard = in_rows(presets, 3) if number == 0 else []
    texts = []
    for option in pages[number]:
        title, value = t(f"option-{option.name}"), value_words(option, getattr(rules, option.name), t, names)
        texts.append(f"<b>{title}</b>: {quote(value)}\n<i>{t(f'option-{option.name}-about')}</i>")
        code = option.name
        if option.kind == "choice" and len(option.values) == 2:
            code = f"set:{option.name}:{1 - option.values.index(getattr(rules, option.name))}"
        keyboard.append(
            [Button(title if option.kind in ("subset", "pairs") else f"{title}: {value}", data(code))]
        )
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
    current = getattr(rules, option.name)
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
    short = all(len(button.label) <= 6 for button in buttons[1:])
    text = paragraphs(
        f"<b>{t(f'option-{option.name}')}</b>: {quote(value_words(option, current, t, names))}",
        t(f"option-{option.name}-about"),
        t("option-typed", command=f"{command} {option.name}=7") if option.number else None,
    )
    return Screen(
        text, [*in_rows(buttons, 4 if short else 1), [Button(t("back"), data(_page_of(rules, option)))]]
    )


def pressed(game: AnyGame, rules: HouseRules, code: str, players: int) -> tuple[HouseRules, str]:
    """The rules after one of the editor's buttons, and the page to show."""
    with suppress(LookupError, ValueError):
        match code.split(":"):
            case ["preset", name]:
                return game.presets[name], FIRST_PAGE
            case ["set", name, index, *rest]:
                return _set(rules, rules.options()[name], int(index), rest, players)
            case [name, *pair] if name in rules.options() and (not pair or _pair(pair, players)):
                return rules, code
            case [number] if 0 <= int(number) < 100:
                return rules, str(int(number))
    raise RuleError("stale-button")


def _set(
    rules: HouseRules, option: Option, index: int, rest: list[str], players: int
) -> tuple[HouseRules, str]:
    value, current = option.values[index], getattr(rules, option.name)
    if option.kind == "subset":
        kept = [item for item in current if item != value]
        return rules.changed({option.name: kept if rest else [*kept, value]}), option.name
    if option.kind == "pairs":
        pair = _pair(rest, players)
        kept = [stake for stake in current if stake[:2] != pair]
        return rules.changed({option.name: [*kept, (*pair, value)]}), option.name
    changed = rules.changed({option.name: value})
    return changed, _page_of(changed, option)


def _pair(seats: list[str], players: int) -> tuple[int, int]:
    a, b = map(int, seats)
    if not 0 <= a < b < players:
        raise ValueError(seats)
    return a, b


def _in_effect(rules: HouseRules) -> list[Option]:
    """The game's own options first: they are the ones that a table argues about."""
    idle, shared = rules.idle_options(), type(rules).__mro__[1].__annotations__
    options = [option for option in rules.options().values() if option.name not in idle]
    return sorted(options, key=lambda option: option.name in shared)


def _page_of(rules: HouseRules, option: Option) -> str:
    pages = in_rows(_in_effect(rules), _OPTIONS_A_PAGE)
    return next((str(number) for number, page in enumerate(pages) if option in page), FIRST_PAGE)
