"""A finished review as both clients show it. Every text here is plain."""

from dataclasses import dataclass

from bot.core.pictures import Picture
from bot.features.archive.view.wording import Wording
from bot.features.coach.model import shown_mistakes
from bot.features.tables.view.game import OpaqueWords
from engine.review import Mistake, Review
from locales import Words, signed


@dataclass(frozen=True)
class WordedMistake:
    deal: int
    loss: str
    played: str
    better: str


@dataclass(frozen=True)
class WordedReview:
    costliest: list[WordedMistake]
    remark: str  # why there are none
    mistakes: int
    decisions: int
    loss_per_decision: str
    luck: str


def worded_review(review: Review, game_words: OpaqueWords, wording: Wording) -> WordedReview:
    t = wording.t
    return WordedReview(
        costliest=[worded_mistake(mistake, game_words, wording) for mistake in shown_mistakes(review)],
        remark="" if review.mistakes else t("review-none" if review.decisions else "review-no-choices"),
        mistakes=len(review.mistakes),
        decisions=review.decisions,
        loss_per_decision=_points(review.loss_per_decision, t, digits=2),
        luck=signed(round(review.luck)),
    )


def worded_mistake(mistake: Mistake, game_words: OpaqueWords, wording: Wording) -> WordedMistake:
    decision = mistake.decision
    return WordedMistake(
        deal=decision.deal,
        loss=_points(mistake.better.loss, wording.t, digits=1),
        played=game_words.move_words(decision.view, decision.played, wording),
        better=game_words.move_words(decision.view, mistake.better.move, wording),
    )


def mistake_picture(mistake: Mistake, game_words: OpaqueWords, wording: Wording) -> Picture | None:
    return game_words.decision(mistake.decision.view, mistake.decision.played, mistake.better.move, wording)


def _points(value: float, t: Words, digits: int) -> str:
    return f"{value:.{0 if value >= 10 else digits}f}".replace(".", t("decimal-mark"))
