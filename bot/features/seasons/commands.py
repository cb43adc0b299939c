"""The season service: every command that an admin can give, and the closing when the last day is over."""

import logging
import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date, timedelta
from sqlite3 import Row
from typing import ClassVar

from bot.core.accounts import FORGOTTEN
from bot.core.actor import Actor
from bot.core.codec import codec
from bot.core.core import Core
from bot.core.database import Reader, Transaction
from bot.core.errors import StaleButtonError
from bot.core.outbox import Announcement
from bot.features.people.model.zones import local, moment_of
from bot.features.people.store import clubs
from bot.features.people.store import roster as rosters
from bot.features.seasons import store as rows
from bot.features.seasons.model.season import Season, Terms
from bot.features.seasons.model.standings import standings
from bot.features.seasons.model.typed import Changes
from bot.features.seasons.store import Standing
from engine.errors import RuleError

log = logging.getLogger(__name__)

MOST_SEASONS = 200
USUAL_DAYS = 91

_RETRY_SECONDS = 60


@dataclass(frozen=True, kw_only=True)
class SeasonView:
    season: Season
    standings: list[Standing]
    today: date
    is_outdated: bool  # closed, and its games would no longer come to the same


@dataclass(frozen=True, kw_only=True)
class SeasonEnded(Announcement):
    """By itself, when its last day was over."""

    kind: ClassVar[str] = "season-ended"

    season: int


class Seasons:
    noun = "season"

    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._clock = core.clock
        self._outbox = core.outbox
        self._watch = core.deadlines.watch(self, core.clock)

    async def count_titles(self, user: int, chat: int | None) -> int:
        return await rows.count_titles(self._database, user, chat)

    async def forget(self, user: int) -> None:
        for chat in await clubs.of_user(self._database, user):
            if member := (await rosters.load_roster(self._database, chat)).of_user(user):
                async with self._database.transaction() as transaction:
                    theirs = filter(member.has_name, await rows.guests(transaction, chat))
                    await rows.forget_guests(transaction, chat, theirs)
        async with self._database.transaction() as transaction:
            await rows.forget(transaction, user)

    async def today(self, chat: int) -> date:
        return local(self._clock.now(), await clubs.zone(self._database, chat)).date()

    async def of_chat(self, chat: int) -> list[Season]:
        """The open one, then the latest."""
        return await _of_chat(self._database, chat)

    async def require(self, chat: int, season_id: int) -> Season:
        return await _require(self._database, chat, season_id)

    async def declared(self, season: Season) -> list[Standing]:
        """The standings that a season closed with."""
        return await rows.standings(self._database, season.id)

    async def view(self, season: Season) -> SeasonView:
        counted = await _count(self._database, season)
        shown = counted if season.is_open else await self.declared(season)
        is_outdated = _figures(counted) != _figures(shown)
        today = await self.today(season.chat)
        return SeasonView(season=season, standings=shown, today=today, is_outdated=is_outdated)

    # Commands.

    async def start(self, chat: int, actor: Actor, name: str, changes: Changes) -> Season:
        """One whose dates are over closes at once."""
        require_admin(actor)
        async with self._database.transaction() as transaction:
            others = await _of_chat(transaction, chat)
            if others and others[0].is_open:
                raise RuleError("season-under-way", name=others[0].terms.name)
            if len(others) >= MOST_SEASONS:
                raise RuleError("season-many", most=MOST_SEASONS)
            today = local(
                self._clock.now(), changes.get("zone") or await clubs.zone(transaction, chat)
            ).date()
            dates = {"first_day": today, "last_day": today + timedelta(days=USUAL_DAYS - 1)}
            last = others[0].terms if others else Terms(name=name, first_day=today, last_day=today)
            blank = Season(id=0, chat=chat, terms=last, starts_at=0, ends_at=0, is_open=True)
            season = await _amend(transaction, blank, {"name": name, **dates, **changes})
            if season.ends_at <= self._clock.now():
                season = await _declare(transaction, season)
        self._watch.expect()
        return season

    async def change(self, chat: int, actor: Actor, season_id: int, changes: Changes) -> Season:
        require_admin(actor)
        async with self._database.transaction() as transaction:
            season = await _amend(transaction, await _require_open(transaction, chat, season_id), changes)
            if season.ends_at <= self._clock.now():
                raise RuleError("season-would-be-over")
        self._watch.expect()
        return season

    async def set_zone(self, chat: int, actor: Actor, zone: str) -> None:
        require_admin(actor)
        if (seasons := await self.of_chat(chat)) and seasons[0].is_open:
            await self.change(chat, actor, seasons[0].id, {"zone": zone})
        else:
            async with self._database.transaction() as transaction:
                await clubs.set_zone(transaction, chat, zone)

    async def close(self, chat: int, actor: Actor, season_id: int) -> Season:
        """Before its last day is over."""
        require_admin(actor)
        today = await self.today(chat)
        async with self._database.transaction() as transaction:
            season = await _require_open(transaction, chat, season_id)
            if today < season.terms.first_day:
                raise RuleError("season-not-begun")
            terms = replace(season.terms, last_day=min(today, season.terms.last_day))
            ends_at = min(season.ends_at, math.nextafter(self._clock.now(), math.inf))
            return await _declare(transaction, replace(season, terms=terms, ends_at=ends_at))

    async def recount(self, chat: int, actor: Actor, season_id: int) -> Season:
        """Declare a closed season again, from its games as they now stand."""
        require_admin(actor)
        async with self._database.transaction() as transaction:
            if (season := await _require(transaction, chat, season_id)).is_open:
                raise StaleButtonError
            return await _declare(transaction, season)

    async def delete(self, chat: int, actor: Actor, season_id: int) -> None:
        require_admin(actor)
        async with self._database.transaction() as transaction:
            await rows.delete(transaction, (await _require(transaction, chat, season_id)).id)

    # The calendar.

    async def soonest(self, count: int) -> dict[int, float]:
        row = await rows.next_to_end(self._database)
        return {row["id"]: row["ends_at"]} if row else {}

    async def attend(self, season_id: int) -> None:
        async with self._database.transaction() as transaction:
            if (row := await rows.next_to_end(transaction)) and row["ends_at"] <= self._clock.now():
                season = await _declare(transaction, _season(row))
                await self._outbox.add(transaction, SeasonEnded(chat=season.chat, season=season.id))


def require_admin(actor: Actor) -> None:
    if not actor.is_admin:
        raise RuleError("club-admins-only")


async def _declare(transaction: Transaction, season: Season) -> Season:
    """Close a season and fix its standings. Every champion is decided here."""
    await rows.save_standings(transaction, season.id, await _count(transaction, season))
    return await _save(transaction, replace(season, is_open=False))


async def _count(reader: Reader, season: Season) -> list[Standing]:
    finishes = await rows.finishes(reader, season.chat, season.starts_at, season.ends_at)
    return standings(season.terms, finishes, await rosters.load_roster(reader, season.chat))


def _figures(table: Iterable[Standing]) -> set[tuple[int | str, int, float]]:
    """The forgotten have no results any more, which is no reason to count again."""
    return {(each.user or each.name, each.games, each.points) for each in table if each.name != FORGOTTEN}


async def _amend(transaction: Transaction, season: Season, changes: Changes) -> Season:
    if "zone" in changes:
        await clubs.set_zone(transaction, season.chat, changes["zone"])
    terms = replace(season.terms, **{field: value for field, value in changes.items() if field != "zone"})
    terms.check()
    zone = await clubs.zone(transaction, season.chat)
    # A season that begins on the day when another was closed does not count that one's games again.
    handovers = [
        other.ends_at
        for other in await _of_chat(transaction, season.chat)
        if not other.is_open and local(other.ends_at, zone).date() == terms.first_day
    ]
    starts_at = max([moment_of(terms.first_day, zone), *handovers])
    ends_at = moment_of(terms.last_day + timedelta(days=1), zone)
    return await _save(transaction, replace(season, terms=terms, starts_at=starts_at, ends_at=ends_at))


async def _save(transaction: Transaction, season: Season) -> Season:
    season_id = await rows.save(
        transaction,
        season.id or None,
        chat=season.chat,
        terms=codec(Terms).dump_json(season.terms).decode(),
        starts_at=season.starts_at,
        ends_at=season.ends_at,
        is_open=season.is_open,
    )
    return replace(season, id=season_id)


async def _of_chat(reader: Reader, chat: int) -> list[Season]:
    return [_season(row) for row in await rows.of_chat(reader, chat)]


async def _require(reader: Reader, chat: int, season_id: int) -> Season:
    for season in await _of_chat(reader, chat):
        if season.id == season_id:
            return season
    raise StaleButtonError


async def _require_open(reader: Reader, chat: int, season_id: int) -> Season:
    if not (season := await _require(reader, chat, season_id)).is_open:
        raise RuleError("season-closed")
    return season


def _season(row: Row) -> Season:
    return Season(
        id=row["id"],
        chat=row["chat"],
        terms=codec(Terms).validate_json(row["terms"]),
        starts_at=row["starts_at"],
        ends_at=row["ends_at"],
        is_open=bool(row["is_open"]),
    )
