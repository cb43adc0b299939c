"""Where Home leads besides games, each with a line on what is there."""

from dataclasses import dataclass

from bot.features.home.app.frames import Door, Place
from bot.features.people.view.memberships import Memberships
from locales import Words


@dataclass(frozen=True, kw_only=True)
class Doorways:
    memberships: Memberships

    async def own(self, user: int, t: Words) -> list[Door]:
        return []

    async def clubs(self, user: int) -> list[Door]:
        """It may ask Telegram, and so take seconds."""
        return [
            Door(icon="people", title=club.title, place=Place(topic="club", key=str(club.id)))
            for club in await self.memberships.clubs_of(user)
        ]
