"""Trying moves on the same deals, and dropping those that fall behind."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from math import sqrt

from engine.game import Move
from engine.tricks.computer.play import play_out
from engine.tricks.computer.position import Cards, Position

LAP = 8  # deals between two looks at the standings
_FEWEST_DEALS = 32  # so that a hint's figures mean something
_MOST_DEALS = 160
_WORK = 200_000  # in the units of `_effort`
_DROPPED_AT = 2.0  # standard errors behind the leader
_HEAD_START = 0.5  # standard errors that a move must gain on the usual one to replace it


@dataclass
class Runner:
    move: Move
    make: Callable[[Position], None]
    values: list[float] = field(default_factory=list)
    ends: list[Position] = field(default_factory=list)  # each deal as it was played out

    def trails(self, other: "Runner", errors: float) -> bool:
        """Whether it is behind by more than so many standard errors, deal for deal."""
        gaps = [theirs - ours for ours, theirs in zip(self.values, other.values, strict=True)]
        mean = sum(gaps) / len(gaps)
        return mean > errors * sqrt(sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)


def race(
    root: Position,
    runners: list[Runner],
    deals: Iterator[list[Cards]],
    value: Callable[[Position], float],
    hurry: Callable[[], bool],
) -> Runner:
    """The best of these moves, of which the first is the usual one."""
    usual, work = runners[0], 0.0
    for count, hands in enumerate(deals, start=1):
        for runner in runners:
            position = root.copy()
            position.hands = hands[:]
            runner.make(position)
            play_out(position)
            runner.values.append(value(position))
            runner.ends.append(position)
        if count % LAP == 0 and count > LAP:
            leader = _leader(runners)
            runners = [runner for runner in runners if not runner.trails(leader, _DROPPED_AT)]
            if count >= _FEWEST_DEALS and all(runner.values == leader.values for runner in runners):
                break
        work += _effort(root, len(runners))
        if count == _MOST_DEALS or (work > _WORK and count >= LAP) or hurry():
            break
    leader = _leader(runners)
    return usual if usual in runners and not usual.trails(leader, _HEAD_START) else leader


def _leader(runners: list[Runner]) -> Runner:
    return max(runners, key=lambda runner: sum(runner.values))


def _effort(root: Position, runners: int) -> float:
    """About proportional to the time that one deal takes: every play looks at every card in the hand."""
    return (runners + 0.5) * len(root.hands) * (root.left + 1) * (root.left + 8)
