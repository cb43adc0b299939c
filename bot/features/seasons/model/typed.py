"""A season's terms as people type them, in any language."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any, Literal, TypeAlias, cast, get_args

from bot.core.names import tidy
from bot.features.archive.model.disciplines import discipline
from bot.features.house_rules.model.game_names import read_game, read_preset
from bot.features.people.model.zones import read_zone
from bot.features.seasons.model.season import (
    MOST_LEAST_GAMES,
    MOST_LETTERS,
    MOST_PLACES,
    MOST_POINTS,
    Counted,
)
from engine.errors import RuleError
from engine.game import AnyGame
from locales.typed.cursor import Cursor, pick, scan, sift
from locales.typed.dates import TypedDate, read_date
from locales.typed.lexicon import Lexicon, keywords
from locales.typed.tokens import BREAKS, Phrase, Token, tokenize

Setting: TypeAlias = Literal["name", "dates", "mode", "game", "points", "least", "zone"]
Changes: TypeAlias = dict[str, Any]  # fields of `SeasonTerms`, and the club's `zone`

_LEAP_YEAR = 2000  # has every day that a date without a year can name
_MOST_DIGITS = 4
_BETWEEN_DATES = re.compile(r"-|\.\.")


def read_season_terms(text: str, games: Mapping[str, AnyGame], today: date) -> tuple[str, Changes]:
    """`Winter 01.12-28.02 live points=4,2,1 least=5` as the name that it begins with, and the rest."""
    changes: Changes = {}
    modes, line = sift(tokenize(text), _read_bare_mode)
    if modes:
        changes["mode"] = modes[0] if len(set(modes)) == 1 else "both"
    period, rest = pick(line, _read_period)
    if period and not _is_a_value(period, line):
        changes, line = changes | _read_dates(period, today), rest
    headings, (name, *values) = scan(line, _read_heading)
    for (word, _), value in zip(headings, values, strict=True):
        if (setting := _words(*get_args(Setting)).get(word)) is None:
            raise RuleError("season-no-such-setting", text=word[:20])
        changes |= read_setting(cast(Setting, setting), value.strip(BREAKS).text, games, today)
    return _read_name(name.strip(BREAKS).text), changes


def read_setting(setting: Setting, text: str, games: Mapping[str, AnyGame], today: date) -> Changes:
    match setting:
        case "name":
            return {"name": _read_name(text)}
        case "dates":
            return _read_dates(tokenize(text), today)
        case "mode":
            if (mode := _words(*get_args(Counted)).get(text)) is None:
                raise RuleError("season-mode")
            return {"mode": mode}
        case "game":
            return {"game": None if text in _words("all") else _read_discipline(text, games)}
        case "points":
            return {"points": () if text in _words("even") else _read_points(tokenize(text))}
        case "least":
            if not _is_small_number(key := tokenize(text).key):
                raise RuleError("season-least", most=MOST_LEAST_GAMES)
            return {"least_games": int(key)}
        case "zone":
            return {"zone": read_zone(text)}


def _words(*meanings: str) -> Lexicon[str]:
    return keywords(*meanings, of="season")


def _read_bare_mode(cursor: Cursor) -> str | None:
    """`live` as a word of its own, with no `mode=` before it."""
    if not cursor.at_word_start or cursor.peek(-1).is_mark("="):
        return None
    mode = _words(*get_args(Counted)).read_lower_case(cursor)
    return mode if cursor.at_word_end else None


def _read_period(cursor: Cursor) -> Phrase | None:
    """`01.12-28.02` or `from 01.12 to 28.02`. A lone date is taken too, so that it is refused."""
    line = cursor.ahead
    if _words("from").read_lower_case(cursor) and not cursor.at_blank:
        return None
    if read_date(cursor) is None:
        return None
    cursor.attempt(_read_last_day)
    return line[: len(line) - len(cursor.ahead)]


def _read_last_day(cursor: Cursor) -> TypedDate | None:
    """In Georgian, `from` and `to` are endings: «01.12-დან 28.02-მდე»."""
    cursor.take_mark("\n")
    if not _words("from", "to").read_lower_case(cursor):
        cursor.take_match(_BETWEEN_DATES)
    cursor.take_mark("\n")
    day = read_date(cursor)
    if not cursor.at_blank:
        _words("to").read_lower_case(cursor)
    return day


def _is_a_value(period: Phrase, line: Phrase) -> bool:
    """Whether it follows an `=`, and so belongs to that setting."""
    return line[: line.index(period[0])].rstrip("\n")[-1:].has("=")


def _read_heading(cursor: Cursor) -> str | None:
    """The word before an `=`."""
    word = cursor.take() + cursor.take_while(lambda token: _is_of_a_word(token) and not token.gap)
    return word.text if _is_of_a_word(word[0]) and cursor.take_mark("=") else None


def _is_of_a_word(token: Token) -> bool:
    return token.kind != "mark" or token.is_mark("_")


def _read_name(text: str) -> str:
    return tidy(text, MOST_LETTERS + 1)


def _read_dates(typed: Phrase, today: date) -> Changes:
    """Without years, the period that ends soonest from today."""
    dates, rest = sift(typed, read_date)
    if len(dates) != 2:
        raise RuleError("season-dates")
    first, last = dates
    start, end = (each.dated(_LEAP_YEAR).timetuple()[1:3] for each in dates)
    if any(stray.kind != "mark" for stray in sift(rest, _words("from", "to").read)[1]):
        raise RuleError("season-dates")
    year = first.year + (end < start) if first.year else today.year + (end < (today.month, today.day))
    last_day = last.dated(year)
    return {"first_day": first.dated(last_day.year - (end < start)), "last_day": last_day}


def _read_discipline(text: str, games: Mapping[str, AnyGame]) -> str:
    game, rest = read_game(text.replace("-", " "), games)
    if game is None:
        raise RuleError("season-game", allowed=", ".join(games))
    return discipline(game, game.presets[read_preset(game, rest)]) if rest else game.name


def _read_points(typed: Phrase) -> tuple[int, ...]:
    """`4,2,1`, `4 2 1` or `4-2-1`. A dash that does not join two numbers would be a minus."""
    keys = [number.key for word in typed.words(",;/") for number in word.split("-")]
    if not (keys and all(map(_is_small_number, keys)) and typed[0].kind == typed[-1].kind == "number"):
        raise RuleError("season-points", places=MOST_PLACES, most=MOST_POINTS)
    return tuple(map(int, keys))


def _is_small_number(key: str) -> bool:
    return key.isdecimal() and len(key) <= _MOST_DIGITS
