"""The screen of one's puzzles and charts. It has no key."""

from typing import Literal

from pydantic import TypeAdapter

from bot.features.coach.commands.puzzles import Puzzles
from bot.features.coach.view.progress import Curve, ProgressViews, Tally
from bot.features.tables.app.game import View
from bot.web.frames import RequestData
from bot.web.topics import Subscription, Topic


class Refresh(RequestData):
    type: Literal["refresh"]


class ProgressView(View):
    tally: Tally
    next: int | None  # the puzzle to begin with
    curves: list[Curve]


class ProgressTopic(Topic[Refresh]):
    requests = TypeAdapter(Refresh)

    def __init__(self, puzzles: Puzzles, views: ProgressViews) -> None:
        self._puzzles = puzzles
        self._views = views

    async def catch_up(self, subscription: Subscription) -> None:
        user, t = subscription.viewer.user, subscription.viewer.t
        tally, curves = await self._views.tally(user, t), await self._views.curves(user, t)
        await subscription.show(
            ProgressView(tally=tally, next=await self._puzzles.next_due(user), curves=curves)
        )

    async def answer(self, subscription: Subscription, request: Refresh) -> None:
        """The view that goes before every answer is all that was asked for."""
