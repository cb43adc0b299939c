"""How a player is getting on: their puzzles, and what they have lost a decision game by game."""

from dataclasses import dataclass

from bot.core.core import Core
from bot.features.coach import store
from bot.features.coach.model.puzzle import Reviewed
from bot.features.coach.view.answer import days_until
from bot.features.coach.view.review import Rung, level_rungs, points_words
from bot.features.people.commands import Clubs
from bot.features.people.model.zones import local
from bot.features.people.view.wording import short_day_words
from locales import Words

_CHARTED = 30  # reviews of each game


@dataclass(frozen=True)
class ChartedGame:
    game_id: int
    day: str
    loss: float  # a decision
    loss_words: str


@dataclass(frozen=True)
class Curve:
    """Of one game. Its losses are all in the points of one set of rules."""

    game: str
    title: str
    games: list[ChartedGame]  # in the order played
    levels: list[Rung]


@dataclass(frozen=True)
class Tally:
    due: int
    waiting: int
    learnt: int
    remark: str  # when none is due


class ProgressViews:
    def __init__(self, core: Core, clubs: Clubs) -> None:
        self._database = core.database
        self._clock = core.clock
        self._clubs = clubs

    async def tally(self, user: int, t: Words) -> Tally:
        now = self._clock.now()
        due = await store.count_due(self._database, user, now)
        learnt, waiting, returns_at = await store.standing(self._database, user, now)
        remark = t("puzzles-return", count=days_until(returns_at, now)) if returns_at else t("puzzles-none")
        return Tally(due, waiting, learnt, "" if due else remark)

    async def curves(self, user: int, t: Words, like: Reviewed | None = None) -> list[Curve]:
        """The game played last comes first. Each is in the points of its latest review, or of `like`."""
        history, zone = await store.history(self._database, user, _CHARTED), await self._clubs.zone(user)

        def curve(game: str) -> Curve:
            reviews = [each for each in history if each.game == game]
            scale = (like if like and like.game == game else reviews[-1]).scale
            games = []
            for each in reviews:
                day = short_day_words(local(each.ended_at, zone).date(), t)
                loss = each.loss_per_decision * scale / each.scale
                games.append(ChartedGame(each.game_id, day, loss, points_words(loss, t, digits=2)))
            return Curve(game, t(f"game-{game}"), games, level_rungs(game, scale, t))

        return [curve(game) for game in dict.fromkeys(each.game for each in reversed(history))]
