"""How many tricks are worth playing for, read from the table's own points for each result."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from math import exp

from engine.tricks.rules import Kind, TrickRules

_NEAR = 3  # tricks either way: a bid that pays more than all these results is played for with any hand
_LEAN = 1.5  # how much likelier a result is for being played for
_CONTROL = 0.5  # the chance that a player wins or loses a trick as they please


class Aim:
    """What one bid, or a deal without bids, asks of a player. Its tables go by tricks taken, then left."""

    def __init__(self, points: tuple[int, ...], kind: Kind, bid: int | None) -> None:
        self.points, self._kind, self._bid = points, kind, bid
        self.is_the_bid = bid is not None and all(
            points[bid] > other for taken, other in enumerate(points) if 0 < abs(taken - bid) <= _NEAR
        )

    @cached_property
    def needs(self) -> list[list[int | None]]:
        """How many more tricks to play for; None where that depends on the hand."""
        results = len(self.points)
        return [[self._need(taken, left) for left in range(results - taken)] for taken in range(results)]

    def _need(self, taken: int, left: int) -> int | None:
        if self._bid is not None and self.is_the_bid and 0 <= self._bid - taken <= left:
            return self._bid - taken
        steps = self._steps(taken, left)
        gains, loses = any(step > 0 for step in steps), any(step < 0 for step in steps)
        if gains and loses:
            return None
        return 0 if loses or (self._kind == "misere" and not gains) else left

    def need_with(self, taken: int, left: int, tricks: float) -> int:
        """How many more to play for, with cards that should take so many."""
        return _best_target(self.points[taken : taken + left + 1], round(tricks, 1))

    def expected(self, scatter: Sequence[float]) -> float:
        """The points on average, if the tricks taken scatter like this and lean to the aim."""
        if self._bid is None or not self.is_the_bid:
            return max(_by_target(self.points, scatter))
        chances = [chance * (_LEAN if taken == self._bid else 1) for taken, chance in enumerate(scatter)]
        earned = sum(chance * points for chance, points in zip(chances, self.points, strict=True))
        return earned / sum(chances)

    @cached_property
    def at_stake(self) -> list[list[int]]:
        """The most that one trick more or less can still change."""
        return [
            [max([1, *map(abs, self._steps(taken, left))]) for left in range(len(row))]
            for taken, row in enumerate(self.needs)
        ]

    @cached_property
    def trick_worth(self) -> list[list[float]]:
        """What taking the next trick is worth in points, to someone whose cards we do not see."""
        worths = [[0.0] for _ in self.points]
        prospects: list[float] = list(self.points)  # by tricks taken, with one fewer left
        for left in range(1, len(self.points)):
            steps = list(pairwise(prospects))
            prospects = []
            for taken, (losing, winning) in enumerate(steps):
                worths[taken].append(winning - losing)
                luck = ((self.needs[taken][left] or 0) + 0.5) / (left + 2)
                wins = _CONTROL * (winning > losing) + (1 - _CONTROL) * luck
                prospects.append(losing + wins * (winning - losing))
        return worths

    def _steps(self, taken: int, left: int) -> list[int]:
        return [more - fewer for fewer, more in pairwise(self.points[taken : taken + left + 1])]


@lru_cache(maxsize=512)
def aims_by_bid(rules: TrickRules, kind: Kind, cards: int) -> dict[int | None, Aim]:
    """None stands for no bid: in gold and misère, or not yet."""
    return {
        bid: Aim(tuple(rules.points(kind, cards, bid, taken) for taken in range(cards + 1)), kind, bid)
        for bid in (None, *range(cards + 1))
    }


def scatter(most: int, tricks: float, spread: float = 1) -> list[float]:
    """How likely each number of tricks is beside the others, for cards that should take so many."""
    variance = (0.35 + 0.12 * max(tricks, 0)) * spread
    return [exp(-((taken - tricks) ** 2) / (2 * variance)) for taken in range(most + 1)]


@lru_cache(maxsize=4096)
def _best_target(points: tuple[int, ...], tricks: float) -> int:
    earned = _by_target(points, scatter(len(points) - 1, tricks))
    return earned.index(max(earned))


def _by_target(points: Sequence[int], scatter: Sequence[float]) -> list[float]:
    """The points on average, for each number of tricks that may be played for."""
    results = list(zip(scatter, points, strict=True))
    earned, total = sum(chance * each for chance, each in results), sum(scatter)
    return [
        (earned + (_LEAN - 1) * chance * each) / (total + (_LEAN - 1) * chance) for chance, each in results
    ]


@lru_cache(maxsize=4096)
def points_by_bid(rules: TrickRules, kind: Kind, cards: int, tricks: float) -> list[float]:
    """What each bid earns on average, with cards that should take so many tricks."""
    aims, chances = aims_by_bid(rules, kind, cards), scatter(cards, tricks, 3 if kind == "dark" else 1)
    return [aims[bid].expected(chances) for bid in range(cards + 1)]


def best_bid(rules: TrickRules, kind: Kind, cards: int, tricks: float) -> int:
    points = points_by_bid(rules, kind, cards, tricks)
    return points.index(max(points))


@lru_cache(maxsize=512)
def bids_follow_cards(rules: TrickRules, kind: Kind, cards: int) -> bool:
    """Whether it pays to bid about what a hand should take. If overtricks pay more, say, all hands pass."""
    return all(
        abs(best_bid(rules, kind, cards, tricks) - tricks) <= 1 + tricks / 4 for tricks in range(cards + 1)
    )
