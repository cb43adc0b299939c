"""A club's seasons as any of its members may see them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from bot.core.accounts import FORGOTTEN
from bot.features.seasons.commands import Seasons
from bot.features.seasons.model.season import Season
from bot.features.seasons.model.standings import SeasonStanding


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
        return _first(self.standings)


@dataclass(frozen=True)
class SeasonSummary:
    """For a list of seasons."""

    season: Season
    champions: list[SeasonStanding]


async def season_view(seasons: Seasons, season: Season) -> SeasonView:
    counted = await seasons.counted(season)
    shown = counted if season.is_open else await seasons.declared(season)
    today, terms = await seasons.clubs.today(season.chat), season.terms
    return SeasonView(
        season=season,
        stage="closed" if not season.is_open else "to_come" if today < terms.first_day else "under_way",
        days_left=(terms.last_day - today).days + 1,
        standings=shown,
        is_outdated=_figures(counted) != _figures(shown),
    )


async def season_summary(seasons: Seasons, season: Season) -> SeasonSummary:
    return SeasonSummary(season, _first(await seasons.declared(season)))


def _first(standings: Iterable[SeasonStanding]) -> list[SeasonStanding]:
    return [each for each in standings if each.place == 1]


def _figures(standings: Iterable[SeasonStanding]) -> set[tuple[int | str, int, float]]:
    """Someone who was forgotten has no results any more, which is no reason to count again."""
    return {(each.user or each.name, each.games, each.points) for each in standings if each.name != FORGOTTEN}
