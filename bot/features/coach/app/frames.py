"""A player's review of a finished game. Its pictures are the chat's, and are asked for one by one."""

from collections.abc import Container

from bot.features.archive.chat.audience import Audience
from bot.features.archive.model.archived import Archived
from bot.features.coach.chat.drawing import SHOWN, group_of, points
from bot.features.tables.app.game import View
from bot.features.tables.app.reference import plain
from bot.features.tables.chat.game import OpaqueScreens
from engine.review import Mistake, Review
from locales import signed


class Working(View):
    progress: float  # from 0 to 1


class MistakeView(View):
    deal: int
    loss: str
    played: str
    better: str
    is_shared: bool


class ReviewView(View):
    mistakes: list[MistakeView]  # the costliest
    remark: str  # why there are none
    may_share: bool
    figures: dict[str, str]  # each is named by a `page-review-<name>` text


class PictureView(View):
    address: str  # a data: one, since a plain request could not prove whose it is
    description: str


def review_view(
    entry: Archived, review: Review, shared: Container[int], screens: OpaqueScreens, audience: Audience
) -> ReviewView:
    t = audience.t

    def shown(number: int, mistake: Mistake) -> MistakeView:
        decision = mistake.decision
        return MistakeView(
            deal=decision.deal,
            loss=points(mistake.better.loss, t),
            played=screens.move_words(decision.view, decision.played, audience),
            better=screens.move_words(decision.view, mistake.better.move, audience),
            is_shared=number in shared,
        )

    losses = {
        "mistakes": t("view-review-count", mistakes=len(review.mistakes), decisions=review.decisions),
        "each": points(review.loss_per_decision, t, digits=2),
    }
    return ReviewView(
        mistakes=[shown(*each) for each in enumerate(review.costliest[:SHOWN])],
        remark=""
        if review.mistakes
        else plain(t("review-none" if review.decisions else "review-no-choices")),
        may_share=group_of(entry) is not None,
        figures=(losses if review.decisions else {}) | {"luck": signed(round(review.luck))},
    )
