"""What a club's front page says of each thing that it leads to."""

from dataclasses import dataclass

from bot.core.core import Core
from bot.core.names import isolated
from bot.features.evenings.view.evening import MOST_GAMES, Evenings
from bot.features.people.view.wording import day_words
from bot.features.seasons.commands import Seasons
from bot.features.seasons.view import (
    SeasonView,
    honour_words,
    season_view,
    stage_words,
    with_names_told_apart,
)
from bot.features.stats.view.history import History
from bot.features.tournaments.commands.tournaments import Tournaments
from bot.features.tournaments.model.tournament import Tournament
from bot.features.tournaments.store.rows import latest_in
from bot.features.tournaments.view import TournamentView, round_title, tournament_view
from locales import Words

_MOST_LEADERS = 3


@dataclass(frozen=True, kw_only=True)
class Front:
    """Plain text. A line is empty where there is nothing to tell."""

    title: str
    games: int
    evening: str
    season: str
    tournament: str


class Clubhouse:
    def __init__(
        self, core: Core, evenings: Evenings, seasons: Seasons, tournaments: Tournaments, history: History
    ) -> None:
        self._database = core.database
        self._accounts = core.accounts
        self._evenings = evenings
        self._seasons = seasons
        self._tournaments = tournaments
        self._history = history

    async def front(self, chat: int, t: Words) -> Front:
        seasons, tournament = await self._seasons.of_chat(chat), await self.latest_tournament(chat)
        return Front(
            title=(await self._accounts.group(chat)).title,
            games=await self._history.count(chat),
            evening=await self._evening(chat, t),
            season=_season(await season_view(self._seasons, seasons[0]), t) if seasons else "",
            tournament=_tournament(tournament_view(tournament), t) if tournament else "",
        )

    async def latest_tournament(self, chat: int) -> Tournament | None:
        tournament = await self._tournaments.get(await latest_in(self._database, chat))
        return tournament and await self._tournaments.as_shown(tournament)

    async def _evening(self, chat: int, t: Words) -> str:
        evening = await self._evenings.outline(chat)
        if not (games := len(evening.game_ids)):
            return t("club-playing") if evening.under_way else ""
        day = day_words(evening.day, t)
        return day if games > MOST_GAMES else f"{day} · {t('club-games', count=games)}"


def _season(view: SeasonView, t: Words) -> str:
    leaders = with_names_told_apart(view, t).leaders
    names = ", ".join(isolated(each.name) for each in leaders[:_MOST_LEADERS])
    more = "…" if len(leaders) > _MOST_LEADERS else ""
    honour = [f"{honour_words(view, t)}: {names}{more}"] if leaders else []
    return " · ".join((isolated(view.season.terms.name), stage_words(view, t), *honour))


def _tournament(view: TournamentView, t: Words) -> str:
    return f"{t(f'game-{view.discipline}')} · {tournament_stage(view, t)}"


def tournament_stage(view: TournamentView, t: Words) -> str:
    if view.champion:
        return f"{t('season-champion', count=len(view.champion.members))}: {isolated(view.champion.name)}"
    if not view.is_open:
        return t("club-tournament-over")
    return round_title(view, t) if view.round else t("club-tournament-entries")
