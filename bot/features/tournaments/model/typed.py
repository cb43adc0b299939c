"""The words after /tournament and its game, and the names of guests."""

from functools import partial

from bot.features.house_rules.model.seats import without_pair_stakes
from bot.features.house_rules.model.stored import DEFAULT_CLOCK
from bot.features.house_rules.model.typed import applied, read_options
from bot.features.house_rules.model.values import read_value
from bot.features.people.model.typed_names import read_name, split_at_and
from bot.features.tournaments.model.tournament import MOST_ROUNDS, TournamentTerms
from engine.errors import MalformedError, RuleError
from engine.options import Option
from locales.typed.cursor import Cursor, pick
from locales.typed.lexicon import keywords
from locales.typed.tokens import BREAKS, Phrase, tokenize

_FINAL = Option("final", False, "choice", (False, True))


def read_tournament_terms(before: TournamentTerms, text: str) -> TournamentTerms:
    """As the words change them. Whatever is not a tournament's own term must be a house rule."""
    rounds, line = pick(tokenize(text), _read_rounds)
    no_final, line = pick(line, partial(_read_keyword, "no-final"))
    final, line = pick(line, _read_final)
    live, line = pick(line, partial(_read_keyword, "live"))
    typed = read_options(before.game, line.text)
    is_live = live is not None or before.is_live
    if typed.clock == 0 and not is_live:
        raise RuleError("tournament-needs-clock")
    return TournamentTerms(
        game=before.game,
        rules=without_pair_stakes(applied(before.game, before.rules, typed)),
        clock=typed.clock or before.clock or DEFAULT_CLOCK,
        rounds=before.rounds if rounds is None else _count_of_rounds(rounds),
        has_final=(before.has_final and no_final is None) if final is None else _has_final(final),
        is_live=is_live,
    )


def _read_keyword(meaning: str, cursor: Cursor) -> str | None:
    return keywords(meaning).read(cursor) if cursor.at_word_start else None


def _read_rounds(cursor: Cursor) -> Phrase | None:
    """The number in `rounds 4`, `rounds=4` or `4 rounds`."""
    if _read_keyword("rounds", cursor):
        cursor.take_mark("=:")
        return cursor.take_word()
    if not (cursor.at_word_start and cursor.peek().kind == "number"):
        return None
    count = cursor.take()
    if not _read_keyword("rounds", cursor):
        return None
    # In `stake 5 rounds 4` the number of rounds is the one after the word.
    has_own_number = cursor.peek().is_mark("=") or cursor.ahead.lstrip(":")[:1].key.isdecimal()
    return None if has_own_number else count


def _count_of_rounds(typed: Phrase) -> int:
    if not (typed.key.isdecimal() and 1 <= int(typed.key) <= MOST_ROUNDS):
        raise MalformedError("tournament-rounds", text=typed.text[:20], most=MOST_ROUNDS)
    return int(typed.key)


def _read_final(cursor: Cursor) -> str | None:
    """What is said of the final: `without` before it, a value after `=`, or nothing."""
    without = cursor.attempt(partial(_read_keyword, "without"))
    if not _read_keyword("final", cursor):
        return None
    value = cursor.take_word().text if cursor.take_mark("=") else ""
    return (without.said.text if without else "") + value


def _has_final(said: str) -> bool:
    return not said or (said not in keywords("without") and bool(read_value(_FINAL, said)))


def read_guests(text: str, team_size: int) -> list[list[str]]:
    """`Anna+Vera` is a pair, as is `Anna and Vera` among pairs. Talk and figures are no names."""
    line = tokenize(text)
    items = [
        [part.split("+") if team_size > 1 else [part] for part in split_at_and(item)]
        for item in line.split(BREAKS)
        if item
    ]
    teams = [[name for part in item for name in part] for item in items]
    if team_size == 1 or any(len(team) == 1 for team in teams):
        teams = [part for item in items for part in item]  # `and` only lists them
    names = [name.text for team in teams for name in team]
    if not (
        names and all(_is_name(name, is_alone=len(names) == 1, is_listed=line.has(",")) for name in names)
    ):
        raise MalformedError("tournament-guest-names")
    return [[read_name(name.text) for name in team] for team in teams]


def _is_name(name: str, *, is_alone: bool, is_listed: bool) -> bool:
    """Capitals tell a name from talk. In a script that has none, such as Georgian, only brevity does."""
    words = name.split()
    if not name[:1].isalpha() or (words[-1].islower() and words[-1] in keywords("and")):
        return False
    if name[0].title() == name[0].lower():
        return len(words) <= (1 if is_alone and not is_listed else 2)
    return name[0].isupper() and (not is_alone or (len(words) <= 2 and words[-1][0].isupper()))
