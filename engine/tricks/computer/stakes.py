"""What a deal's result is worth: its points, and what it does to a premia or a third hisht."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from engine.tricks.computer.position import Position
from engine.tricks.rules import Row, has_bids
from engine.tricks.views import SeatView

_KEEPS_COURSE = 0.65  # the chance to make each later bid of the pulka


class _Result(NamedTuple):
    seat: int
    bid: int
    taken: int


class Stakes:
    def __init__(self, view: SeatView) -> None:
        self._public = public = view.public
        rules, players = public.rules, public.cloth.players
        side = public.sheet.side_of(view.seat)
        # Head to head, a rival's loss is as good as our gain. At a full table, spite mostly serves the rest.
        spite = 1 if rules.sides else 1 / (players - 1) ** 2
        self._weights = [1 if seat in side else -spite for seat in range(players)]
        ahead = rules.schedule(players)[public.number - 1 :]
        self._later = next((count for count, plan in enumerate(ahead) if plan.ends_pulka), 0)
        self._on_course = rules.on_course(public.sheet.rows, players)
        self._settled: dict[tuple[_Result, ...], list[float]] = {}

    def value(self, end: Position) -> float:
        """What a finished deal earns our side, less a part of what it earns the others."""
        points = sum(weight * end.points(seat) for seat, weight in enumerate(self._weights))
        rules = self._public.rules
        if not (rules.laws.pulkas and has_bids(self._public.cloth.kind)):
            return points
        results = tuple(
            _Result(seat, bid or 0, taken)
            for seat, (bid, taken) in enumerate(zip(end.bids, end.taken, strict=True))
            if (bid == taken and seat in self._on_course) or (bid and not taken)  # or a hisht
        )
        if rules.laws.premias_strike_together:
            extras = self._at_pulkas_end(results)
            return points + sum(weight * extra for weight, extra in zip(self._weights, extras, strict=True))
        return points + sum(self._weights[result.seat] * self._lead_from(result) for result in results)

    def _lead_from(self, result: _Result) -> float:
        """What one seat's result, taken alone, gains it on the others when the pulka ends."""
        extras = self._at_pulkas_end((result,))
        return extras[result.seat] - (sum(extras) - extras[result.seat]) / (len(extras) - 1)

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
