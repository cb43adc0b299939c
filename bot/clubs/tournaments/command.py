"""The words after /tournament and its game, and the names of guests."""

import re

from bot.clubs.tournaments.tournament import MOST_ROUNDS, Terms
from bot.house_rules.seats import without_pair_stakes
from bot.house_rules.stored import DEFAULT_CLOCK
from bot.house_rules.typed import applied, read_options
from bot.house_rules.values import read_value
from bot.keeper.lines import read_name
from bot.keeper.vocabulary import pattern
from engine.errors import MalformedError, RuleError
from engine.options import Option

_FINAL = Option("final", False, "choice", (False, True))


def read_terms(before: Terms, text: str) -> Terms:
    """As the words change them."""
    word = pattern("rounds")  # in `stake 5 rounds 4` its number is the one after it
    rounds, text = _take(rf"{word} *[=:]? *([^\s,;]*)|(\d+) +{word}(?! *=|[ :]+\d)", text)
    final, text = _take(rf"(?:({pattern('without')}) +)?{pattern('final')}(?: *= *([^\s,;]*))?", text)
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
        has_final=before.has_final if final is None else _read_final(final),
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


def _read_final(text: str) -> bool:
    if re.fullmatch(pattern("without"), text, re.IGNORECASE):
        return False
    return not text or bool(read_value(_FINAL, text))


def read_guests(text: str, team_size: int) -> list[list[str]]:
    """`Anna+Vera` is a pair, as is `Anna and Vera` among pairs. Talk and figures are no names."""
    items, joined = [item for item in re.split(r"[,;\n]", text) if item.strip()], rf"\s{pattern('and')}\s"
    if team_size > 1 and all(re.search(rf"\+|{joined}", item) for item in items):
        teams = [re.split(rf"\+|{joined}", item) for item in items]
    else:
        parts = [part for item in items for part in re.split(joined, item)]
        teams = [part.split("+") if team_size > 1 else [part] for part in parts]
    names = [name.strip() for team in teams for name in team]
    starts = names[0].split() if len(names) == 1 else names  # alone, two capitalised words are a full name
    is_list_or_talk = len(names) == 1 and len(starts) > 2
    if (
        not starts
        or is_list_or_talk
        or not all(each[:1].isalpha() and not each[0].islower() for each in starts)
    ):
        raise MalformedError("tournament-guest-names")
    return [list(map(read_name, team)) for team in teams]
