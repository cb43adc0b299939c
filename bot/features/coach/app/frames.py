"""A player's review of a finished game. Its pictures are asked for one by one."""

from collections.abc import Container
from dataclasses import asdict

from bot.features.archive.model.archived import Archived
from bot.features.archive.view.wording import Wording
from bot.features.coach.model import group_of
from bot.features.coach.view import worded_review
from bot.features.tables.app.game import View
from bot.features.tables.view.game import OpaqueWords
from engine.review import Review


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
    entry: Archived, review: Review, shared: Container[int], game_words: OpaqueWords, wording: Wording
) -> ReviewView:
    """`shared` has the numbers of the mistakes that the group has been shown."""
    worded = worded_review(review, game_words, wording)
    losses = {
        "mistakes": wording.t("view-review-count", mistakes=worded.mistakes, decisions=worded.decisions),
        "each": worded.loss_per_decision,
    }
    return ReviewView(
        mistakes=[
            MistakeView(**asdict(mistake), is_shared=number in shared)
            for number, mistake in enumerate(worded.costliest)
        ],
        remark=worded.remark,
        may_share=group_of(entry) is not None,
        figures=(losses if worded.decisions else {}) | {"luck": worded.luck},
    )
