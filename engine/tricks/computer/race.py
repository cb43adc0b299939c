"""Playing moves out in the same worlds, and dropping those that fall behind."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sqrt

import numpy as np

from engine.arrays import Array
from engine.game import Move
from engine.tricks.computer.goals import Goal
from engine.tricks.computer.play import play_out
from engine.tricks.computer.position import Position
from engine.tricks.computer.runners import after_each
from engine.tricks.views import SeatView

_DROPPED_AT = 2.5  # standard errors behind the leader
_HEAD_START = 0.5  # standard errors that a move must gain on the usual one to replace it


@dataclass(eq=False)
class Runner:
    move: Move
    values: Array = field(default_factory=lambda: np.zeros(0))
    ends: list[Position] = field(default_factory=list)  # each lap's worlds as they were played out

    def trails(self, other: "Runner", errors: float) -> bool:
        """Whether it is behind by more than so many standard errors, world for world."""
        gaps = other.values - self.values
        return bool(gaps.mean() > errors * gaps.std() / sqrt(len(gaps)) + 1e-9)


def run_lap(view: SeatView, runners: Sequence[Runner], worlds: Position, goal: Goal) -> None:
    ends = after_each(view, worlds, [runner.move for runner in runners])
    play_out(ends)
    values = goal(ends)
    for runner, own in zip(runners, np.arange(ends.worlds).reshape(len(runners), -1), strict=True):
        runner.values = np.append(runner.values, values[own])
        runner.ends.append(ends.pick(own))


def race(
    view: SeatView,
    moves: Sequence[Move],
    laps: Callable[[int], Position | None],
    goal: Goal,
) -> Runner:
    """The best of these moves, of which the first is the usual one.

    `laps` is told how many moves are still running, and gives the next lap's worlds, or None to stop.
    """
    usual, *_ = runners = [Runner(move) for move in moves]
    leader = usual
    while (worlds := laps(len(runners))) is not None:
        run_lap(view, runners, worlds, goal)
        leader = max(runners, key=lambda runner: runner.values.sum())
        runners = [runner for runner in runners if not runner.trails(leader, _DROPPED_AT)]
        if all(np.allclose(runner.values, leader.values) for runner in runners):
            break
    return usual if usual in runners and not usual.trails(leader, _HEAD_START) else leader
