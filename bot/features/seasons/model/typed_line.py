"""What follows /season: an action, or a name and terms. It is read whole or refused."""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date
from functools import partial
from typing import Literal, NamedTuple, TypeAlias, cast, get_args

from bot.core.zones import find_zone
from bot.features.house_rules.model.game_names import read_game
from bot.features.people.model.typed_names import is_talk_word
from bot.features.seasons.model.season import MOST_LETTERS, Counted, Season
from bot.features.seasons.model.typed import Changes, Setting, read_name, read_setting, season_words
from engine.errors import RuleError
from engine.game import AnyGame
from locales.spelling import folded
from locales.typed.cursor import Cursor, scan
from locales.typed.dates import TypedDate, read_date
from locales.typed.lexicon import SURELY_ALIKE, nearest
from locales.typed.tokens import BREAKS, Phrase, Token, tokenize

TypedAction: TypeAlias = Literal["show", "csv", "list", "start", "settings", "close", "recount", "delete"]

MOST_CHARACTERS = 400

_BETWEEN_DATES = re.compile(r"-|\.\.")
_PUNCTUATION = BREAKS + ".:!?()-"
_MOST_NUMBERS = 2  # in a name such as `Winter 2026/27`


class TypedTerms(NamedTuple):
    name: str
    changes: Changes
    is_name_sure: bool = True  # otherwise it may hold words that were meant as something else


class _Term(NamedTuple):
    setting: Setting
    value: Phrase | None  # None if it is all that follows, up to the next term


def read_action(text: str, seasons: Sequence[Season]) -> tuple[TypedAction, Season | None] | None:
    """`table`, `Winter`, `close Winter` or `Winter csv`."""
    if len(text) > MOST_CHARACTERS:
        raise RuleError("season-long-line", most=MOST_CHARACTERS)
    actions = season_words(*get_args(TypedAction))
    named = {folded(season.terms.name): season for season in reversed(seasons)}
    if not (line := tokenize(text).rstrip(".!?")) or line.key in actions:
        return cast(TypedAction, actions.get(line.key, "show")), None
    if season := named.get(folded(text)):
        return "show", season
    for at in range(1, len(line)):
        first, last = line[:at].rstrip(BREAKS).key, line[at:].key
        for action, name in ((first, last), (last, first)):
            if actions.get(action) not in (None, "start") and name in named:
                return cast(TypedAction, actions[action]), named[name]
    return None


def read_season_terms(text: str, games: Mapping[str, AnyGame], today: date) -> TypedTerms:
    """`Winter 01.12-28.02 live points 4,2,1 least=5` as the name that it begins with, and the rest."""
    readings, (name, *following) = scan(_without_start(tokenize(text), games), partial(_read_term, games))
    name, is_first = name.strip(BREAKS).rstrip(":-("), True
    changes: Changes = {}
    for ((setting, value), said), after in zip(readings, following, strict=True):
        if value is None:
            value, after = _value_and_rest(setting, after.strip(BREAKS))
        _add(changes, read_setting(setting, value.text, games, today), said)
        if not (left := after.strip(_PUNCTUATION)):
            continue
        if read_game(left.text, games)[0]:
            _add(changes, read_setting("game", left.text, games, today), left)
        elif name:
            raise RuleError("season-stray", text=left.text[:MOST_LETTERS])
        else:
            name, is_first = left, False
    if len(tidied := read_name(name.text)) > MOST_LETTERS:
        raise RuleError("season-name", most=MOST_LETTERS)
    return TypedTerms(tidied, changes, is_name_sure=is_first and not any(_doubts(name)))


def _without_start(line: Phrase, games: Mapping[str, AnyGame]) -> Phrase:
    """`new Winter` is Winter, but `New Year` and `new year` are names."""
    cursor = Cursor(line)
    is_said = season_words("start").read_lower_case(cursor) and cursor.at_word_end
    rest = cursor.ahead.lstrip(BREAKS)
    return rest if is_said and (rest.text[:1].isupper() or _read_term(games, Cursor(rest))) else line


def _value_and_rest(setting: Setting, typed: Phrase) -> tuple[Phrase, Phrase]:
    """Figures end at the first word after them, so that a refusal can name it."""
    if setting not in ("points", "least") or not typed or typed[0].kind != "number":
        return typed, Phrase()
    cursor = Cursor(typed)
    figures = cursor.take_while(lambda token: token.kind != "word")
    if setting == "least":
        season_words("of-games").read(cursor)
    return figures.rstrip(BREAKS), cursor.ahead


def _add(changes: Changes, more: Changes, said: Phrase) -> None:
    for field, value in more.items():
        if changes.setdefault(field, value) != value:
            if field != "mode":
                raise RuleError("season-twice", text=said.rstrip("=:").text[:MOST_LETTERS])
            changes[field] = "both"


def _doubts(name: Phrase) -> Iterator[object]:
    """The signs that the first words are not just a name."""
    words = name.words()
    yield name.has(BREAKS + "?=")
    yield sum(token.kind == "number" for token in name) > _MOST_NUMBERS
    for last in words[-1:]:
        yield find_zone(last.text)
        yield nearest(last.text, season_words(*get_args(TypedAction), *get_args(Counted)), SURELY_ALIKE)
    firsts = [first for word in words for first in [token for token in word if token.kind == "word"][:1]]
    own = [first for first in firsts if first.key not in season_words("in-names", "titles")]
    # One word may be its own: alone, or beside a title, as in `Friday Cup`.
    yield len(own) > (len(firsts) == 1 or any(first.key in season_words("titles") for first in firsts))
    for word in own:
        yield not word.text[0].isupper() or is_talk_word(word.key)
        yield word.key in season_words(*get_args(TypedAction), *get_args(Setting))


def _read_term(games: Mapping[str, AnyGame], cursor: Cursor) -> _Term | None:
    if heading := cursor.attempt(partial(_read_heading, games)):
        setting = heading.meaning
        read = {"mode": _read_mode, "dates": _read_period}.get(setting)
        value = read and cursor.attempt(read)
        return _Term(setting, value.said if value else None)
    if period := cursor.attempt(_read_period):
        return _Term("dates", period.said)
    may_be_mode = cursor.at_word_start and not _may_be_a_name(cursor)
    mode = may_be_mode and cursor.attempt(_read_mode)
    return _Term("mode", mode.said) if mode else None


def _may_be_a_name(cursor: Cursor) -> bool:
    """A capital makes a word part of a name, as in `Live Cup`. A phone also puts one on each new line."""
    return cursor.peek().text[:1].isupper() and not cursor.peek(-1).is_mark("\n")


def _read_heading(games: Mapping[str, AnyGame], cursor: Cursor) -> Setting | None:
    """`points=`, `points:`, or just `points` before its value."""
    settings, may_be_a_name = season_words(*get_args(Setting)), _may_be_a_name(cursor)
    if not (known := cursor.attempt(settings.read)):
        if unknown := cursor.attempt(_read_any_heading):
            raise RuleError("season-no-such-setting", text=unknown.meaning[:20])
        return None
    setting = cast(Setting, known.meaning)
    if cursor.take_mark("=:"):
        return setting
    # These two are common words besides: `Winter games`, `Friday game night`.
    if setting == "mode":
        return setting if _read_mode(Cursor(cursor.ahead)) else None
    if setting == "game":
        is_named = read_game(cursor.ahead.text, games)[0] or season_words("all").openings(cursor)
        return setting if is_named and not may_be_a_name else None
    has_number = setting in ("points", "least") and cursor.peek().kind == "number"
    return setting if has_number or (cursor.at_blank and not may_be_a_name) else None


def _read_any_heading(cursor: Cursor) -> str | None:
    word = cursor.take() + cursor.take_while(lambda token: _is_of_a_word(token) and not token.gap)
    return word.text if _is_of_a_word(word[0]) and cursor.take_mark("=") else None


def _is_of_a_word(token: Token) -> bool:
    return token.kind != "mark" or token.is_mark("_")


def _read_mode(cursor: Cursor) -> object:
    mode = season_words(*get_args(Counted)).read(cursor)
    return mode if cursor.at_word_end or cursor.peek().is_mark(".!") else None


def _read_period(cursor: Cursor) -> object:
    """`01.12-28.02` or `from 01.12 to 28.02`. A lone date is taken too, so that it is refused."""
    if cursor.peek(-1).is_mark("+-") and not cursor.at_blank:  # `UTC+5.30`
        return None
    if season_words("from").read_lower_case(cursor) and not cursor.at_blank:
        return None
    if first := read_date(cursor):
        cursor.attempt(_read_last_day)
    return first


def _read_last_day(cursor: Cursor) -> TypedDate | None:
    """In Georgian, `from` and `to` are endings: «01.12-დან 28.02-მდე»."""
    cursor.take_mark("\n")
    if not season_words("from", "to").read_lower_case(cursor):
        cursor.take_match(_BETWEEN_DATES)
    cursor.take_mark("\n")
    day = read_date(cursor)
    if not cursor.at_blank:
        season_words("to").read_lower_case(cursor)
    return day
