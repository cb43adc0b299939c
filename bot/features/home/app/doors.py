"""Where Home leads besides games, each with a line on what is there."""

from dataclasses import dataclass

from bot.features.coach.commands.puzzles import Puzzles
from bot.features.daily.view.overview import Overviews
from bot.features.home.app.frames import Door, Place
from bot.features.people.view.memberships import Memberships
from bot.features.stats.view.stats import Stats
from locales import Words


@dataclass(frozen=True, kw_only=True)
class Doorways:
    daily: Overviews
    stats: Stats
    puzzles: Puzzles
    memberships: Memberships

    async def own(self, user: int, t: Words) -> list[Door]:
        due = await self.puzzles.count_due(user)
        today, is_unplayed = await self.daily.summary(user, t)
        return [
            Door(
                icon="calendar",
                title=t("daily-title"),
                about=today,
                badge=t("view-home-new") if is_unplayed else "",
                place=Place(topic="daily"),
            ),
            Door(
                icon="hint",
                title=t("page-puzzles"),
                about=t("view-home-puzzles-about"),
                badge=str(due or ""),
                place=Place(topic="puzzles"),
            ),
            Door(
                icon="chart",
                title=t("view-home-stats"),
                about=await self.stats.summary(user, t) or t("view-home-stats-about"),
                place=Place(topic="stats"),
            ),
            Door(
                icon="look-back",
                title=t("view-home-history"),
                about=t("view-home-history-about"),
                place=Place(topic="history"),
            ),
        ]

    async def clubs(self, user: int) -> list[Door]:
        """It may ask Telegram, and so take seconds."""
        return [
            Door(icon="people", title=club.title, place=Place(topic="club", key=str(club.id)))
            for club in await self.memberships.clubs_of(user)
        ]
