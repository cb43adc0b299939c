"""The words after /tournament and its game, and the names of guests."""

import re

from bot.features.house_rules.model.seats import without_pair_stakes
from bot.features.house_rules.model.stored import DEFAULT_CLOCK
from bot.features.house_rules.model.typed import applied, read_options
from bot.features.house_rules.model.values import read_value
from bot.features.people.model.typed_names import read_name
from bot.features.tournaments.model.tournament import MOST_ROUNDS, Terms
from engine.errors import MalformedError, RuleError
from engine.options import Option
from locales.vocabulary import pattern

_FINAL = Option("final", False, "choice", (False, True))


def read_terms(before: Terms, text: str) -> Terms:
    """As the words change them."""
    word = pattern("rounds")  # in `stake 5 rounds 4` its number is the one after it
    rounds, text = _take(rf"{word} *[=:]? *([^\s,;]*)|(\d+) +{word}(?! *=|[ :]+\d)", text)
    no_final, text = _take(pattern("no-final"), text)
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
        has_final=(before.has_final and no_final is None) if final is None else _read_final(final),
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
    if not names or not all(
        _is_name(name, is_alone=len(names) == 1, is_listed="," in text) for name in names
    ):
        raise MalformedError("tournament-guest-names")
    return [list(map(read_name, team)) for team in teams]


def _is_name(name: str, *, is_alone: bool, is_listed: bool) -> bool:
    """Capitals tell a name from talk. In a script that has none, such as Georgian, only brevity does."""
    if not name[:1].isalpha():
        return False
    words = name.split()
    if name[0].title() == name[0].lower():
        return len(words) <= (1 if is_alone and not is_listed else 2)
    return name[0].isupper() and (not is_alone or (len(words) <= 2 and words[-1][0].isupper()))
