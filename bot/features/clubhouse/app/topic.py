"""The topic `club`: its front page, and the reports that it leads to. The key begins with the chat's id."""

from bot.core.core import Core
from bot.features.clubhouse.app import evening, season, tournament
from bot.features.clubhouse.view import Clubhouse, Front
from bot.features.evenings.view.evening import Evenings
from bot.features.people.commands import Clubs
from bot.features.people.view.memberships import Memberships
from bot.features.seasons.commands import Seasons
from bot.features.stats.app.book import BookReports
from bot.features.stats.app.frames import Block, Doors, Link, Listed, Options, Report, Row, Rows
from bot.features.stats.app.key import Key
from bot.features.stats.app.topic import Look, ReportTopic
from engine.errors import RuleError


class ClubTopic(ReportTopic):
    name = "club"

    def __init__(
        self,
        core: Core,
        clubs: Clubs,
        memberships: Memberships,
        *,
        clubhouse: Clubhouse,
        evenings: Evenings,
        seasons: Seasons,
        book: BookReports,
    ) -> None:
        super().__init__(core, clubs, memberships)
        self._clubhouse = clubhouse
        self._evenings = evenings
        self._seasons = seasons
        self._book = book

    async def report(self, look: Look) -> Report:
        club = _club(look)
        match look.key.part:
            case None:
                return _front(await self._clubhouse.front(club, look.t), await self._book.podium(look), look)
            case "evening":
                return await evening.report(self._evenings, look)
            case "season":
                return await season.report(self._seasons, look)
            case "tournament":
                return tournament.report(await self._clubhouse.latest_tournament(club), look)
        return await self._book.report(look)

    async def options(self, look: Look, name: Listed) -> Options:
        _club(look)
        return await (season.every(self._seasons, look) if name == "season" else self._book.periods(look))


def _club(look: Look) -> int:
    if look.key.club is None:
        raise RuleError("club-not-member")
    return look.key.club


def _front(front: Front, podium: list[Block], look: Look) -> Report:
    t, club = look.t, Key(look.chat)

    def row(icon: str, title: str, about: str, topic: str = "club", **key: str) -> Row:
        return Row(icon=icon, title=title, about=about, link=Link(topic=topic, key=club.turned(**key)))

    now = [
        row("clock", t("club-evening-title"), front.evening or t("club-no-evening"), part="evening"),
        row("calendar", t("season-title"), front.season or t("club-no-season"), part="season"),
        row(
            "flag", t("club-tournament-title"), front.tournament or t("club-no-tournament"), part="tournament"
        ),
    ]
    ever = [
        row("cup", t("top-title"), "", part="top"),
        row("star", t("club-rating-title"), "", part="rating"),
        row("seats", t("grid-title"), "", part="grid"),
        row("rules", t("records-title"), "", part="records"),
        row("log", t("history-title"), "", "history"),
        row("people", t("club-cards"), "", "stats"),
    ]
    return Report(
        title=front.title,
        about=t("club-games", count=front.games),
        blocks=[Rows(rows=now), Doors(rows=ever), *podium],
    )
