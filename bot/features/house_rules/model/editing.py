"""House rules changed by buttons.

A page is the first, a group's, an option's, or one for saved rules; for stakes between pairs it is the
option's name and two seats. A button's code is a page, `preset:NAME`, `unpair`, `usual`, `saved:ID`,
or `set:OPTION:VALUE` with the value's index.
"""

from contextlib import suppress

from bot.core.errors import StaleButtonError
from bot.features.house_rules.model.presets import unpaired, with_tapped_preset
from bot.features.house_rules.model.values import CLOCK
from engine.game import AnyGame, default_rules
from engine.options import HouseRules, Option

FIRST_PAGE = "0"
SAVED_PAGE = "saved"
NAME_PAGE = "name"  # asks what to save the rules as
STAKE = "stake"  # the option that, with the clock, stands on the first page


def pressed(game: AnyGame, rules: HouseRules, code: str, players: int) -> tuple[HouseRules, str]:
    """The rules after one of the editor's buttons, and the page to show."""
    with suppress(LookupError, ValueError):
        match code.split(":"):
            case ["preset", name]:
                return with_tapped_preset(game, rules, name), FIRST_PAGE
            case ["unpair"]:
                return unpaired(game, rules), FIRST_PAGE
            case ["usual"]:
                return default_rules(game), FIRST_PAGE
            case ["set", name, index, *rest]:
                return _set(rules, rules.options()[name], int(index), rest, players)
            case ["group", name] if name in groups(rules):
                return rules, code
            case [name, *pair] if name in rules.options() and (not pair or _pair(pair, players)):
                return rules, code
            case [page] if page in (SAVED_PAGE, NAME_PAGE):
                return rules, code
            case [number] if 0 <= int(number) < 100:  # pages were once numbered
                return rules, FIRST_PAGE
    raise StaleButtonError


def saved_id(code: str) -> int | None:
    """Of the saved rules that a button picks."""
    page, _, number = code.partition(":")
    return int(number) if page == SAVED_PAGE and number.isdecimal() and len(number) < 18 else None


def _set(
    rules: HouseRules, option: Option, index: int, rest: list[str], players: int
) -> tuple[HouseRules, str]:
    value, current = option.values[index], option.of(rules)
    if option.kind == "subset":
        kept = [item for item in current if item != value]
        return rules.changed({option.name: kept if rest else [*kept, value]}), option.name
    if option.kind == "pairs":
        pair = _pair(rest, players)
        kept = [stake for stake in current if stake[:2] != pair]
        return rules.changed({option.name: [*kept, (*pair, value)]}), option.name
    return rules.changed({option.name: value}), page_of(option)


def _pair(seats: list[str], players: int) -> tuple[int, int]:
    a, b = map(int, seats)
    if not 0 <= a < b < players:
        raise ValueError(seats)
    return a, b


def groups(rules: HouseRules) -> dict[str, list[Option]]:
    """The options in effect. In each group the game's own come first: they are what a table argues about."""
    idle = rules.idle_options()
    shared = type(rules).__mro__[1].__annotations__  # the options that its base class declares
    options = [option for option in rules.options().values() if option.name not in idle]
    options.sort(key=lambda option: (option.name != STAKE, option.name in shared))
    filed = {group: [option for option in options if option.group == group] for group in rules.groups}
    return {group: members for group, members in filed.items() if members}


def in_effect(rules: HouseRules) -> list[Option]:
    return [option for members in groups(rules).values() for option in members]


def page_of(option: Option) -> str:
    return FIRST_PAGE if option.name in (STAKE, CLOCK.name) else f"group:{option.group}"


def asked_on(rules: HouseRules, page: str | None) -> Option | None:
    """The option that a line typed on this page is for."""
    option = CLOCK if page == CLOCK.name else rules.options().get(page or "")
    return option if option and (option.number or option.notation) else None
