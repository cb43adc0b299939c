"""What a deal's result is worth: its points, and what it does to a premia or a third hisht."""

from dataclasses import replace

from engine.tricks.computer.position import Position
from engine.tricks.rules import Row, has_bids
from engine.tricks.views import SeatView

_KEEPS_COURSE = 0.65  # the chance to make each later bid of the pulka


class Stakes:
    def __init__(self, view: SeatView) -> None:
        self._public = public = view.public
        rivals = public.cloth.players - 1
        # Head to head, a rival's loss is as good as our gain. At a full table, spite mostly serves the rest.
        self._weights = [1 if seat == view.seat else -1 / rivals**2 for seat in range(rivals + 1)]
        self._known: dict[tuple[int, int, int], float] = {}
        rules, rows = public.rules, public.sheet.rows
        ahead = rules.schedule(public.cloth.players)[public.number - 1 :]
        self._later = next((count for count, plan in enumerate(ahead) if plan.ends_pulka), 0)
        self._on_course = rules.on_course(rows, public.cloth.players)

    def value(self, end: Position) -> float:
        """What a finished deal earns us, less a part of what it earns the others."""
        return sum(
            weight * self._of(seat, end.bids[seat], end.taken[seat])
            for seat, weight in enumerate(self._weights)
        )

    def _of(self, seat: int, bid: int, taken: int) -> float:
        key = seat, bid, taken
        if key not in self._known:
            rules, cloth = self._public.rules, self._public.cloth
            points = rules.points(cloth.kind, cloth.cards, bid if has_bids(cloth.kind) else None, taken)
            self._known[key] = points + self._at_pulkas_end(seat, bid, taken, points)
        return self._known[key]

    def _at_pulkas_end(self, seat: int, bid: int, taken: int, points: int) -> float:
        """Ask the rules how the pulka would be settled if this seat made all its later bids."""
        public, cloth = self._public, self._public.cloth
        on_course, hisht = bid == taken and seat in self._on_course, bid > 0 == taken
        if not (public.rules.laws.pulkas and has_bids(cloth.kind) and (on_course or hisht)):
            return 0

        def settled(bid: int, taken: int, points: int) -> float:
            rows = [self._row(seat, bid, taken, points)]
            if self._later:
                rows.append(self._row(seat, 0, 0, 0))  # one made pass stands for all the later deals
            rows[-1] = replace(rows[-1], ends_pulka=True)
            extras = public.rules.extras((*public.sheet.rows, *rows))
            return sum(e.points * (1 if e.seat == seat else -1 / (cloth.players - 1)) for e in extras)

        change = settled(bid, taken, points) - settled(0, 1, 0)  # against a plain miss
        return change * _KEEPS_COURSE**self._later if on_course else change

    def _row(self, seat: int, bid: int, taken: int, points: int) -> Row:
        """A deal with this result for one seat, in which the others fail a pass."""
        cloth = self._public.cloth

        def by_seat(ours: int, theirs: int) -> tuple[int, ...]:
            return tuple(ours if other == seat else theirs for other in range(cloth.players))

        return Row(
            cloth.kind, cloth.cards, cloth.dealer, by_seat(bid, 0), by_seat(taken, 1), by_seat(points, 0)
        )
