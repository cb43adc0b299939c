"""A club's seasons as any of its members may see them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from bot.features.people.view.wording import period_words, told_apart
from bot.features.seasons.commands import Seasons
from bot.features.seasons.model.declared import are_alike
from bot.features.seasons.model.season import Season, SeasonTerms
from bot.features.seasons.model.standings import FIRST_PLACE, SeasonStanding, champions
from locales import Words
from render.stats.figures import average

HEADS = ("average", "games", "wins", "points")  # of `cells`; each names a `season-head-...` text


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


# In words.


def dates_words(terms: SeasonTerms, t: Words) -> str:
    return period_words(terms.first_day, terms.last_day, t)


def games_words(terms: SeasonTerms, t: Words) -> str:
    game = t(f"game-{terms.game}") if terms.game else t("season-all-games")
    return f"{game} · {t(f'season-mode-{terms.mode}')}"


def points_words(points: Sequence[int], t: Words) -> str:
    return "–".join(map(str, points)) or t("season-even-points", most=FIRST_PLACE)


def with_names_told_apart(view: SeasonView, t: Words) -> SeasonView:
    named = zip(view.standings, told_apart(view.standings, t), strict=True)
    return replace(view, standings=[replace(each, name=name) for each, name in named])


def cells(standing: SeasonStanding, t: Words, digits: int = 2) -> tuple[str, ...]:
    points = average(t, standing.points, digits=digits - 1).rstrip("0").removesuffix(t("decimal-mark"))
    return average(t, standing.average, digits=digits), str(standing.games), str(standing.wins), points


def stage_words(view: SeasonView, t: Words) -> str:
    if view.stage == "under_way":
        return t("season-days-left", count=view.days_left)
    return t("season-final" if view.stage == "closed" else "season-to-come")


def honour_words(view: SeasonView, t: Words) -> str:
    return t("season-leader" if view.season.is_open else "season-champion", count=len(view.leaders))


def notes(terms: SeasonTerms, t: Words) -> tuple[str, ...]:
    points = t("season-points-are", points=points_words(terms.points, t))
    return games_words(terms, t), points, t("season-tie-breaks")
