"""Where a game was lost: a seat's decisions, each judged by what the seat could see, and its luck."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from engine.game import AnySeatView, Better, Move, OpaqueGame, Reopened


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
    return game.judge(decision.view, decision.played, Random(f"{decision.deal} {decision.index}"))


def luck(game: OpaqueGame, deal: Reopened[object]) -> list[float]:
    """What each seat's cards were worth above the table's mean, with one computer player in every seat."""
    state, rng = deal.state, Random(deal.number)
    while seats := game.to_act(state):
        advice = game.advise(game.seat_view(state, min(seats)), "normal", rng, lambda: False)
        state = game.apply(state, min(seats), advice.move)
    points = game.sheet(state).rows[-1].points
    return [each - fmean(points) for each in points]
