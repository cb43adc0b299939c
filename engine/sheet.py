"""The scoresheet of any game: a row a deal, and what is written between the rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from functools import cached_property
from itertools import groupby
from typing import Generic, Protocol, TypeVar

_HUNDREDTH = Decimal("0.01")


class Scored(Protocol):
    @property
    def points(self) -> tuple[int, ...]: ...


RowT = TypeVar("RowT", bound=Scored)


@dataclass(frozen=True)
class Extra:
    """Points won or lost outside a deal. An `adjustment` is a fine or bonus at a real table."""

    after: int  # how many rows stand above it
    seat: int
    points: int
    reason: str = "adjustment"  # or one of the game's own, which names an `extra-<reason>` text
    row: int | None = None  # the row that it doubles or strikes out
    note: str = ""

    @property
    def belongs_to(self) -> int:
        """The row that it doubles or strikes out, or else the one that it stands by."""
        return max(self.after - 1, 0) if self.row is None else self.row


@dataclass(frozen=True)
class Sheet(Generic[RowT]):
    players: int
    rows: tuple[RowT, ...] = ()
    extras: tuple[Extra, ...] = ()
    sides: tuple[tuple[int, ...], ...] = ()  # the seats that win or lose together; empty if each plays alone

    def extras_after(self, rows: int) -> Sequence[Extra]:
        """Those that stand below so many rows."""
        return self._extras_by_place.get(rows, ())

    @cached_property
    def _extras_by_place(self) -> dict[int, list[Extra]]:
        places: dict[int, list[Extra]] = {}
        for extra in self.extras:
            places.setdefault(extra.after, []).append(extra)
        return places

    @cached_property
    def running(self) -> tuple[tuple[int, ...], ...]:
        """The totals before the first deal and after each one, extras included."""
        totals = [0] * self.players
        lines = []
        for after in range(len(self.rows) + 1):
            if after:
                totals = [a + b for a, b in zip(totals, self.rows[after - 1].points, strict=True)]
            for extra in self.extras_after(after):
                totals[extra.seat] += extra.points
            lines.append(tuple(totals))
        return tuple(lines)

    @property
    def totals(self) -> tuple[int, ...]:
        return self.running[-1]

    def up_to(self, deals: int) -> "Sheet[RowT]":
        extras = tuple(each for each in self.extras if each.after <= deals)
        return Sheet(self.players, self.rows[:deals], extras, self.sides)

    def carrying(self, totals: Sequence[int]) -> "Sheet[RowT]":
        """With the totals of earlier games at its head."""
        carried = (Extra(0, seat, points, "carried") for seat, points in enumerate(totals))
        return replace(self, extras=(*carried, *self.extras))

    def won_in(self, deals: range) -> tuple[int, ...]:
        """What some rows came to, with the extras that belong to them."""
        won = [sum(self.rows[row].points[seat] for row in deals) for seat in range(self.players)]
        for extra in self.extras:
            if extra.belongs_to in deals:
                won[extra.seat] += extra.points
        return tuple(won)

    def side_of(self, seat: int) -> tuple[int, ...]:
        """The seat, with its partners."""
        return next((side for side in self.sides if seat in side), (seat,))

    @property
    def contenders(self) -> tuple[tuple[int, ...], ...]:
        """The sides, or else each seat alone."""
        return self.sides or tuple((seat,) for seat in range(self.players))

    def side_total(self, seat: int) -> int:
        return sum(self.totals[each] for each in self.side_of(seat))

    @property
    def side_totals(self) -> tuple[int, ...]:
        return tuple(self.side_total(side[0]) for side in self.sides)

    @property
    def places(self) -> tuple[int, ...]:
        """Partners share their side's."""
        if not self.sides:
            return places(self.totals)
        by_side = dict(zip(self.sides, places(self.side_totals), strict=True))
        return tuple(by_side[self.side_of(seat)] for seat in range(self.players))


def places(totals: Sequence[int]) -> tuple[int, ...]:
    """Each seat's place, from 1. Equal totals share one."""
    return tuple(1 + sum(other > total for other in totals) for total in totals)


def longest_run(deals: Iterable[bool]) -> int:
    """The most deals in a row of which something holds."""
    return max((len(list(run)) for holds, run in groupby(deals) if holds), default=0)


@dataclass(frozen=True)
class Debt:
    debtor: int
    creditor: int
    amount: Decimal


def worth(points: int, stake: float) -> Decimal:
    """What points come to at a stake, to the hundredth."""
    return (points * Decimal(str(stake))).quantize(_HUNDREDTH)


def shares(amount: Decimal, count: int) -> list[Decimal]:
    """Equal parts that add up to it: the odd hundredths go to the first."""
    each, odd = divmod(abs(amount) / _HUNDREDTH, count)
    return [((each + (index < odd)) * _HUNDREDTH).copy_sign(amount) for index in range(count)]
