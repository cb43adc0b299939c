"""A finished review. It gives away no puzzle's answer."""

from dataclasses import dataclass
from typing import Literal

from bot.features.coach.model.levels import levels_of
from bot.features.coach.model.puzzle import Puzzle, Reviewed, StoredReview
from locales import Words, signed
from locales.fractions import decimal


@dataclass(frozen=True)
class ListedMistake:
    puzzle: int
    deal: int
    loss: str
    status: Literal["due", "solved", "missed"]


@dataclass(frozen=True)
class Rung:
    """A computer level, or the player."""

    name: str
    loss: float
    loss_words: str
    is_player: bool = False


@dataclass(frozen=True)
class WordedReview:
    mistakes: list[ListedMistake]  # the costliest first
    remark: str  # why there are none
    decisions: int
    loss_per_decision: str
    ladder: list[Rung]  # from the least loss up
    standing: str  # among the levels
    luck: str


def worded_review(review: StoredReview, now: float, t: Words) -> WordedReview:
    figures = review.figures
    return WordedReview(
        mistakes=[listed(puzzle, now, t) for puzzle in review.puzzles],
        remark="" if review.puzzles else t("review-none" if figures.decisions else "review-no-choices"),
        decisions=figures.decisions,
        loss_per_decision=points_words(figures.loss_per_decision, t, digits=2),
        ladder=_ladder(figures, t),
        standing=_standing(figures, t),
        luck=signed(round(figures.luck)),
    )


def listed(puzzle: Puzzle, now: float, t: Words) -> ListedMistake:
    answer = puzzle.answer(now)
    return ListedMistake(
        puzzle=puzzle.id,
        deal=puzzle.deal,
        loss=points_words(puzzle.loss, t, digits=1),
        status="due" if answer is None else "solved" if answer.is_right else "missed",
    )


def points_words(value: float, t: Words, digits: int) -> str:
    return decimal(value, t, 0 if value >= 10 else digits)


def level_rungs(game: str, scale: float, t: Words) -> list[Rung]:
    """From `easy` up. Empty for a game that has not been measured."""
    losses = levels.at(scale).losses if (levels := levels_of(game)) else {}
    return [Rung(t(f"level-{level}"), loss, points_words(loss, t, 2)) for level, loss in losses.items()]


def _ladder(figures: Reviewed, t: Words) -> list[Rung]:
    if not (figures.decisions and (levels := level_rungs(figures.game, figures.scale, t))):
        return []
    loss = figures.loss_per_decision
    own = Rung(t("page-puzzles-you"), loss, points_words(loss, t, 2), is_player=True)
    return sorted([own, *reversed(levels)], key=lambda rung: rung.loss)


def _standing(figures: Reviewed, t: Words) -> str:
    if not (figures.decisions and (levels := levels_of(figures.game))):
        return ""
    level = levels.at(figures.scale).matched_by(figures.loss_per_decision)
    return t("review-matches" if level else "review-trails", level=t(f"level-{level or 'easy'}"))
