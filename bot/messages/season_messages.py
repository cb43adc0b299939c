"""Telling a club that its season has ended."""

from bot.clubs.seasons.season import Season
from bot.clubs.seasons.seasons import Seasons
from bot.delivery.calls import Address
from bot.delivery.sender import Sender
from bot.screens.club.standings import standings
from bot.store.people import People
from bot.support.concurrency import Tasks


class SeasonMessages:
    def __init__(self, seasons: Seasons, people: People, sender: Sender, tasks: Tasks) -> None:
        self._seasons = seasons
        self._people = people
        self._sender = sender
        self._tasks = tasks

    def announce(self, season: Season) -> None:
        self._tasks.spawn(self._send(season))

    async def _send(self, season: Season) -> None:
        title, t = (await self._people.group(season.chat)).title, await self._people.words(season.chat)
        self._sender.send(Address(season.chat), standings(await self._seasons.view(season), title, 0, t))
