"""What an owner may know: counts, names and ids, and never a card."""

import asyncio
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import date, datetime, timedelta
from typing import Literal, TypeAlias

from bot.core.accounts import NOWHERE, is_private
from bot.core.backup_folder import Backup
from bot.core.core import Core
from bot.core.paging import Paging
from bot.features.hosting.commands.access import Access
from bot.features.hosting.commands.alerts import free_megabytes
from bot.features.hosting.commands.error_log import ErrorLog
from bot.features.hosting.model import Audience, Broadcast, ProblemReport
from bot.features.hosting.store import bans, broadcasts, figures, reports
from bot.features.people.model.zones import local, moment_of

DAYS = 30
PAGE = 8  # lines of a list
_PLAYING_SECONDS = 3600  # a game that has not changed for longer is not being played now

Listing: TypeAlias = Literal["people", "groups", "bans"]


@dataclass(frozen=True)
class Day:
    """Counted from the games that were finished on it."""

    date: date
    people: int = 0
    groups: int = 0
    games: int = 0


@dataclass(frozen=True, kw_only=True)
class Overview:
    days: list[Day]
    people: int
    groups: int
    tables: int
    sheets: int
    lobbies: int
    tournaments: int
    errors: int  # in the last day
    reports: int
    backup: Backup | None
    backup_failure: str | None
    free_megabytes: int
    broadcast: Broadcast | None  # the one being sent


@dataclass(frozen=True)
class Party:
    """A user or a group."""

    chat: int | None  # None for a banned user who has been forgotten
    name: str = ""
    username: str | None = None
    ban: int | None = None


@dataclass(frozen=True)
class GameInPlay:
    id: int
    game: str
    is_live: bool
    seats: int
    place: Party | None  # None for one that stands in no chat


class Console:
    def __init__(self, core: Core, access: Access, errors: ErrorLog) -> None:
        self._core = core
        self._database = core.database
        self._access = access
        self._errors = errors

    def local(self, moment: float) -> datetime:
        return local(moment, self._core.settings.time_zone)

    async def overview(self) -> Overview:
        core, backup = self._core, None
        with suppress(OSError):  # the backup's failure says why
            backup = await core.backups.latest()
        in_play = await figures.in_play(self._database, core.clock.now() - _PLAYING_SECONDS)
        sheets = sum(game["live"] for game in in_play)
        return Overview(
            days=await self._days(),
            **await figures.totals(self._database),
            tables=len(in_play) - sheets,
            sheets=sheets,
            errors=len(self._errors.within(86_400)),
            reports=await reports.count(self._database),
            backup=backup,
            backup_failure=core.backups.failure,
            free_megabytes=await asyncio.to_thread(free_megabytes, core.settings.database_path),
            broadcast=await self.being_sent(),
        )

    async def in_play(self, page: int) -> tuple[list[GameInPlay], Paging]:
        rows = await figures.in_play(self._database, self._core.clock.now() - _PLAYING_SECONDS)
        paging, games = Paging.nearest(page, len(rows), PAGE), []
        for row in rows[paging.lines]:
            where = None if row["chat"] == NOWHERE else await self.party(row["chat"])
            games.append(GameInPlay(row["id"], row["game"], bool(row["live"]), row["seats"], where))
        return games, paging

    def errors(self) -> list[tuple[str, int, datetime]]:
        """Each place of the last day's errors, with how many and the last one's time. The latest first."""
        errors = self._errors.within(86_400)
        last = {error.place: error.at for error in errors}
        counts = Counter(error.place for error in reversed(errors))
        return [(place, count, self.local(last[place])) for place, count in counts.items()][:PAGE]

    async def party(self, chat: int) -> Party:
        accounts, ban = self._core.accounts, await bans.id_of(self._database, chat)
        if is_private(chat):
            person = await accounts.person(chat)
            return Party(chat, person.name, person.username, ban)
        group = await accounts.group(chat)
        return Party(chat, group.title, group.username, ban)

    async def parties(self, listing: Listing, page: int) -> tuple[list[Party], Paging]:
        if listing == "bans":
            every = await bans.newest_first(self._database)
            paging = Paging.nearest(page, len(every), PAGE)
            shown = every[paging.lines]
            return [await self.party(b.chat) if b.chat else Party(None, ban=b.id) for b in shown], paging
        chats = await (figures.people if listing == "people" else figures.groups)(self._database)
        paging = Paging.nearest(page, len(chats), PAGE)
        return [await self.party(chat) for chat in chats[paging.lines]], paging

    async def report(self, report: int) -> ProblemReport | None:
        return await reports.get(self._database, report)

    async def report_at(self, page: int) -> tuple[ProblemReport | None, Paging]:
        ids = await reports.ids(self._database)
        paging = Paging.nearest(page, len(ids), size=1)
        return await self.report(ids[paging.page]) if ids else None, paging

    async def broadcast(self, broadcast: int) -> Broadcast | None:
        return await broadcasts.get(self._database, broadcast)

    async def being_sent(self) -> Broadcast | None:
        return await broadcasts.being_sent(self._database)

    async def reach(self, audience: Audience, after: int | None = None) -> int:
        """At most so many chats are still to get an announcement."""
        return sum(map(self._access.may_serve, await broadcasts.chats(self._database, audience, after)))

    async def _days(self) -> list[Day]:
        today = self.local(self._core.clock.now()).date()
        dates = [today - timedelta(back) for back in reversed(range(DAYS))]
        midnights = [moment_of(each, self._core.settings.time_zone) for each in dates]
        rows = await figures.by_day(self._database, midnights)
        return [
            Day(each, row["people"], row["groups"], row["games"]) if (row := rows.get(index)) else Day(each)
            for index, each in enumerate(dates)
        ]
