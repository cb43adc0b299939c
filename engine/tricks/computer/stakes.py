"""What a deal's result is worth: its points, and what it does to a premia or a third hisht."""

from collections.abc import Sequence
from itertools import combinations
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from engine.arrays import Array
from engine.tricks.rules import Row, has_bids
from engine.tricks.views import PublicView

if TYPE_CHECKING:
    from engine.tricks.computer.position import Position

_KEEPS_COURSE = 0.65  # the chance to make each later bid of the pulka


class _Result(NamedTuple):
    seat: int
    bid: int
    taken: int


def _results(seats: Sequence[int], codes: Sequence[int]) -> tuple[_Result, ...]:
    return tuple(
        _Result(seat, code - 1, code - 1) if code > 0 else _Result(seat, -code, 0)
        for seat, code in zip(seats, codes, strict=True)
        if code
    )


class Stakes:
    def __init__(self, public: PublicView) -> None:
        self._public = public
        rules, players = public.rules, public.cloth.players
        ahead = rules.schedule(players)[public.number - 1 :]
        self._later = next((count for count, plan in enumerate(ahead) if plan.ends_pulka), 0)
        on_course = rules.on_course(public.sheet.rows, players)
        self._is_on_course = np.array([[seat in on_course] for seat in range(players)])
        self._settled: dict[tuple[_Result, ...], list[float]] = {}

    def gains(self, end: "Position") -> Array:
        """What the finished deal adds to each seat's total in the end, on average."""
        laws, gains = self._public.rules.laws, end.points().astype(float)
        if not (laws.pulkas and has_bids(self._public.cloth.kind)):
            return gains
        is_hisht = (end.bids > 0) & (end.taken == 0)
        # Plain misses are all alike to the pulka, and are written as 0.
        codes = np.where((end.bids == end.taken) & self._is_on_course, end.bids + 1, -end.bids * is_hisht)
        seats = list(range(end.players))
        # Settling every mix of results is slow, so each is taken alone unless the rules tie them together.
        for group in [seats] if laws.premias_strike_together else [[seat] for seat in seats]:
            cases, which = np.unique(codes[group], axis=1, return_inverse=True)
            extras = [self._at_pulkas_end(_results(group, case)) for case in cases.T.tolist()]
            gains += np.take(extras, which.ravel(), axis=0).T
        return gains

    def premias(self) -> list[float]:
        """What making its bid adds to each seat's lead. One that has yet to bid is given a fair share."""
        cloth, sheet = self._public.cloth, self._public.sheet
        leads = [0.0] * cloth.players
        for seat in np.flatnonzero(self._is_on_course).tolist():
            bid = round(cloth.cards / cloth.players) if (made := cloth.bids[seat]) is None else made
            extras = self._at_pulkas_end((_Result(seat, bid, bid),))
            ours = sum(extras[each] for each in sheet.side_of(seat))
            leads[seat] = ours - (sum(extras) - ours) / (len(sheet.contenders) - 1)
        return leads

    def _at_pulkas_end(self, results: tuple[_Result, ...]) -> list[float]:
        """What these results add to each seat's extras on average, against plain misses all round."""
        if results not in self._settled:
            hopeful = [seat for seat, bid, taken in results if bid == taken]
            keeps = _KEEPS_COURSE**self._later
            extras = [-float(extra) for extra in self._extras((), ())]
            for count in range(len(hopeful) + 1):
                chance = keeps**count * (1 - keeps) ** (len(hopeful) - count)
                for perfect in combinations(hopeful, count) if chance else ():
                    for seat, extra in enumerate(self._extras(results, perfect)):
                        extras[seat] += chance * extra
            self._settled[results] = extras
        return self._settled[results]

    def _extras(self, results: Sequence[_Result], perfect: Sequence[int]) -> list[int]:
        """Ask the rules how the pulka is settled, if only the `perfect` make all their later bids."""
        public = self._public
        rows = [self._row(results, scores=True, ends_pulka=not self._later)]
        if self._later:  # one made pass stands for all the later deals
            rows.append(self._row([_Result(seat, 0, 0) for seat in perfect], scores=False, ends_pulka=True))
        extras = public.rules.extras((*public.sheet.rows, *rows))
        return [sum(e.points for e in extras if e.seat == seat) for seat in range(public.cloth.players)]

    def _row(self, results: Sequence[_Result], *, scores: bool, ends_pulka: bool) -> Row:
        """A deal with these results, in which the others fail a pass and score nothing."""
        rules, cloth = self._public.rules, self._public.cloth
        bids, tricks, points = ([start] * cloth.players for start in (0, 1, 0))
        for seat, bid, taken in results:
            bids[seat], tricks[seat] = bid, taken
            points[seat] = rules.points(cloth.kind, cloth.cards, bid, taken) if scores else 0
        return Row(
            cloth.kind, cloth.cards, cloth.dealer, tuple(bids), tuple(tricks), tuple(points), ends_pulka
        )
