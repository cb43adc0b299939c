"""Whose games a viewer may step through. It is asked afresh at every tap, and nothing is kept."""

from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.core.accounts import is_private
from bot.core.actor import Actor
from bot.core.database import Reader
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.counted import with_people
from bot.features.archive.store.archive import Archive
from bot.features.archive.view.wording import names_of
from bot.features.people.store.roster import load_roster
from bot.features.replay.model import ARCHIVE, Place, Played, ReplayClosedError
from bot.features.tables.commands.departures import Departures

# Given a game's number and a user. It raises a `RuleError` unless they may see every card of it.
Source: TypeAlias = Callable[[int, int], Awaitable[Played]]
IsMember: TypeAlias = Callable[[int, int], Awaitable[bool]]  # given a group and a user


class Replays:
    def __init__(self, reader: Reader, archive: Archive, departures: Departures, is_member: IsMember) -> None:
        self._reader = reader
        self._archive = archive
        self._departures = departures
        self._is_member = is_member
        self._sources: dict[str, Source] = {ARCHIVE: self._archived}

    def add_source(self, letters: str, source: Source) -> None:
        """For games that have a gate of their own. Their keys start with these letters, up to four."""
        self._sources[letters] = source

    async def open(self, place: Place, user: int) -> Played:
        if (source := self._sources.get(place.source)) is None:
            raise ReplayClosedError
        return await source(place.number, user)

    async def _archived(self, game_id: int, user: int) -> Played:
        if (stored := await self._archive.get(game_id)) is None:
            raise ReplayClosedError
        entry = with_people(stored, await load_roster(self._reader, stored.filed_with or stored.chat))
        if stored.status == "playing" and not stored.live:
            if not stored.has_player(user):
                raise ReplayClosedError
            await self._departures.require_in(stored.chat, user)
        elif not await self._is_open_to(entry, user):
            raise ReplayClosedError
        held = entry.deals_of(user)
        return Played(
            game=entry.game,
            rules=entry.rules,
            names=names_of(entry),
            users=tuple(player.user for player in entry.players),
            sheet=entry.sheet,
            deals=(await self._archive.record(stored)).deals,
            seat=held[0] if held else None,
        )

    async def _is_open_to(self, entry: Archived, user: int) -> bool:
        """A replay is always private, so a group's member is one whom Telegram vouches for."""
        if entry.is_open_to(Actor(user, user)):
            return True
        club = entry.filed_with or entry.chat
        return bool(club) and not is_private(club) and await self._is_member(club, user)
