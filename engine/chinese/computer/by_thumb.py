"""Places a street's cards by rules of thumb: where is each row heading, and will they end in order?"""

from collections import Counter
from dataclasses import dataclass
from math import exp, hypot
from random import Random
from typing import NamedTuple

from engine.cards import RANKS, Card, suit_of
from engine.chinese.board import BOARD_SIZE, MIDDLE, ROW_SIZES, TOP, Board
from engine.chinese.computer.worth import fantasy_worth, row_worth
from engine.chinese.hands import Strength, category_of, lead_rank, least, strength
from engine.chinese.rules import NOT_LOW, Rules
from engine.chinese.views import SeatView

_STRAIGHTS = [frozenset(("A" + RANKS)[low : low + 5]) for low in range(10)]
_FOUL_COST = 4.0  # beyond the worth of the rows that it kills
_BEGINNERS_NOISE = 1.5  # points


class _Outlook(NamedTuple):
    """Where a row is heading, on a scale where a pair is 1 to 2, two pair 2 to 3, and so on."""

    level: float
    spread: float
    worth: float
    fit: float = 1.0  # the chance that a 2-7 middle qualifies


def place(view: SeatView, rng: Random, *, careful: bool) -> Board:
    """Unless `careful`, it plays as a beginner: counts no cards, and misjudges close choices."""
    rules = view.public.rules
    eye = _Eye.of(view)
    outlooks: dict[tuple[int, tuple[Card, ...]], _Outlook] = {}

    def outlook(row: int, added: tuple[Card, ...]) -> _Outlook:
        if (row, added) not in outlooks:
            outlooks[row, added] = eye.outlook(row, view.board.rows[row] + added)
        return outlooks[row, added]

    def worth(added: Board) -> float:
        top, middle, bottom = outlook(0, added.top), outlook(1, added.middle), outlook(2, added.bottom)
        if rules.low_middle:
            legal = middle.fit * _in_order(top, bottom)
        else:
            legal = _in_order(top, middle) * _in_order(middle, bottom)
        noise = 0 if careful else rng.gauss(0, _BEGINNERS_NOISE)
        return legal * (top.worth + middle.worth + bottom.worth + _FOUL_COST) + noise

    return max(view.board.placements(view.hand, view.to_place), key=worth)


def _in_order(upper: _Outlook, lower: _Outlook) -> float:
    """The chance that the upper row ends no stronger than the lower."""
    if not (spread := hypot(upper.spread, lower.spread)):
        return float(upper.level <= lower.level)
    return 1 / (1 + exp(min(50, 1.7 * (upper.level - lower.level) / spread)))


def _level(value: Strength) -> float:
    return value / least("pair")


@dataclass(frozen=True)
class _Eye:
    """What a seat knows of the cards to come."""

    rules: Rules
    ranks: Counter[str]
    suits: Counter[str]
    reach: float  # the chance that a given unseen card comes this seat's way

    @classmethod
    def of(cls, view: SeatView) -> "_Eye":
        rules, unseen = view.public.rules, view.unseen
        last = rules.streets[-1]
        to_come = (BOARD_SIZE - len(view.board.cards) - view.to_place) * last.dealt / last.placed
        ranks, suits = Counter(card[0] for card in unseen), Counter(map(suit_of, unseen))
        return cls(rules, ranks, suits, to_come / max(len(unseen), 1))

    def outlook(self, row: int, cards: tuple[Card, ...]) -> _Outlook:
        value, room = strength(cards), ROW_SIZES[row] - len(cards)
        if row == MIDDLE and self.rules.low_middle:
            return self._low_outlook(cards, value, room)
        level, worth = _level(value), self._worth(row, value)
        if not room:
            return _Outlook(level, 0, worth)
        ends, left = [], 1.0
        for end, chance in sorted(self._draws(row, cards, room), reverse=True):
            if end > value:
                ends.append((end, left * chance))
                left *= 1 - chance
        ends.append((value, left))
        mean = sum(_level(end) * chance for end, chance in ends)
        below = sum((mean - _level(end)) * chance for end, chance in ends if _level(end) < mean)
        worth = sum(self._worth(row, end) * chance for end, chance in ends)
        return _Outlook(mean, 0.05 + 2.5 * below, worth)

    def _worth(self, row: int, value: Strength) -> float:
        fantasy = self.rules.fantasy_earned(value, 0) if row == TOP else 0
        return row_worth(self.rules, row, value) + fantasy_worth(self.rules, fantasy)

    def _draws(self, row: int, cards: tuple[Card, ...], room: int) -> list[tuple[Strength, float]]:
        """Hands that a row may grow into, each with its chance."""
        held = [card[0] for card in cards]
        # A row with little room must often take a blank before its card arrives.
        patience = min(1.0, 0.55 + 0.15 * room)
        draws = [
            (strength([*cards, rank + "?"]), patience * self._catch(self.ranks[rank], 1))
            for rank in sorted(set(held))
            if self.ranks[rank]
        ]
        if row == TOP:
            return draws
        if room >= 2:
            fresh = [rank + "?" for rank in "879654" if rank not in held]
            chance = min(0.9, self.reach * 0.6 * room)
            draws.append((strength([*cards, fresh[0], fresh[0]]), chance))
            if room >= 3:
                second = held[0] + "?" if room == 3 and held else fresh[1]
                draws.append((strength([*cards, fresh[0], fresh[0], second, second][:5]), chance * 0.4))
        if len(cards) >= 2 and category_of(strength(cards)) == "high_card":
            if len({suit_of(card) for card in cards}) == 1:
                outs = self.suits[suit_of(cards[0])]
                draws.append((least("flush", "K"), self._catch(outs, room) * 0.85 ** (room - 1)))
            for run in _STRAIGHTS:
                if run.issuperset(held):
                    chance = 0.7 ** (room - 1)
                    for rank in sorted(run.difference(held)):
                        chance *= self._catch(self.ranks[rank], 1)
                    draws.append((least("straight", "9"), chance * 0.8))
        return draws

    def _low_outlook(self, cards: tuple[Card, ...], value: Strength, room: int) -> _Outlook:
        if value >= NOT_LOW:
            return _Outlook(0, 0, 0, fit=0.001)
        held = {card[0] for card in cards}
        outs = sum(self.ranks[rank] for rank in "23456789T" if rank not in held)
        # Room here is room that high cards cannot use.
        fit = self._catch(outs, room) * 0.9**room
        likely = value if not room else max(value, least("high_card", "87" if lead_rank(value) < 8 else "8"))
        return _Outlook(0, 0, row_worth(self.rules, MIDDLE, likely), fit)

    def _catch(self, outs: int, needed: int) -> float:
        """The chance that at least so many of the outs arrive."""
        reach = min(self.reach, 0.99)
        exactly, fewer = (1 - reach) ** outs, 0.0
        for count in range(needed):
            fewer += exactly
            exactly *= (outs - count) / (count + 1) * reach / (1 - reach)
        return max(0.0, 1 - fewer)
