"""A player's three rows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal, TypeAlias, get_args

from engine.cards import Card
from engine.chinese.hands import Strength, strength
from engine.errors import RuleError

RowName: TypeAlias = Literal["top", "middle", "bottom"]
ROWS: tuple[RowName, ...] = get_args(RowName)
ROW_SIZES = (3, 5, 5)
BOARD_SIZE = sum(ROW_SIZES)
TOP, MIDDLE, BOTTOM = range(3)


@dataclass(frozen=True)
class Board:
    """A whole board, a part of one, or the cards that one placement adds. `str` gives the move."""

    top: tuple[Card, ...] = ()
    middle: tuple[Card, ...] = ()
    bottom: tuple[Card, ...] = ()

    def __str__(self) -> str:
        return " ".join([*self.top, "/", *self.middle, "/", *self.bottom])

    def __add__(self, other: "Board") -> "Board":
        return Board(self.top + other.top, self.middle + other.middle, self.bottom + other.bottom)

    @property
    def rows(self) -> tuple[tuple[Card, ...], ...]:
        return self.top, self.middle, self.bottom

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.top + self.middle + self.bottom

    @property
    def room(self) -> tuple[int, ...]:
        """The free places in each row."""
        return tuple(size - len(row) for size, row in zip(ROW_SIZES, self.rows, strict=True))

    @property
    def is_full(self) -> bool:
        return not any(self.room)

    @property
    def strengths(self) -> tuple[Strength, ...]:
        return tuple(map(strength, self.rows))

    def check_full(self) -> None:
        for name, size, row in zip(ROWS, ROW_SIZES, self.rows, strict=True):
            if len(row) != size:
                raise RuleError("row-size", row=name, size=size, count=len(row))

    def placements(self, hand: Sequence[Card], count: int) -> Iterator["Board"]:
        """Every way to add `count` cards of a street's hand."""
        room = self.room
        targets = (TOP, MIDDLE, BOTTOM) if count == len(hand) else (TOP, MIDDLE, BOTTOM, None)
        for choice in product(targets, repeat=len(hand)):
            if choice.count(None) == len(hand) - count and all(choice.count(r) <= room[r] for r in range(3)):
                rows: list[tuple[Card, ...]] = [(), (), ()]
                for card, row in zip(hand, choice, strict=True):
                    if row is not None:
                        rows[row] += (card,)
                yield Board(*rows)
