"""A club's seasons as any of its members may see them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from bot.features.seasons.commands import Seasons
from bot.features.seasons.model.declared import are_alike
from bot.features.seasons.model.season import Season
from bot.features.seasons.model.standings import SeasonStanding, champions


@dataclass(frozen=True, kw_only=True)
class SeasonView:
    season: Season
    stage: Literal["to_come", "under_way", "closed"]
    days_left: int  # with today
    standings: list[SeasonStanding]
    is_outdated: bool  # it is closed, and its games would now come to other figures

    @property
    def leaders(self) -> list[SeasonStanding]:
        """Once it is closed, the champions."""
        return champions(self.standings)


@dataclass(frozen=True)
class SeasonSummary:
    """For a list of seasons."""

    season: Season
    champions: list[SeasonStanding]


async def season_view(seasons: Seasons, season: Season) -> SeasonView:
    roster = await seasons.roster(season.chat)
    counted = await seasons.counted(season, roster)
    shown = counted if season.is_open else await seasons.declared(season, roster)
    today, terms = await seasons.clubs.today(season.chat), season.terms
    return SeasonView(
        season=season,
        stage="closed" if not season.is_open else "to_come" if today < terms.first_day else "under_way",
        days_left=(terms.last_day - today).days + 1,
        standings=shown,
        is_outdated=not are_alike(shown, counted),
    )


async def summaries(seasons: Seasons, chat: int, listed: Sequence[Season]) -> list[SeasonSummary]:
    roster = await seasons.roster(chat)
    return [SeasonSummary(season, champions(await seasons.declared(season, roster))) for season in listed]
