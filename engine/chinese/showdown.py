"""Finished boards judged, and scored pair by pair."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from typing import Literal, TypeAlias

from engine.cards import Card
from engine.chinese.board import BOTTOM, MIDDLE, ROWS, TOP, Board
from engine.chinese.hands import Hand
from engine.chinese.naturals import Natural, natural
from engine.chinese.rules import Foul, Rules

Special: TypeAlias = Literal["moon"] | Natural  # taken from each opponent instead of the usual score
SPECIAL_POINTS: dict[Special, int] = {
    "moon": 20,
    "dragon": 13,
    "three_flushes": 3,
    "three_straights": 3,
    "six_pairs": 3,
}


@dataclass(frozen=True)
class Verdict:
    """One board. Its words are `hand-<category>`, `foul-<foul>` and `special-<special>`."""

    board: Board
    hands: tuple[Hand, ...]  # from the top down, as are the royalties
    royalties: tuple[int, ...]  # zeros for a foul or a special
    foul: Foul | None  # never for a natural, which counts however it is set
    special: Special | None
    next_fantasy: int  # a hand size, or 0
    is_capped: bool = False  # it would have stayed in fantasy, but for the limit in a row

    @property
    def total_royalties(self) -> int:
        """What every screen calls a board's royalties. A duel has the difference between two."""
        return sum(self.royalties)

    @property
    def in_order(self) -> Board:
        """Each row from its most telling card down, as it is laid out at the showdown."""

        def ordered(cards: Sequence[Card], hand: Hand) -> tuple[Card, ...]:
            return tuple(sorted(cards, key=lambda card: hand.ranks.index(card[0])))

        return Board(*map(ordered, self.board.rows, self.hands))


@dataclass(frozen=True)
class Duel:
    """Two boards compared. Points are the first seat's; the second gets the opposite."""

    seats: tuple[int, int]
    points: int
    rows: tuple[int | None, ...] = (None, None, None)  # who won each; nobody on a tie, two fouls or a special
    scoop: int | None = None  # who won all three, as any legal board does against a foul
    bonus: int = 0  # the part of `points` paid for a scoop or, in 2-4 scoring, for more rows
    royalties: int = 0  # the part that is the difference in royalties
    special: bool = False  # a natural or the moon decided it
    unpaid: int = 0  # what the payer's stack could not cover, and so is not in `points`

    def points_of(self, seat: int) -> int:
        return self.points * self.sign_for(seat)

    def sign_for(self, seat: int) -> int:
        """What turns the first seat's figures into this one's. 0 for a seat that has no part in it."""
        return 1 if seat == self.seats[0] else -1 if seat == self.seats[1] else 0

    @property
    def row_points(self) -> tuple[int, ...]:
        return tuple(0 if winner is None else self.sign_for(winner) for winner in self.rows)

    @property
    def shortfall(self) -> int:
        """What `unpaid` does to the points that the rows, the bonus and the royalties come to."""
        return 0 if self.special else self.points - sum(self.row_points) - self.bonus - self.royalties


@dataclass(frozen=True)
class Showdown:
    number: int  # of its deal, from 1
    dealer: int
    fantasy: tuple[int, ...]  # the hand each seat was playing, or 0
    verdicts: tuple[Verdict, ...]
    duels: tuple[Duel, ...]

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(sum(duel.points_of(seat) for duel in self.duels) for seat in range(len(self.verdicts)))

    def row_points(self, seat: int) -> list[int]:
        """What each of a seat's rows took from all the others."""
        return [
            sum(duel.row_points[row] * duel.sign_for(seat) for duel in self.duels) for row in range(len(ROWS))
        ]

    def between(self, seat: int, other: int) -> int:
        """What one seat took from another."""
        return sum(duel.points_of(seat) for duel in self.duels if {seat, other} == set(duel.seats))


def judge(rules: Rules, board: Board, streak: int = 0, size: int = 0) -> Verdict:
    """A full board. `streak` counts its player's fantasy hands in a row, with this one of `size`."""
    strengths = board.strengths
    hands = tuple(map(Hand.of, strengths))
    foul = rules.foul(strengths)
    special: Special | None = natural(board.cards) if rules.closed and rules.naturals else None
    if not foul and rules.shoots_moon(strengths[BOTTOM]):
        special = "moon"
    if foul:
        return Verdict(board, hands, (0, 0, 0), None if special else foul, special, 0)
    stays = streak > 0 and any(rules.stays(row, value) for row, value in enumerate(strengths))
    if not streak:
        next_fantasy = rules.fantasy_earned(strengths[TOP], strengths[MIDDLE])
    elif stays and rules.may_stay(streak):
        next_fantasy = rules.repeat_size(size)
    else:
        next_fantasy = 0
    royalties = tuple(0 if special else rules.royalty(row, value) for row, value in enumerate(strengths))
    return Verdict(board, hands, royalties, None, special, next_fantasy, is_capped=stays and not next_fantasy)


def duels(rules: Rules, verdicts: Sequence[Verdict]) -> tuple[Duel, ...]:
    pairs = combinations(range(len(verdicts)), 2)
    return tuple(_duel(rules, (a, b), verdicts[a], verdicts[b]) for a, b in pairs)


def within_stacks(owed: Sequence[Duel], dealer: int, stacks: Sequence[int]) -> tuple[Duel, ...]:
    """Pairs settle in playing order, and nobody pays more than they have at that moment."""
    left, paid = list(stacks), {}
    for duel in sorted(owed, key=lambda duel: sorted((seat - dealer - 1) % len(left) for seat in duel.seats)):
        first, second = duel.seats
        points = min(max(duel.points, -left[first]), left[second])
        left[first] += points
        left[second] -= points
        paid[duel.seats] = replace(duel, points=points, unpaid=abs(duel.points - points))
    return tuple(paid[duel.seats] for duel in owed)


def _duel(rules: Rules, seats: tuple[int, int], first: Verdict, second: Verdict) -> Duel:
    if first.special or second.special:
        ours, theirs = (SPECIAL_POINTS[v.special] if v.special else 0 for v in (first, second))
        return Duel(seats, _sign(ours - theirs) * max(ours, theirs), special=True)
    if first.foul or second.foul:
        wins = [bool(second.foul) - bool(first.foul)] * 3
    else:
        wins = [_sign(a - b) for a, b in zip(first.board.strengths, second.board.strengths, strict=True)]
        if rules.low_middle:
            wins[MIDDLE] *= -1
    lead = sum(wins)
    winner = {1: seats[0], -1: seats[1], 0: None}
    scoop = winner[_sign(lead)] if abs(lead) == 3 else None
    bonus = _sign(lead) if rules.scoring == "2-4" else 0 if scoop is None else lead
    royalties = first.total_royalties - second.total_royalties
    return Duel(seats, lead + bonus + royalties, tuple(winner[win] for win in wins), scoop, bonus, royalties)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
