"""What a player is told once they have tried a puzzle."""

from dataclasses import dataclass
from math import ceil
from typing import Literal

from bot.core.pictures import Picture
from bot.features.archive.view.wording import Wording
from bot.features.coach.model.material import Posed
from bot.features.coach.model.puzzle import DAY
from bot.features.coach.view.review import points_words
from bot.features.tables.view.game import OpaqueWords
from engine.game import Prospect
from engine.review import Retry
from locales.fractions import percent


@dataclass(frozen=True)
class NamedMove:
    kind: Literal["good", "bad", "other"]  # the first two are those that the reasons compare
    label: str
    move: str


@dataclass(frozen=True)
class Odds:
    """How often something happens after the good move and after the bad one, in per cent."""

    name: str
    good: int
    bad: int


@dataclass(frozen=True)
class WordedAnswer:
    outcome: Literal["right", "wrong", "shown"]
    verdict: str
    moves: list[NamedMove]
    reasons: list[str]
    odds: list[Odds]
    returns: str


def compared(retry: Retry) -> tuple[Prospect, Prospect]:
    """A right answer is set against the mistake that it mends, and a wrong one against the best move."""
    if retry.tried and retry.is_right:
        return retry.tried, retry.played
    return retry.best, retry.tried or retry.played


def worded_answer(
    posed: Posed, retry: Retry, now: float, game_words: OpaqueWords, wording: Wording
) -> WordedAnswer:
    t, view, due_at = wording.t, posed.moment.decision.view, posed.puzzle.due_at
    good, bad = compared(retry)
    outcome: Literal["right", "wrong", "shown"] = (
        "right" if retry.is_right else "wrong" if retry.tried else "shown"
    )

    def named(kind: Literal["good", "bad", "other"], label: str, prospect: Prospect) -> NamedMove:
        return NamedMove(kind, t(f"puzzle-move-{label}"), game_words.move_words(view, prospect.move, wording))

    verdict: str = outcome
    if outcome == "right":
        moves = [named("good", "yours", good), named("bad", "played", bad)]
        if good.loss:
            verdict = "close"
            moves.insert(1, named("other", "computers", retry.best))
    else:
        is_repeated = (bad.loss, bad.chances) == (retry.played.loss, retry.played.chances)
        moves = [named("good", "better", good), named("bad", "yours" if retry.tried else "played", bad)]
        if retry.tried and bad.move != retry.played.move:
            moves.append(named("other", "played", retry.played))
        if retry.tried and is_repeated:
            verdict = "again"
    gain = bad.loss - good.loss
    return WordedAnswer(
        outcome=outcome,
        verdict=t(f"puzzle-verdict-{verdict}"),
        moves=moves,
        reasons=[
            *game_words.contrast(view, good, bad, wording),
            *([t("puzzle-gain", points=points_words(gain, t, digits=1))] if gain > 0 else []),
        ],
        odds=[
            Odds(t(f"puzzle-odds-{name}"), percent(chance), percent(bad.chances[name]))
            for name, chance in good.chances.items()
            if percent(chance) != percent(bad.chances[name])
        ],
        returns=t("puzzle-learnt") if due_at is None else t("puzzle-returns", count=days_until(due_at, now)),
    )


def answer_picture(posed: Posed, retry: Retry, game_words: OpaqueWords, wording: Wording) -> Picture | None:
    good, bad = compared(retry)
    return game_words.decision(posed.moment.decision.view, bad.move, good.move, wording)


def days_until(moment: float, now: float) -> int:
    return ceil((moment - now) / DAY)
