"""The variants and options of Chinese poker, and what they make of a finished row."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal, NamedTuple, Self, TypeAlias

from engine.chinese.board import BOARD_SIZE, BOTTOM, MIDDLE, TOP
from engine.chinese.hands import Category, Strength, category_of, lead_rank, least, strength_of_ranks
from engine.errors import RuleError
from engine.options import HouseRules, Number, PairStakes, Stake, option

Variant: TypeAlias = Literal["pineapple", "classic", "turbo", "pineapple27", "closed"]
Foul: TypeAlias = Literal["top_over_middle", "middle_over_bottom", "top_over_bottom", "middle_not_low"]

MOST_ORBITS = 50


class Street(NamedTuple):
    dealt: int
    placed: int


_PINEAPPLE = (Street(5, 5), *[Street(3, 2)] * 4)
_STREETS: dict[Variant, tuple[Street, ...]] = {
    "pineapple": _PINEAPPLE,
    "classic": (Street(5, 5), *[Street(1, 1)] * 8),
    "turbo": (Street(5, 5), Street(4, 4), Street(4, 4)),
    "pineapple27": _PINEAPPLE,
    "closed": (Street(BOARD_SIZE, BOARD_SIZE),),
}

_BOTTOM_ROYALTIES: dict[Category, int] = {
    "straight": 2,
    "flush": 4,
    "full_house": 6,
    "quads": 10,
    "straight_flush": 15,
    "royal_flush": 25,
}
_CLOSED_ROYALTIES: tuple[dict[Category, int], ...] = (
    {"trips": 3},
    {"full_house": 2, "quads": 8, "straight_flush": 10, "royal_flush": 10},
    {"quads": 4, "straight_flush": 5, "royal_flush": 5},
)
_LOW_ROYALTIES = {9: 1, 8: 2, 7: 4}
_BEST_LOW_ROYALTY = 8

BEST_LOW = strength_of_ranks("23457")
NOT_LOW = least("high_card", "J")
_NOT_MOON = least("high_card", "Q")
_QUEENS, _KINGS, _ACES = (least("pair", pair) for pair in ("QQ", "KK", "AA"))
_TRIPS, _FULL_HOUSE, _QUADS = least("trips"), least("full_house"), least("quads")
_ENTRY = {"QQ": _QUEENS, "KK": _KINGS, "AA": _ACES, "progressive": _QUEENS}


@dataclass(frozen=True, kw_only=True)
class Rules(HouseRules):
    groups: ClassVar[tuple[str, ...]] = ("stake", "deals", "points", "fantasy")

    variant: Variant = option("pineapple", "deals")
    orbits: Annotated[int, Number((1, 2, 3, 5, 10), least=1, most=MOST_ORBITS)] = option(1, "deals")
    scoring: Literal["1-6", "2-4"] = option("1-6", "points")
    royalties: bool = option(True, "points")
    middle_trips: Literal[2, 0] = option(2, "points")
    fantasy: Literal["QQ", "KK", "AA", "progressive", "off"] = option("QQ", "fantasy")
    fantasy_stay: Literal["strict", "middle_too"] = option("strict", "fantasy")
    fantasy_repeat: Literal["base", "same"] = option("base", "fantasy")
    fantasy_cap: Literal[2, None] = option(2, "fantasy")
    fantasy_first: bool = option(False, "fantasy")
    moon: bool = option(False, "points")
    naturals: bool = option(True, "points")
    stake: Stake = option(0, "stake")
    pair_stakes: PairStakes = option((), "stake")
    stack: Annotated[int | None, Number((None, 25, 50, 100), least=1, most=1_000_000)] = option(None, "stake")

    def __post_init__(self) -> None:
        if self.fantasy == "progressive" and self.variant != "pineapple":
            raise RuleError("progressive-needs-pineapple")

    def in_force(self) -> Self:
        return replace(self, fantasy="KK") if self.low_middle and self.fantasy == "QQ" else self

    def idle_options(self) -> frozenset[str]:
        idle = {"fantasy"} if self.closed else {"naturals"}
        if not self.has_fantasy:
            idle |= {"fantasy_stay", "fantasy_cap", "fantasy_first"}
        if len(self.fantasy_sizes) < 2:
            idle.add("fantasy_repeat")
        if self.closed or self.low_middle or not self.royalties:
            idle.add("middle_trips")
        return frozenset(idle)

    @property
    def closed(self) -> bool:
        return self.variant == "closed"

    @property
    def low_middle(self) -> bool:
        return self.variant == "pineapple27"

    @property
    def has_fantasy(self) -> bool:
        return not self.closed and self.fantasy != "off"

    @property
    def streets(self) -> tuple[Street, ...]:
        return _STREETS[self.variant]

    @property
    def seats(self) -> range:
        return range(2, 4 if self.streets == _PINEAPPLE else 5)

    @property
    def fantasy_sizes(self) -> range:
        """The hands that fantasy can bring."""
        if not self.has_fantasy:
            return range(0)
        if self.streets != _PINEAPPLE:
            return range(13, 14)
        return range(14, 18 if self.fantasy == "progressive" else 16 if self.low_middle else 15)

    def is_low(self, row: int, value: Strength) -> bool:
        """Whether a row counts as a low hand."""
        return self.low_middle and row == MIDDLE and value < NOT_LOW

    def foul(self, strengths: Sequence[Strength]) -> Foul | None:
        top, middle, bottom = strengths
        if self.low_middle:
            return "middle_not_low" if middle >= NOT_LOW else "top_over_bottom" if top > bottom else None
        return "middle_over_bottom" if middle > bottom else "top_over_middle" if top > middle else None

    def royalty(self, row: int, value: Strength) -> int:
        """What a row of a legal board earns."""
        category = category_of(value)
        if not self.royalties:
            return 0
        if self.closed:
            return _CLOSED_ROYALTIES[row].get(category, 0)
        if row == TOP:
            rank = lead_rank(value)
            return rank + 8 if category == "trips" else max(rank - 5, 0) if category == "pair" else 0
        if row == BOTTOM:
            return _BOTTOM_ROYALTIES.get(category, 0)
        if self.low_middle:
            return _BEST_LOW_ROYALTY if value == BEST_LOW else _LOW_ROYALTIES.get(value >> 16, 0)
        return self.middle_trips if category == "trips" else 2 * _BOTTOM_ROYALTIES.get(category, 0)

    def fantasy_earned(self, top: Strength, middle: Strength) -> int:
        """The fantasy hand that a legal, ordinary board earns, or 0."""
        if not self.has_fantasy:
            return 0
        if self.low_middle:
            steps = [top >= max(_ENTRY[self.fantasy], _KINGS), middle == BEST_LOW]
        elif self.fantasy == "progressive":
            steps = [top >= bar for bar in (_QUEENS, _KINGS, _ACES, _TRIPS)]
        else:
            steps = [top >= _ENTRY[self.fantasy]]
        return self.fantasy_sizes[sum(steps) - 1] if any(steps) else 0

    def stays(self, row: int, value: Strength) -> bool:
        """Whether this row of a legal board keeps its player in fantasy."""
        if row == MIDDLE:
            good = value == BEST_LOW if self.low_middle else value >= _FULL_HOUSE
            return good and self.fantasy_stay == "middle_too"
        return value >= (_TRIPS if row == TOP else _QUADS)

    def may_stay(self, streak: int) -> bool:
        """Whether another fantasy hand may follow so many in a row."""
        return self.has_fantasy and (self.fantasy_cap is None or streak < self.fantasy_cap)

    def repeat_size(self, played: int) -> int:
        """The fantasy hand that follows one of so many cards."""
        return max(played if self.fantasy_repeat == "same" else 0, self.fantasy_sizes[0])

    def shoots_moon(self, bottom: Strength) -> bool:
        return self.moon and bottom < _NOT_MOON

    def stake_between(self, one: int, other: int) -> float:
        stakes = {frozenset((a, b)): stake for a, b, stake in self.pair_stakes}
        return stakes.get(frozenset((one, other)), self.stake)
