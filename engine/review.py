"""Where a game was lost: a seat's decisions, each judged by what the seat could see, and its luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from engine.game import AnySeatView, Better, Move, OpaqueGame, Prospect, Reopened


@dataclass(frozen=True)
class Decision:
    deal: int  # from 1
    seat: int
    index: int  # among the seat's moves in the deal, the forced ones included
    view: AnySeatView
    played: Move


@dataclass(frozen=True)
class Mistake:
    decision: Decision
    better: Better


@dataclass(frozen=True)
class Retry:
    best: Prospect
    played: Prospect  # in the game
    tried: Prospect | None = None  # None for someone who gave up

    @property
    def is_right(self) -> bool:
        """A later version's judge may see less in the mistake, and still repeating it is no answer."""
        if self.tried is None or self.tried.is_mistake:
            return False
        return self.tried.move == self.best.move or self.tried.loss < self.played.loss


@dataclass(frozen=True)
class Review:
    """Of one seat."""

    mistakes: Sequence[Mistake]
    decisions: int  # that were judged
    luck: float

    @property
    def costliest(self) -> list[Mistake]:
        return sorted(self.mistakes, key=lambda mistake: -mistake.better.loss)

    @property
    def loss(self) -> float:
        return sum(mistake.better.loss for mistake in self.mistakes)

    @property
    def loss_per_decision(self) -> float:
        return self.loss / max(self.decisions, 1)


def decisions(game: OpaqueGame, deal: Reopened[object], seat: int) -> Iterator[Decision]:
    """Those where the seat had a choice."""
    state, index = deal.state, 0
    for mover, move in deal.moves:
        if mover == seat:
            if game.forced(view := game.seat_view(state, seat)) is None:
                yield Decision(deal.number, seat, index, view, move)
            index += 1
        state = game.apply(state, mover, move)


def judged(game: OpaqueGame, decision: Decision) -> Better | None:
    """The same every time."""
    return game.judge(decision.view, decision.played, _dice(decision))


def retried(game: OpaqueGame, decision: Decision, best: Move, move: Move | None) -> Retry:
    """Another move in place of a mistake, tried on the very cards that showed the mistake up."""
    moves = [best, decision.played, *([] if move is None else [move])]
    return Retry(*game.prospects(decision.view, moves, _dice(decision)))


def _dice(decision: Decision) -> Random:
    return Random(f"{decision.deal} {decision.index}")


def luck(game: OpaqueGame, deal: Reopened[object]) -> list[float]:
    """What each seat's cards were worth above the table's mean, with one computer player in every seat."""
    state, rng = deal.state, Random(deal.number)
    while seats := game.to_act(state):
        advice = game.advise(game.seat_view(state, min(seats)), "normal", rng, lambda: False)
        state = game.apply(state, min(seats), advice.move)
    points = game.sheet(state).rows[-1].points
    return [each - fmean(points) for each in points]
