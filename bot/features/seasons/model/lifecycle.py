"""A season's way from being set up to being closed."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from typing import TypeAlias

from bot.core.names import tidy
from bot.core.outcome import Outcome, happened
from bot.features.people.model.zones import local, moment_of
from bot.features.seasons.model.season import MOST_LETTERS, Season, SeasonTerms
from bot.features.seasons.model.typed import Changes
from engine.errors import RuleError

MOST_SEASONS = 200
USUAL_DAYS = 91


@dataclass(frozen=True)
class TermsSet:
    zone: str | None  # the club's new time zone, if one was given with them


@dataclass(frozen=True)
class Declared:
    """The standings were fixed as the games now stand."""

    is_again: bool = False


@dataclass(frozen=True)
class RanOut:
    """It closed by itself, so nobody has been shown the result yet."""


SeasonEvent: TypeAlias = TermsSet | Declared | RanOut
SeasonOutcome: TypeAlias = Outcome[Season, SeasonEvent]


@dataclass(frozen=True)
class ClubCalendar:
    """What a season's dates depend on."""

    now: float
    zone: str
    seasons: Sequence[Season]  # the open one, then the latest

    @property
    def today(self) -> date:
        return local(self.now, self.zone).date()


def start(season_id: int, chat: int, name: str, changes: Changes, calendar: ClubCalendar) -> SeasonOutcome:
    """On the last season's terms, apart from its name and dates. One whose dates are over closes at once."""
    last = calendar.seasons[0] if calendar.seasons else None
    if last and last.is_open:
        raise RuleError("season-under-way", name=last.terms.name)
    if len(calendar.seasons) >= MOST_SEASONS:
        raise RuleError("season-many", most=MOST_SEASONS)
    usual = SeasonTerms(name=name, first_day=calendar.today, last_day=calendar.today)
    terms = replace(last.terms if last else usual, name=name, dated_from=calendar.now)
    undated = Season(id=season_id, chat=chat, terms=terms, starts_at=0, ends_at=0, is_open=True)
    outcome = _set_terms(undated, changes, calendar)
    return outcome.then(_declare(outcome.value)) if outcome.value.ends_at <= calendar.now else outcome


def change_terms(season: Season, changes: Changes, calendar: ClubCalendar) -> SeasonOutcome:
    season.require_open()
    outcome = _set_terms(season, changes, calendar)
    if outcome.value.ends_at <= calendar.now and "last_day" in changes:
        raise RuleError("season-would-be-over")
    return outcome


def follow_zone(season: Season, calendar: ClubCalendar) -> SeasonOutcome:
    """The host may have changed the zone of a club that has not chosen one."""
    if not season.is_open or season.ends_at <= calendar.now:
        return Outcome(season)
    outcome = _set_terms(season, {}, calendar)
    return Outcome(season) if outcome.value == season else outcome


def close_early(season: Season, calendar: ClubCalendar) -> SeasonOutcome:
    season.require_open()
    if calendar.today < season.terms.first_day:
        raise RuleError("season-not-begun")
    terms = replace(season.terms, last_day=min(calendar.today, season.terms.last_day))
    ends_at = min(season.ends_at, math.nextafter(calendar.now, math.inf))  # a game ended just now counts
    return _declare(replace(season, terms=terms, ends_at=ends_at))


def close_if_over(season: Season, now: float) -> SeasonOutcome:
    if not season.is_open or now < season.ends_at:
        return Outcome(season)
    return happened(replace(season, is_open=False), Declared(), RanOut())


def recount(season: Season) -> SeasonOutcome:
    """An open one is counted afresh whenever it is shown."""
    if season.is_open:
        return Outcome(season)
    return happened(season, Declared(is_again=True))


def edit_name(season: Season, edited: Callable[[str], str]) -> SeasonOutcome:
    """Of a closed one too. What no longer fits is cut off."""
    if (name := edited(season.terms.name)) == season.terms.name:
        return Outcome(season)
    terms = replace(season.terms, name=tidy(name, MOST_LETTERS))
    return happened(replace(season, terms=terms), TermsSet(None))


def _declare(season: Season) -> SeasonOutcome:
    return happened(replace(season, is_open=False), Declared())


def _set_terms(season: Season, changes: Changes, calendar: ClubCalendar) -> SeasonOutcome:
    terms = replace(season.terms, **{field: value for field, value in changes.items() if field != "zone"})
    zone = changes.get("zone", calendar.zone)
    if terms.dated_from is not None:
        first_day = local(terms.dated_from, zone).date()
        terms = replace(terms, first_day=first_day, last_day=first_day + timedelta(days=USUAL_DAYS - 1))
    if days := {field: changes[field] for field in changes.keys() & {"first_day", "last_day"}}:
        terms = replace(terms, dated_from=None, **days)
    terms.check()
    # A season that begins on the day when another was closed does not count that one's games again.
    handovers = [
        other.ends_at
        for other in calendar.seasons
        if not other.is_open and local(other.ends_at, zone).date() == terms.first_day
    ]
    starts_at = max([moment_of(terms.first_day, zone), *handovers])
    ends_at = moment_of(terms.last_day + timedelta(days=1), zone)
    return happened(
        replace(season, terms=terms, starts_at=starts_at, ends_at=ends_at), TermsSet(changes.get("zone"))
    )
