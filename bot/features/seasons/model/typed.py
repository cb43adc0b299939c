"""Each of a season's terms as people type it, in any language."""

from collections.abc import Mapping
from datetime import date
from typing import Any, Literal, TypeAlias, get_args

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
from locales.typed.cursor import sift
from locales.typed.dates import read_date
from locales.typed.lexicon import Lexicon, keywords
from locales.typed.tokens import Phrase, tokenize

Setting: TypeAlias = Literal["name", "dates", "mode", "game", "points", "least", "zone"]
Changes: TypeAlias = dict[str, Any]  # fields of `SeasonTerms`, and the club's `zone`

_LEAP_YEAR = 2000  # has every day that a date without a year can name
_MOST_DIGITS = 4


def read_setting(setting: Setting, text: str, games: Mapping[str, AnyGame], today: date) -> Changes:
    match setting:
        case "name":
            return {"name": read_name(text)}
        case "dates":
            return _read_dates(tokenize(text), today)
        case "mode":
            if (mode := season_words(*get_args(Counted)).get(text)) is None:
                raise RuleError("season-mode")
            return {"mode": mode}
        case "game":
            return {"game": None if text in season_words("all") else _read_discipline(text, games)}
        case "points":
            return {
                "points": () if text in season_words("even") else _read_points(tokenize(text).rstrip("."))
            }
        case "least":
            return {"least_games": _read_least(tokenize(text).rstrip("."))}
        case "zone":
            return {"zone": read_zone(text)}


def season_words(*meanings: str) -> Lexicon[str]:
    return keywords(*meanings, of="season")


def read_name(text: str) -> str:
    return tidy(text, MOST_LETTERS + 1)


def _read_dates(typed: Phrase, today: date) -> Changes:
    """Without years, the period that ends soonest from today."""
    dates, rest = sift(typed, read_date)
    if len(dates) != 2:
        raise RuleError("season-dates")
    first, last = dates
    start, end = (each.dated(_LEAP_YEAR).timetuple()[1:3] for each in dates)
    if any(stray.kind != "mark" for stray in sift(rest, season_words("from", "to").read)[1]):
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


def _read_least(typed: Phrase) -> int:
    """`5`, or `5 games`."""
    _, number = sift(typed, season_words("of-games").read)
    if not _is_small_number(key := number.lstrip(":").key):
        raise RuleError("season-least", most=MOST_LEAST_GAMES)
    return int(key)


def _is_small_number(key: str) -> bool:
    return key.isdecimal() and len(key) <= _MOST_DIGITS
