"""The words after /tournament and its game, and the names of guests."""

import re

from bot.clubs.tournaments.tournament import MOST_ROUNDS, Terms
from bot.house_rules.seats import without_pair_stakes
from bot.house_rules.stored import DEFAULT_CLOCK
from bot.house_rules.typed import applied, read_options
from bot.house_rules.values import read_value
from bot.keeper.lines import read_name, read_names
from bot.keeper.vocabulary import pattern
from engine.errors import MalformedError, RuleError
from engine.options import Option

_FINAL = Option("final", False, "choice", (False, True))


def read_terms(before: Terms, text: str) -> Terms:
    """As the words change them."""
    rounds, text = _take(rf"{pattern('rounds')} *[=:]? *([^\s,;]*)|(\d+) +{pattern('rounds')}", text)
    no_final, text = _take(rf"{pattern('without')} +{pattern('final')}", text)
    final, text = _take(rf"{pattern('final')}(?: *= *([^\s,;]*))?", text)
    has_final = (
        before.has_final and no_final is None if final is None else not final or read_value(_FINAL, final)
    )
    live, text = _take(pattern("live"), text)
    typed = read_options(before.game, text)
    is_live = live is not None or before.is_live
    if typed.clock == 0 and not is_live:
        raise RuleError("tournament-needs-clock")
    return Terms(
        game=before.game,
        rules=without_pair_stakes(applied(before.game, before.rules, typed)),
        clock=typed.clock or before.clock or DEFAULT_CLOCK,
        rounds=before.rounds if rounds is None else _read_rounds(rounds),
        has_final=has_final,
        is_live=is_live,
    )


def _take(setting: str, text: str) -> tuple[str | None, str]:
    """What its groups hold, if the text has it, and the rest of the text."""
    if (found := re.search(rf"(?<![^\s,;])(?:{setting})", text, re.IGNORECASE)) is None:
        return None, text
    return "".join(filter(None, found.groups())), f"{text[: found.start()]} {text[found.end() :]}"


def _read_rounds(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= MOST_ROUNDS):
        raise MalformedError("tournament-rounds", text=text[:20], most=MOST_ROUNDS)
    return int(text)


def read_guests(text: str, team_size: int) -> list[list[str]]:
    """`Anna+Vera` is a pair. A word in lower case is more likely talk than a name."""
    if team_size > 1 and "+" in text:
        closed_up = re.sub(r" *\+ *", "+", text.strip())
        items = re.split(r"[,;\n]" if re.search(r"[,;\n]", closed_up) else r"\s", closed_up)
        teams = [[read_name(name) for name in item.split("+")] for item in items if item.strip()]
    else:
        teams = [[name] for name in read_names(text)]
    if not teams or any(name[0].islower() for names in teams for name in names):
        raise MalformedError("tournament-guest-names")
    return teams
