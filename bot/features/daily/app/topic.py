"""The day's deals as something that a page subscribes to.

The key is empty for today's, a game's name for the month's table, and a day's id or `table-ID` for a result.
"""

from pydantic import BaseModel, TypeAdapter

from bot.core.core import Core
from bot.core.ids import small_number
from bot.features.daily.app import frames
from bot.features.daily.app.frames import DailyRequest
from bot.features.daily.commands.days import Days
from bot.features.daily.commands.subscriptions import Subscriptions
from bot.features.daily.commands.tries import Tries
from bot.features.daily.view.overview import Overviews
from bot.features.daily.view.results import LevelsPlayingError, Results
from bot.web.topics import Subscription, Topic, Viewer
from engine.errors import RuleError


class DailyTopic(Topic[DailyRequest]):
    requests = TypeAdapter(DailyRequest)

    def __init__(
        self,
        core: Core,
        calendar: Days,
        tries: Tries,
        subscriptions: Subscriptions,
        overviews: Overviews,
        results: Results,
        bot: str,
    ) -> None:
        self._core = core
        self._games = list(calendar.games)
        self._tries = tries
        self._subscriptions = subscriptions
        self._overviews = overviews
        self._results = results
        self._bot = bot
        self._open: set[Subscription] = set()
        calendar.on_changed.add(self._show_again)

    async def admit(self, viewer: Viewer, key: str) -> str:
        if (table := key.removeprefix("table-")) == key:
            return key
        return str(await self._results.day_played_at(small_number(table), viewer.user))

    async def subscribe(self, subscription: Subscription) -> None:
        self._open.add(subscription)

    def unsubscribe(self, subscription: Subscription) -> None:
        self._open.discard(subscription)

    async def catch_up(self, subscription: Subscription) -> None:
        """Whether the viewer may see a result is asked each time that it is sent."""
        try:
            await subscription.show(await self._view(subscription.key, subscription.viewer))
        except RuleError as refusal:
            await subscription.end(subscription.viewer.t.refusal(refusal))

    async def answer(self, subscription: Subscription, request: DailyRequest) -> BaseModel | None:
        user = subscription.viewer.user
        if isinstance(request, frames.Remind):
            await self._subscriptions.remind(user, is_on=request.on)
            return None
        played = await self._tries.play(await self._core.accounts.person(user), request.game, request.begun)
        if played.table is None:
            return frames.GoTo(topic="daily", key=str(played.day))
        return frames.GoTo(topic="table", key=str(played.table.id))

    async def _view(self, key: str, viewer: Viewer) -> BaseModel:
        user, t = viewer.user, viewer.t
        if not key:
            return frames.overview_view(await self._overviews.of(user), t)
        if key in self._games:
            months = [
                await self._overviews.month(game, user, is_current=is_current)
                for game in self._games
                for is_current in (True, False)
            ]
            return frames.months_view(months, t)
        try:
            return frames.result_view(await self._results.of(small_number(key), user), self._bot, t)
        except LevelsPlayingError as wait:
            return frames.WaitingView(text=t.refusal(wait))

    def _show_again(self) -> None:
        for subscription in self._open:
            self._core.tasks.spawn(subscription.refresh())
