"""A season's terms as people type them, in any language."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any, Literal, TypeAlias, get_args

from bot.core.names import tidy
from bot.features.archive.model.disciplines import discipline
from bot.features.house_rules.model.game_names import read_game, read_preset
from bot.features.people.model.zones import DATE, has_year, read_date, read_zone
from bot.features.seasons.model.season import (
    MOST_LEAST_GAMES,
    MOST_LETTERS,
    MOST_PLACES,
    MOST_POINTS,
    Counted,
)
from engine.errors import RuleError
from engine.game import AnyGame
from locales import typed_words

Setting: TypeAlias = Literal["name", "dates", "mode", "game", "points", "least", "zone"]
Changes: TypeAlias = dict[str, Any]  # fields of `Terms`, and the club's `zone`


def spellings(meaning: str) -> list[str]:
    return typed_words(f"season-typed-{meaning}")


def _period() -> re.Pattern[str]:
    since, until = ("|".join(map(re.escape, spellings(meaning))) for meaning in ("from", "to"))
    day = DATE.pattern
    between = rf"\s*(?:[-–—]|\.\.|{since}|{until})?\s*"  # in Georgian each word follows its date
    return re.compile(rf"(?:\b(?:{since}) +)?{day}(?:{between}{day}(?:(?:{until})\b)?)?")


def read_terms(text: str, games: Mapping[str, AnyGame], today: date) -> tuple[str, Changes]:
    """`Winter 01.12-28.02 live points=4,2,1 least=5` as the name that it begins with, and the rest."""
    changes: Changes = {}
    for mode in get_args(Counted):
        text, count = re.subn(rf"(?<![^\s,])(?<!= )({'|'.join(spellings(mode))})(?![^\s,])", "", text)
        if count:
            changes["mode"] = "both" if "mode" in changes else mode
    if (period := _period().search(text)) and not text[: period.start()].rstrip().endswith("="):
        changes |= _read_dates(period[0], today)
        text = text[: period.start()] + text[period.end() :]
    name, *rest = re.split(r"(\w+) *= *", text)
    settings = {word: setting for setting in get_args(Setting) for word in spellings(setting)}
    for word, value in zip(rest[::2], rest[1::2], strict=True):
        if word.lower() not in settings:
            raise RuleError("season-no-such-setting", text=word[:20])
        changes |= read_setting(settings[word.lower()], value.strip(" ,;\n"), games, today)
    return _read_name(name.strip(" ,;\n")), changes


def read_setting(setting: Setting, text: str, games: Mapping[str, AnyGame], today: date) -> Changes:
    match setting:
        case "name":
            return {"name": _read_name(text)}
        case "dates":
            return _read_dates(text, today)
        case "mode":
            return {"mode": _read_mode(text)}
        case "game":
            return {"game": _read_discipline(text, games)}
        case "points":
            return {"points": _read_points(text)}
        case "least":
            if not re.fullmatch("[0-9]{1,4}", text):
                raise RuleError("season-least", most=MOST_LEAST_GAMES)
            return {"least_games": int(text)}
        case "zone":
            return {"zone": read_zone(text)}


def _read_name(text: str) -> str:
    return tidy(text, MOST_LETTERS + 1)


def _read_dates(text: str, today: date) -> Changes:
    """Without years, the period that ends soonest from today."""
    if len(found := list(DATE.finditer(text))) != 2:
        raise RuleError("season-dates")
    first, last = found
    leap_year = 2000
    start, end = (read_date(each, leap_year).timetuple()[1:3] for each in found)
    if has_year(first):
        year = read_date(first, leap_year).year + (end < start)
    else:
        year = today.year + (end < (today.month, today.day))
    last_day = read_date(last, year)
    return {"first_day": read_date(first, last_day.year - (end < start)), "last_day": last_day}


def _read_mode(text: str) -> str:
    for mode in get_args(Counted):
        if text.lower() in spellings(mode):
            return str(mode)
    raise RuleError("season-mode")


def _read_discipline(text: str, games: Mapping[str, AnyGame]) -> str | None:
    if text.lower() in spellings("all"):
        return None
    game, rest = read_game(text.replace("-", " "), games)
    if game is None:
        raise RuleError("season-game", allowed=", ".join(games))
    return discipline(game, game.presets[read_preset(game, rest)]) if rest else game.name


def _read_points(text: str) -> tuple[int, ...]:
    if text.lower() in spellings("even"):
        return ()
    if not re.fullmatch(r"[0-9]{1,4}(?:(?:[,;/ ]+|[-–])[0-9]{1,4})*", text):
        raise RuleError("season-points", places=MOST_PLACES, most=MOST_POINTS)
    return tuple(map(int, re.findall("[0-9]+", text)))
