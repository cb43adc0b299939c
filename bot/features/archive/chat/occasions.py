"""What a podium shows besides the result: the club, the day, the bot's name and the players' photos."""

from dataclasses import dataclass

from bot.core.accounts import is_private
from bot.core.core import Core
from bot.features.archive.model.archived import Archived
from bot.features.archive.store.archive import Archive
from bot.features.people.commands import Clubs
from bot.features.people.model.zones import local
from bot.features.people.store.roster import load_roster
from bot.features.people.view.wording import day_words
from locales import Words
from render.podium import Occasion
from render.stats.frame import Stamp

_PHOTO_SECONDS = 1  # after which the podium goes with initials


@dataclass(frozen=True)
class OccasionOf:
    """Stands for an `Occasion` until the podium is sent, so a new photo or title never causes a redraw."""

    game_id: int
    chat: int  # its club, if it has one
    ended_at: float | None
    users: tuple[int | None, ...]
    t: Words


@dataclass(frozen=True)
class PhotosOf:
    """Stands for these people's photos in the same way."""

    users: tuple[int | None, ...]


def occasion_of(entry: Archived, t: Words) -> OccasionOf:
    users = tuple(player.user for player in entry.players)
    return OccasionOf(entry.id, entry.filed_with or entry.chat, entry.ended_at, users, t)


class Occasions:
    def __init__(self, core: Core, archive: Archive, username: str) -> None:
        self._core = core
        self._archive = archive
        self._clubs = Clubs(core)
        self._username = username

    async def photos(self, wanted: PhotosOf) -> tuple[bytes | None, ...]:
        return await self._core.photos.of(wanted.users, _PHOTO_SECONDS)

    async def occasion(self, wanted: OccasionOf) -> Occasion:
        entry = await self._archive.get(wanted.game_id)
        ended_at = (entry and entry.ended_at) or self._core.clock.now()
        day = local(ended_at, await self._clubs.zone(wanted.chat)).date()
        club, users = "", wanted.users
        if wanted.chat and not is_private(wanted.chat):
            club = (await self._core.accounts.group(wanted.chat)).title
            if entry and entry.live:  # a name on a sheet is whose the roster says it is
                roster = await load_roster(self._core.database, wanted.chat)
                members = (roster.at(entry.id, seat) for seat in range(len(users)))
                users = tuple(member.user if member else None for member in members)
        photos = await self.photos(PhotosOf(users))
        return Occasion(Stamp(club, day_words(day, wanted.t), self._username), photos)
