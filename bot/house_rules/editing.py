"""House rules changed by buttons, a page of options at a time.

A page is a number, an option's name, or for stakes between pairs the name and two seats. A button's code
is a page, `preset:NAME`, `usual`, or `set:OPTION:VALUE` with the value's index.
"""

from contextlib import suppress

from bot.house_rules.presets import with_preset
from bot.support.errors import StaleButtonError
from bot.support.rows import in_rows
from engine.game import AnyGame, default_rules
from engine.options import HouseRules, Option

FIRST_PAGE = "0"
_OPTIONS_A_PAGE = 5


def pressed(game: AnyGame, rules: HouseRules, code: str, players: int) -> tuple[HouseRules, str]:
    """The rules after one of the editor's buttons, and the page to show."""
    with suppress(LookupError, ValueError):
        match code.split(":"):
            case ["preset", name]:
                return with_preset(game, rules, name), FIRST_PAGE
            case ["usual"]:
                return default_rules(game), FIRST_PAGE
            case ["set", name, index, *rest]:
                return _set(rules, rules.options()[name], int(index), rest, players)
            case [name, *pair] if name in rules.options() and (not pair or _pair(pair, players)):
                return rules, code
            case [number] if 0 <= int(number) < 100:
                return rules, str(int(number))
    raise StaleButtonError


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
    return changed, page_of(changed, option)


def _pair(seats: list[str], players: int) -> tuple[int, int]:
    a, b = map(int, seats)
    if not 0 <= a < b < players:
        raise ValueError(seats)
    return a, b


def in_effect(rules: HouseRules) -> list[Option]:
    """The game's own options first: they are the ones that a table argues about."""
    idle, shared = rules.idle_options(), type(rules).__mro__[1].__annotations__
    options = [option for option in rules.options().values() if option.name not in idle]
    return sorted(options, key=lambda option: option.name in shared)


def pages(rules: HouseRules) -> list[list[Option]]:
    return in_rows(in_effect(rules), _OPTIONS_A_PAGE)


def page_of(rules: HouseRules, option: Option) -> str:
    return next((str(number) for number, page in enumerate(pages(rules)) if option in page), FIRST_PAGE)
