"""The words after /tournament and its game, and the names of guests."""

import re
from collections.abc import Sequence
from functools import partial
from typing import TypeVar

from bot.core.names import tidy
from bot.features.house_rules.model.seats import pair_stakes, without_pair_stakes
from bot.features.house_rules.model.stored import DEFAULT_CLOCK
from bot.features.house_rules.model.typed import applied, read_options
from bot.features.house_rules.model.values import read_value
from bot.features.people.model.roster import Roster
from bot.features.people.model.typed_names import (
    could_be_figures,
    is_first_name,
    is_georgian_surname,
    is_talk_word,
    read_name,
    split_at_and,
)
from bot.features.tournaments.model.tournament import MOST_ROUNDS, TournamentTerms
from engine.errors import MalformedError, RuleError
from engine.options import Option
from locales.typed.cursor import Cursor, Reader, scan
from locales.typed.lexicon import keywords
from locales.typed.tokens import BREAKS, Phrase, tokenize

_MeaningT = TypeVar("_MeaningT")

_FINAL = Option("final", False, "choice", (False, True))


def read_tournament_terms(before: TournamentTerms, text: str) -> TournamentTerms:
    """As the words change them. Whatever is not a tournament's own term must be a house rule."""
    rounds, text = _take_term(text, _read_rounds)
    has_final, text = _take_term(text, _read_final)
    live, text = _take_term(text, partial(_read_keyword, "live"))
    typed = read_options(before.game, text)
    rules = applied(before.game, before.rules, typed)
    if pair_stakes(rules).keys() & typed.options.keys():
        raise RuleError("tournament-pair-stakes")
    is_live = live is not None or before.is_live
    if typed.clock == 0 and not is_live:
        raise RuleError("tournament-needs-clock")
    return TournamentTerms(
        game=before.game,
        rules=without_pair_stakes(rules),
        clock=typed.clock or before.clock or DEFAULT_CLOCK,
        rounds=before.rounds if rounds is None else _count_of_rounds(rounds),
        has_final=before.has_final if has_final is None else has_final,
        is_live=is_live,
    )


def _take_term(text: str, read: Reader[_MeaningT]) -> tuple[_MeaningT | None, str]:
    """A comma is left in its place, so that the words on its two sides are not read as one rule."""
    readings, around = scan(tokenize(text), read)
    if len(readings) > 1:
        first, second = (each.said.text[:40] for each in readings[:2])
        raise MalformedError("tournament-said-twice", first=first, second=second)
    rest = ", ".join(filter(None, (part.strip(BREAKS).text for part in around)))
    return (readings[0].meaning, rest) if readings else (None, text)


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


def _read_final(cursor: Cursor) -> bool | None:
    """`final`, `no final` or `final=off`."""
    if _read_keyword("no-final", cursor):
        return False
    without = cursor.attempt(partial(_read_keyword, "without"))
    if not _read_keyword("final", cursor):
        return None
    if without or not cursor.take_mark("="):
        return not without
    return bool(read_value(_FINAL, cursor.take_word().text))


def read_guests(text: str, team_size: int) -> list[list[str]]:
    """`Anna+Vera` is a pair, as is `Anna and Vera` among pairs. Talk and figures are no names."""
    if any(piece.strip() and not tidy(piece) for piece in re.split("[,;+\n]", text)):
        raise MalformedError("keeper-no-name")
    items = [
        [part.split("+") if team_size > 1 else [part] for part in split_at_and(item)]
        for item in map(tokenize, re.split(f"[{BREAKS}]", text))  # a full field is longer than a line may be
        if item
    ]
    teams = [[name for part in item for name in part] for item in items]
    if team_size == 1 or any(len(team) == 1 for team in teams):
        teams = [part for item in items for part in item]  # `and` only lists them
    names = [name.text for team in teams for name in team]
    if not names or any(_is_talk(name, is_alone=len(names) == 1, is_listed="," in text) for name in names):
        raise MalformedError("tournament-guest-names")
    return [[read_name(name.text) for name in team] for team in teams]


def _is_talk(typed: str, *, is_alone: bool, is_listed: bool) -> bool:
    """Capitals tell a name from talk. In a script that has none, such as Georgian, only brevity does."""
    if not (name := tidy(typed, len(typed))):
        return True
    words = name.split()
    if not name[0].isalpha() or (words[-1].islower() and words[-1] in keywords("and")):
        return True
    if tokenize(name).has("!?") or any(map(is_talk_word, words)):
        return True
    if not _has_capitals(name):
        return len(words) > (1 if is_alone and not is_listed else 2)
    return not name[0].isupper() or (is_alone and (len(words) > 2 or not words[-1][0].isupper()))


def could_be_talk(text: str, teams: Sequence[Sequence[str]], known: Roster) -> bool:
    """Of a reply that reads as these guests. The organiser is then asked before they are entered."""

    def is_familiar(name: str) -> bool:
        return bool(known.find(name)) or is_first_name(name.split()[0])

    names = [name for team in teams for name in team]
    strange = [name for name in names if not is_familiar(name)]
    # Talk has a capital only where a line begins, and in the names of those whom it addresses.
    openings = tuple(tidy(line, len(line)) for line in text.splitlines())
    has_only_such_capitals = all(any(line.startswith(name) for line in openings) for name in strange)
    return (
        (bool(strange) and has_only_such_capitals)
        or not all(map(_has_capitals, strange))
        or any(_has_odd_part(name) for name in names if not known.find(name))
    )


def _has_capitals(name: str) -> bool:
    return name[0].title() != name[0].lower()


def _has_odd_part(name: str) -> bool:
    """A figure, a sign, or a word that may only follow the name, as in `Boris later`."""
    _, *others = name.split()
    has_signs = any(token.kind != "word" and not token.is_mark("-'.") for token in tokenize(name))
    are_surnames = all(word[0].isupper() or is_georgian_surname(word) for word in others)
    return has_signs or could_be_figures(name) or not are_surnames
