"""Home as one person is shown it."""

import math
from collections.abc import Collection
from dataclasses import dataclass

from bot.core.accounts import Accounts
from bot.features.archive.store.archive import Archive
from bot.features.home.app.frames import Company, Door, Doors, GameRow, HomeView, Offer, Place
from bot.features.home.view.own_games import OwnGame, OwnGames
from bot.web.topics import Viewer
from locales import Words


@dataclass(frozen=True, kw_only=True)
class HomeViews:
    accounts: Accounts
    archive: Archive
    own_games: OwnGames
    games: Collection[str]
    games_drawn: Collection[str]  # that the app has a table for
    games_scored: Collection[str]
    has_lessons: bool
    username: str

    def companies(self, game: str) -> list[Company]:
        online: list[Company] = ["computers", "friends"] if game in self.games_drawn else []
        return [*online, "real-cards"] if game in self.games_scored else online

    def in_the_chat(self, payload: str) -> Place:
        return Place(link=f"https://t.me/{self.username}?start={payload}")

    async def home(self, viewer: Viewer, doors: Doors) -> HomeView:
        t, games = viewer.t, await self.own_games.of(viewer.user)
        name = (await self.accounts.person(viewer.user)).name or viewer.launch.name
        waiting = sum(game.waits_for_me for game in games)
        lesson = Door(
            icon="learn",
            title=t("view-home-learn"),
            about=t("view-home-learn-about"),
            place=self.in_the_chat("learn"),
        )
        return HomeView(
            greeting=t("view-home-waiting", count=waiting) if waiting else t("view-home-hello", name=name),
            offers=[
                Offer(game=game, title=t(f"game-{game}"), companies=self.companies(game))
                for game in self.games
            ],
            games=[self._row(game, t) for game in games],
            lesson=lesson if self.has_lessons else None,
            is_newcomer=not games and not await self.archive.has_played(viewer.user),
            doors=doors,
        )

    def _row(self, game: OwnGame, t: Words) -> GameRow:
        where = (
            t("view-home-lesson")
            if game.kind == "lesson"
            else t("daily-title")
            if game.is_daily
            else game.club
        )
        return GameRow(
            id=game.id,
            kind=game.kind,
            game=game.game,
            state=game.state,
            title=t(f"game-{game.game}"),
            about=" · ".join(filter(None, (where, ", ".join(game.names)))),
            progress=f"{game.deal} / {game.deals}" if game.deal else "",
            seconds_left=None if game.seconds_left is None else math.floor(game.seconds_left),
            is_clock_running=game.is_clock_running,
            place=self._place(game),
        )

    def _place(self, game: OwnGame) -> Place:
        if game.kind == "sheet":
            return Place(topic="sheet", key=str(game.id))
        if game.kind == "lesson" or game.game not in self.games_drawn:
            return self.in_the_chat("games")
        return Place(topic="lobby" if game.state == "lobby" else "table", key=str(game.id))
