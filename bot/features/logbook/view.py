"""One game's page in the logbook."""

from dataclasses import dataclass
from datetime import date

from bot.core.actor import Actor
from bot.core.database import Reader
from bot.features.archive.model.archived import Archived
from bot.features.logbook import store
from bot.features.logbook.commands import Logbook
from bot.features.people.commands import Clubs
from bot.features.people.model.zones import local
from bot.features.people.store.roster import load_roster
from bot.features.sheets.model.typed.score_command import Circle


@dataclass(frozen=True)
class LoggedGame:
    entry: Archived
    day: date
    photo: str | None  # Telegram's id of the file


class LogbookViews:
    def __init__(self, reader: Reader, clubs: Clubs, logbook: Logbook) -> None:
        self._reader = reader
        self._clubs = clubs
        self._logbook = logbook

    async def game(self, game_id: int, actor: Actor) -> LoggedGame:
        entry = await self._logbook.require(game_id, actor)
        day = local(entry.ended_at or 0, await self._clubs.zone(entry.filed_with or entry.chat)).date()
        return LoggedGame(entry, day, await store.photo(self._reader, game_id))

    async def circle(self, chat: int) -> Circle:
        members = (await load_roster(self._reader, chat)).members
        return Circle(players=frozenset(row.key for member in members for row in member.names))
