"""Reading a past game from one line: `joker 12.03.2011 Anna 412, Boris 230 (a note)`."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta

from bot.core.names import tidy
from bot.features.house_rules.model.game_names import read_game
from bot.features.imports.model.reading import typed_lines
from bot.features.imports.model.reading.cells import Cells
from bot.features.imports.model.reading.dates import Calendar, DateOrderError, WrittenDate, read_date
from bot.features.people.model.typed_names import read_name
from bot.features.sheets.model.typed.doubts import doubtful_name
from bot.features.sheets.model.typed.score_command import Circle, read_setup
from engine.errors import RuleError
from engine.game import AnyGame, default_rules
from engine.options import HouseRules
from locales.spelling import folded
from locales.typed.lexicon import keywords

MOST_NOTE = 200
_MOST_WORDS_OF_A_DATE = 4
_WORD = re.compile(r"[^\s,;]+")
_DAY_AND_MONTH = re.compile(r"(\d\d?)\.(0[1-9]|1[0-2])")


@dataclass(frozen=True)
class TypedGame:
    game: AnyGame
    rules: HouseRules
    day: date
    totals: tuple[tuple[str, int], ...]
    note: str


def split_at_date(text: str) -> tuple[str, str, str] | None:
    """What stands before the date, the date, and what follows. None unless figures follow a date."""
    words = list(_WORD.finditer(text))
    spans = [
        (first.start(), last.end())
        for at, first in enumerate(words)
        for last in reversed(words[at : at + _MOST_WORDS_OF_A_DATE])
    ]
    # One with a year first, since `1.05` may be a stake.
    dated = [(written, a, b) for a, b in spans if (written := _written(text[a:b])) is not None]
    for _, start, end in sorted(
        dated, key=lambda each: isinstance(each[0], WrittenDate) and not each[0].year
    ):
        if re.search(r"[^\W\d][^,;\d]*\d", text[end:]):
            return text[:start], text[start:end], text[end:]
    return None


def read_typed_game(
    parts: tuple[str, str, str], games: Mapping[str, AnyGame], today: date, circle: Circle
) -> TypedGame:
    """The rules are the game's own, with only what is typed: a chat's stake of today is not that day's."""
    before, when, after = parts
    game, said_of_rules = read_game(before.strip(), games)
    if game is None:
        raise RuleError("logbook-line")
    setup, day = read_setup(game, default_rules(game), said_of_rules, circle), read_day(when, today)
    lines = typed_lines.parse("", {1: f"{day} {' '.join(after.replace(chr(10), ', ').split())}"}, Cells())
    if setup.names or not (lines and lines[0].seats):
        raise RuleError("logbook-line")
    totals = tuple((read_name(name.text), total.total(name.text)) for name, total in lines[0].seats)
    names, seats = [name for name, _ in totals], game.seats(setup.rules)
    if doubt := doubtful_name(game, names, circle.players):
        raise RuleError("logbook-doubtful-name", name=doubt)
    if len(names) not in seats:
        raise RuleError("player-count", least=seats[0], most=seats[-1], count=len(names))
    return TypedGame(game, setup.rules, day, totals, read_note(lines[0].note))


def read_day(text: str, today: date) -> date:
    """Without a year, it is the latest such day."""
    written = _written(text)
    if written is None:
        raise RuleError("import-not-a-date", text=tidy(text))
    if isinstance(written, timedelta):
        return today - written
    calendar = Calendar(today - timedelta(days=1), None, [written])  # a calendar allows tomorrow
    try:
        with suppress(RuleError):
            return calendar.day(written, text, today.year)
        return calendar.day(written, text, today.year - 1)
    except DateOrderError:
        raise RuleError("logbook-date-order", text=text) from None


def read_note(text: str) -> str:
    """A dash is no note."""
    if len(note := tidy(text, MOST_NOTE + 1)) > MOST_NOTE:
        raise RuleError("keeper-long-note", most=MOST_NOTE)
    return "" if folded(note) == "-" else note


def _written(text: str) -> WrittenDate | timedelta | None:
    """A date, or how long ago it was."""
    key = folded(text).strip().rstrip(":")
    if word := keywords("today", "yesterday", of="evening").get(key):
        return timedelta(days=word == "yesterday")
    if found := _DAY_AND_MONTH.fullmatch(key):
        return WrittenDate(int(found[1]), int(found[2]), None)
    return read_date(key)
