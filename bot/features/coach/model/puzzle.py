"""A mistake as a puzzle, and when it returns."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.core.errors import StaleButtonError
from engine.game import Move
from engine.review import Retry

DAY = 86_400
_WAITS = (2, 7, 21)  # days: after a miss, and after each right answer since
_MOST_TRIES = 10_000


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    id: int
    game_id: int
    user: int
    seat: int
    deal: int
    move_index: int  # among the seat's moves in the deal
    better: Move
    loss: float
    due_at: float | None = 0  # None once it is learnt
    tries: int = 0
    streak: int = 0  # right answers in a row
    draft: str = ""
    retry: Retry | None = None  # the latest

    @property
    def turn(self) -> int:
        """Names this try at this puzzle, so that a repeated or stale request changes nothing."""
        return self.id * _MOST_TRIES + self.tries

    def is_due(self, now: float) -> bool:
        return self.due_at is not None and self.due_at <= now

    def is_open(self, turn: int, now: float) -> bool:
        return turn == self.turn and self.is_due(now)

    def require_open(self, turn: int, now: float) -> None:
        if not self.is_open(turn, now):
            raise StaleButtonError

    def answer(self, now: float) -> Retry | None:
        """It is hidden again whenever the puzzle is due."""
        return None if self.is_due(now) else self.retry


@dataclass(frozen=True, kw_only=True)
class Reviewed:
    """One player's review of one game."""

    game_id: int
    game: str
    ended_at: float
    scale: float
    decisions: int
    loss: float
    luck: float

    @property
    def loss_per_decision(self) -> float:
        return self.loss / max(self.decisions, 1)


@dataclass(frozen=True)
class StoredReview:
    figures: Reviewed
    puzzles: Sequence[Puzzle]  # the costliest first


def puzzle_of(turn: int) -> int:
    return turn // _MOST_TRIES


def answered(puzzle: Puzzle, retry: Retry, now: float) -> Puzzle:
    """One that is solved at first sight is learnt. Any other takes three right answers in a row."""
    streak = puzzle.streak + 1 if retry.is_right else 0
    is_learnt = retry.is_right and (not puzzle.tries or streak >= len(_WAITS))
    due_at = None if is_learnt else now + _WAITS[streak] * DAY
    return replace(puzzle, due_at=due_at, tries=puzzle.tries + 1, streak=streak, draft="", retry=retry)
