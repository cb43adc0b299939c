"""What stats are made of: one person's games, a place in a group, a game that two people shared."""

from collections import Counter
from dataclasses import dataclass
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from bot.features.archive.model.archived import Mode


@dataclass(frozen=True)
class Career:
    """One person's games of one kind, the oldest first."""

    places: tuple[int, ...]
    totals: tuple[int, ...]
    tally: Counter[str]

    @property
    def wins(self) -> int:
        return self.places.count(1)

    @property
    def average_place(self) -> float:
        return fmean(self.places)

    def running_totals(self, games: int) -> tuple[int, ...]:
        """Points added up from 0, over the last so many games."""
        return tuple(accumulate(self.totals[-games:], initial=0))

    @property
    def streaks(self) -> list[int]:
        """The runs of wins. The last is the current one, and may be 0."""
        runs = [0]
        for place in self.places:
            if place == 1:
                runs[-1] += 1
            else:
                runs.append(0)
        return runs


class Summary(NamedTuple):
    """One player's games in a group, or one pair's, added up."""

    user: int  # 0 or less for a guest
    name: str  # in their last game
    games: int
    wins: int
    average_place: float
    points: int
    partner: int = 0  # the other of a pair, unless a guest


class Meeting(NamedTuple):
    """A game that two people both played."""

    game: str
    mode: Mode
    places: tuple[int, int]

    @property
    def leader(self) -> int | None:
        """Which of the two finished higher; None for a tie."""
        one, other = self.places
        return None if one == other else int(other < one)


class Partner(NamedTuple):
    name: str
    games: int
    wins: int
