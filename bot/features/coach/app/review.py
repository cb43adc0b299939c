"""A player's review as something that a page subscribes to. Its key is the game's id."""

from typing import Literal

from pydantic import TypeAdapter

from bot.core.clock import Clock
from bot.core.ids import small_number
from bot.features.coach.commands.reviews import Progress, Reviews
from bot.features.coach.view.review import ListedMistake, Rung, worded_review
from bot.features.tables.app.game import View
from bot.web.frames import RequestData
from bot.web.topics import Subscription, Topic


class AskReview(RequestData):
    """The first starts the work, and later ones learn how it is going."""

    type: Literal["review"]


class Working(View):
    progress: float  # from 0 to 1


class ReviewView(View):
    mistakes: list[ListedMistake]  # the costliest first
    remark: str  # why there are none
    figures: dict[str, str]  # each is named by a `page-review-<name>` text
    ladder: list[Rung]
    standing: str


class ReviewTopic(Topic[AskReview]):
    """It sends nothing unasked, so it admits anyone: `Reviews` says at each request who may have one."""

    requests = TypeAdapter(AskReview)

    def __init__(self, reviews: Reviews, clock: Clock) -> None:
        self._reviews = reviews
        self._clock = clock

    async def answer(self, subscription: Subscription, request: AskReview) -> ReviewView | Working:
        t = subscription.viewer.t
        _, found = await self._reviews.ask(small_number(subscription.key), subscription.viewer.user)
        if isinstance(found, Progress):
            return Working(progress=round(found.done / found.pieces, 3) if found.pieces else 0)
        worded = worded_review(found, self._clock.now(), t)
        losses = {
            "mistakes": t("view-review-count", mistakes=len(worded.mistakes), decisions=worded.decisions),
            "each": worded.loss_per_decision,
        }
        return ReviewView(
            mistakes=worded.mistakes,
            remark=worded.remark,
            figures=(losses if worded.decisions else {}) | {"luck": worded.luck},
            ladder=worded.ladder,
            standing=worded.standing,
        )
