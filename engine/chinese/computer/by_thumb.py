"""Places a street's cards by rules of thumb: how may each row end, and will the rows end in order?"""

from bisect import bisect_left, bisect_right
from collections import Counter
from functools import cache
from itertools import accumulate
from random import Random

from engine.cards import RANKS, Card, suit_of
from engine.chinese.board import BOARD_SIZE, BOTTOM, MIDDLE, ROW_SIZES, TOP, Board
from engine.chinese.computer.stacks import Stacks
from engine.chinese.computer.worth import fantasy_worth, row_worth
from engine.chinese.hands import STRAIGHTS, Strength, least, strength, strength_of_ranks
from engine.chinese.rules import NOT_LOW
from engine.chinese.views import SeatView

_FOUL_COST = 3.0  # beyond the worth of the rows that it kills
_BEGINNERS_NOISE = 1.5  # points
_BLANKS = "739J5T2"  # stand-ins for the cards that will fill a row without helping it
_LOW_BLANKS = "863524"
_A_FLUSH, _A_STRAIGHT = least("flush", "K"), least("straight", "9")

_Ending = tuple[Strength, float]  # and its chance


def place(view: SeatView, rng: Random, *, careful: bool) -> Board:
    """Unless `careful`, it plays as a beginner and misjudges all but clear choices."""
    odds = _Odds(view)
    foul_cost = _FOUL_COST - (odds.stacks.foul_relief if odds.stacks else 0)

    @cache
    def prospects(row: int, added: tuple[Card, ...]) -> _Prospects:
        return odds.prospects(row, view.board.rows[row] + added)

    def worth(added: Board) -> float:
        top, middle = prospects(TOP, added.top), prospects(MIDDLE, added.middle)
        bottom = prospects(BOTTOM, added.bottom)
        total = 0.0 if careful else rng.gauss(0, _BEGINNERS_NOISE)
        if odds.rules.low_middle:
            for value, chance, own in bottom.endings:
                total += chance * _together(own + foul_cost, top.up_to(value), middle.up_to(NOT_LOW - 1))
        else:
            for value, chance, own in middle.endings:
                total += chance * _together(own + foul_cost, top.up_to(value), bottom.at_least(value))
        return total

    return max(view.board.placements(view.hand, view.to_place), key=worth)


def _together(own: float, one: tuple[float, float], other: tuple[float, float]) -> float:
    """The expected worth of a board, given one row's, and how the other two fit around it."""
    return own * one[0] * other[0] + one[1] * other[0] + other[1] * one[0]


class _Prospects:
    """A row's endings, weakest first. A range of them has a chance, and a worth weighted by that chance."""

    def __init__(self, endings: list[tuple[Strength, float, float]]) -> None:
        self.endings = endings
        self._values = [value for value, _, _ in endings]
        self._chances = [0.0, *accumulate(chance for _, chance, _ in endings)]
        self._worths = [0.0, *accumulate(chance * worth for _, chance, worth in endings)]

    def up_to(self, value: Strength) -> tuple[float, float]:
        index = bisect_right(self._values, value)
        return self._chances[index], self._worths[index]

    def at_least(self, value: Strength) -> tuple[float, float]:
        index = bisect_left(self._values, value)
        return 1 - self._chances[index], self._worths[-1] - self._worths[index]


class _Odds:
    """What a seat can reckon about the cards to come."""

    def __init__(self, view: SeatView) -> None:
        self.rules, self.stacks = view.public.rules, Stacks.of(view)
        unseen, street = view.unseen, self.rules.streets[-1]
        to_come = (BOARD_SIZE - len(view.board.cards) - view.to_place) * street.dealt / street.placed
        self._reach = min(to_come / max(len(unseen), 1), 0.99)  # the chance that a given card comes this way
        self._ranks = Counter(card[0] for card in unseen)
        self._suits = Counter(map(suit_of, unseen))

    def prospects(self, row: int, cards: tuple[Card, ...]) -> _Prospects:
        held, room = "".join(card[0] for card in cards), ROW_SIZES[row] - len(cards)
        if not room:
            hopes = [(strength(cards), 1.0)]
        elif row == MIDDLE and self.rules.low_middle:
            hopes = self._lows(held, room)
        else:
            hopes = sorted(self._sets(row, held, room) + self._draws(row, cards, held, room), reverse=True)
        endings, left = [], 1.0
        for value, chance in hopes:
            endings.append((value, left * chance, self._worth(row, value)))
            left *= 1 - chance
        return _Prospects(sorted(endings))

    def _worth(self, row: int, value: Strength) -> float:
        rules, worth = self.rules, row_worth(self.rules, row, value)
        fantasy = fantasy_worth(rules, rules.fantasy_earned(value, 0) if row == TOP else 0)
        if not self.stacks:
            return worth + fantasy
        unpaid = max(0, rules.royalty(row, value) - self.stacks.to_win)
        return worth - unpaid + self.stacks.fantasy_worth(fantasy)

    def _sets(self, row: int, held: str, room: int) -> list[_Ending]:
        """The row as it stands, and with one or two of its ranks matched or a new pair."""
        blanks = "".join(rank for rank in _BLANKS if rank not in held)
        # A row with little room must often take a blank before its card arrives, and a top is seldom fed.
        patience = 0.2 if row == TOP else min(1.0, 0.55 + 0.15 * room)
        ranks = [rank for rank in dict.fromkeys(held) if self._ranks[rank]]
        gains = [(rank, patience * self._catch(self._ranks[rank], 1)) for rank in ranks]
        gains.sort(key=lambda gain: -gain[1])
        if room >= 2:
            gains.append((blanks[0] * 2, min(0.9, self._reach * room * (0.15 if row == TOP else 0.6))))
        if len(gains) >= 2 and row != TOP:
            (one, chance), (other, also) = gains[0], gains[-1]
            gains.append((one + other, chance * also * 0.8))
        return [
            (_made(held + (drawn + blanks[1:])[:room]), chance)
            for drawn, chance in [*gains, ("", 1.0)]
            if len(drawn) <= room
        ]

    def _draws(self, row: int, cards: tuple[Card, ...], held: str, room: int) -> list[_Ending]:
        """Flushes and straights."""
        if row == TOP or len(held) < 2 or len(set(held)) < len(held):
            return []
        draws = []
        if len(set(map(suit_of, cards))) == 1:
            draws.append((_A_FLUSH, self._catch(self._suits[suit_of(cards[0])], room) * 0.85 ** (room - 1)))
        missed = 1.0
        for run in STRAIGHTS:
            if len(lacking := [rank for rank in run if rank not in held]) == room:
                chance = 0.8 * 0.7 ** (room - 1)
                for rank in lacking:
                    chance *= self._catch(self._ranks[rank], 1)
                missed *= 1 - chance
        return [*draws, (_A_STRAIGHT, 1 - missed)] if missed < 1 else draws

    def _lows(self, held: str, room: int) -> list[_Ending]:
        """The middle of Pineapple 2-7: a likely low, or none."""
        if _made(held) >= NOT_LOW:
            return [(NOT_LOW, 1.0)]
        outs = sum(self._ranks[rank] for rank in RANKS[: RANKS.index("J")] if rank not in held)
        likely = _made(held + "".join(rank for rank in _LOW_BLANKS if rank not in held)[:room])
        return [(min(likely, NOT_LOW - 1), self._catch(outs, room) * 0.93**room), (NOT_LOW, 1.0)]

    def _catch(self, outs: int, needed: int) -> float:
        """The chance that at least so many of the outs arrive."""
        exactly, fewer = (1 - self._reach) ** outs, 0.0
        for count in range(needed):
            fewer += exactly
            exactly *= (outs - count) / (count + 1) * self._reach / (1 - self._reach)
        return max(0.0, 1 - fewer)


def _made(ranks: str) -> Strength:
    return strength_of_ranks("".join(sorted(ranks)), False)
