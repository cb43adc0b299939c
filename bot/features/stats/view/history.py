"""Past games."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date

from bot.core.accounts import is_private
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.features.archive.model.archived import Archived, Mode
from bot.features.archive.model.counted import with_people
from bot.features.archive.store.archive import Archive
from bot.features.people.commands import Clubs
from bot.features.people.model.roster import Roster
from bot.features.people.model.zones import local
from bot.features.people.store.roster import load_roster
from bot.features.stats.store import careers


@dataclass(frozen=True)
class PlayedGame:
    entry: Archived  # with its people as their club knows them now
    day: date  # in the time zone of the chat that is looking
    mode: Mode


@dataclass(frozen=True)
class HistoryListing:
    games: Sequence[PlayedGame]  # the newest first
    page: int
    count: int  # on all pages


class History:
    """A group sees the games of its club. In private, a user sees theirs, and that chat's sheets."""

    def __init__(self, core: Core, clubs: Clubs, archive: Archive) -> None:
        self._database = core.database
        self._clubs = clubs
        self._archive = archive

    async def page(self, chat: int, page: int, size: int) -> HistoryListing:
        subject = await careers.subject(self._database, chat, None) if is_private(chat) else None
        ids = await careers.past_games(self._database, chat, subject)
        page = max(0, min(page, (len(ids) - 1) // size))
        entries = [entry for each in ids[page * size :][:size] if (entry := await self._archive.get(each))]
        rosters = {roster.chat: roster for roster, _ in subject.clubs} if subject else {}
        return HistoryListing([await self._played(entry, chat, rosters) for entry in entries], page, len(ids))

    async def game(self, game_id: int, chat: int, actor: Actor) -> PlayedGame:
        if (entry := await self._archive.get(game_id)) is None or entry.status == "playing":
            raise StaleButtonError
        if not (played := await self._played(entry, chat, {})).entry.is_open_to(actor):
            raise StaleButtonError
        return played

    async def _played(self, entry: Archived, chat: int, rosters: dict[int, Roster]) -> PlayedGame:
        """`rosters` holds those that have been read already."""
        if (club := entry.filed_with or entry.chat) not in rosters:
            rosters[club] = await load_roster(self._database, club)
        day = local(entry.ended_at or 0, await self._clubs.zone(chat)).date()
        # An imported game is stored as bare totals, and only its results say how it was played.
        mode = None if entry.sheet.rows else await careers.mode_of(self._database, entry.id)
        return PlayedGame(with_people(entry, rosters[club]), day, mode or entry.mode)
