"""The clubs and the private sheets that a user chooses from, and a filed sheet as its club is shown it."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Literal

from bot.core.accounts import NOWHERE, is_private
from bot.core.core import Core
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.counted import with_people
from bot.features.archive.model.disciplines import discipline
from bot.features.archive.store.archive import Archive
from bot.features.evenings import store
from bot.features.people.commands import Clubs
from bot.features.people.model.zones import local
from bot.features.people.store.roster import load_roster

_MOST_CLUBS = 10


@dataclass(frozen=True, kw_only=True)
class PrivateSheet:
    """A finished one, as seen from one club."""

    entry: Archived
    discipline: str
    day: date  # on which it ended, in the club's time zone
    keeper: str | None  # None once they have been forgotten
    filed: Literal["here", "elsewhere"] | None


class FilingViews:
    def __init__(self, core: Core, clubs: Clubs, archive: Archive) -> None:
        self._reader = core.database
        self._accounts = core.accounts
        self._clubs = clubs
        self._archive = archive

    async def clubs_of(self, user: int) -> dict[str, str]:
        """Titles by link, of the groups where the user has played.

        A name tied on a sheet that somebody else filed does not make them a member.
        """
        chats = (await store.joined_by(self._reader, user))[:_MOST_CLUBS]
        return {await self._clubs.link(chat): (await self._accounts.group(chat)).title for chat in chats}

    async def sheet_ids(self, user: int) -> list[int]:
        """The newest first."""
        return await store.private_sheets(self._reader, user)

    async def sheet(self, game_id: int, club: int) -> PrivateSheet | None:
        entry = await self._archive.get(game_id)
        if entry is None or not (is_private(entry.chat) or entry.chat == NOWHERE):
            return None
        return PrivateSheet(
            entry=entry,
            discipline=discipline(entry.game, entry.rules),
            day=local(entry.ended_at or 0, await self._clubs.zone(club)).date(),
            keeper=None if entry.chat == NOWHERE else (await self._accounts.person(entry.chat)).name,
            filed="here" if entry.filed_with == club else "elsewhere" if entry.filed_with else None,
        )

    async def as_the_club_knows_it(self, sheet: PrivateSheet, club: int) -> PrivateSheet:
        """With everyone's usual name there."""
        roster = await load_roster(self._reader, club)
        keeper = sheet.keeper and roster.account(sheet.entry.chat, sheet.keeper).name
        return replace(sheet, entry=with_people(sheet.entry, roster), keeper=keeper)
