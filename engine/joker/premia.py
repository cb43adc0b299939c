"""What is settled when a pulka ends: the premia, struck deals and third hishts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, TypeAlias

from engine.sheet import Extra
from engine.tricks.rules import Row

Premia: TypeAlias = Literal["strike_others", "no_strike", "off", "strike_always"]

_THIRD_HISHT_WITH_NOTHING_TO_STRIKE = 200


@dataclass(frozen=True)
class PulkaRules:
    premia: Premia
    last_deal_counts: bool
    three_strikes: bool
    sides: tuple[tuple[int, ...], ...] = ()

    def strikes(self, seat: int, perfect: Sequence[int]) -> bool:
        """Whether a seat that earned no premia loses its best deal to those that did."""
        earners = {self._side_of(each) for each in perfect}
        opposing = earners - {self._side_of(seat)}
        is_undivided = self.premia == "strike_others" and len(earners) == 1
        return bool(opposing) and (is_undivided or self.premia == "strike_always")

    def _side_of(self, seat: int) -> tuple[int, ...]:
        return next((side for side in self.sides if seat in side), (seat,))


def on_course(rows: Sequence[Row], players: int) -> frozenset[int]:
    """Who has made every bid since the last pulka ended."""
    pulka = list(takewhile(lambda row: not row.ends_pulka, reversed(rows)))
    return frozenset(seat for seat in range(players) if all(row.made(seat) for row in pulka))


def settle(terms: PulkaRules, rows: Sequence[Row]) -> Iterator[Extra]:
    start = 0
    hishts: Counter[int] = Counter()
    for end in (after for after, row in enumerate(rows, start=1) if row.ends_pulka):
        pulka, seats = rows[start:end], range(len(rows[start].points))
        eligible = range(start, end if terms.last_deal_counts else end - 1)
        best = [_best_deal(rows, eligible, seat) for seat in seats]
        has_premia = terms.premia != "off" and all(row.kind == "plain" for row in pulka)
        perfect = [seat for seat in seats if has_premia and all(row.made(seat) for row in pulka)]
        for seat, row in enumerate(best):
            value = 0 if row is None else rows[row].points[seat]
            if value and seat in perfect:
                yield Extra(end, seat, value, "premia", row)
            elif value and terms.strikes(seat, perfect):
                yield Extra(end, seat, -value, "struck", row)
            if terms.three_strikes:
                penalties, hishts[seat] = divmod(hishts[seat] + sum(deal.hisht(seat) for deal in pulka), 3)
                cost = value or _THIRD_HISHT_WITH_NOTHING_TO_STRIKE
                yield from [Extra(end, seat, -cost, "three_hishts", row)] * penalties
        start = end


def _best_deal(rows: Sequence[Row], among: range, seat: int) -> int | None:
    positive = (index for index in among if rows[index].points[seat] > 0)
    return max(positive, key=lambda index: rows[index].points[seat], default=None)
