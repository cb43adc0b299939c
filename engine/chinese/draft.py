"""A placement being made, before it is confirmed."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.cards import Card
from engine.chinese.board import BOTTOM, MIDDLE, ROWS, TOP, Board
from engine.chinese.fouls import foul_is_certain
from engine.chinese.showdown import Verdict, judge
from engine.chinese.views import SeatView
from engine.errors import NotInHandError, RuleError
from engine.game import Move


@dataclass(frozen=True)
class Placing:
    """Stored as words: `QS0` for a card and its row, `@1` for the row being filled, `suit` if so sorted."""

    view: SeatView
    placed: tuple[tuple[Card, int], ...] = ()
    chosen_row: int = BOTTOM
    by_suit: bool = False

    @classmethod
    def read(cls, view: SeatView, draft: str) -> Self:
        parts = draft.split()
        placed = tuple((part[:2], int(part[2])) for part in parts if part[:2] in view.hand)
        row = next((int(part[1]) for part in parts if part[0] == "@"), BOTTOM)
        return cls(view, placed, row, "suit" in parts)

    def __str__(self) -> str:
        return " ".join(
            [*(f"{card}{row}" for card, row in self.placed), f"@{self.chosen_row}", *["suit"] * self.by_suit]
        )

    @property
    def placement(self) -> Board:
        return Board(*(tuple(card for card, to in self.placed if to == row) for row in (TOP, MIDDLE, BOTTOM)))

    @property
    def board(self) -> Board:
        return self.view.board + self.placement

    @property
    def is_complete(self) -> bool:
        return len(self.placed) == self.view.to_place > 0

    @property
    def open_rows(self) -> list[int]:
        return [] if self.is_complete else [row for row, room in enumerate(self.board.room) if room]

    @property
    def filling(self) -> int | None:
        """Where a tapped card goes when a whole board is set: the chosen row, or else the lowest open."""
        return self.chosen_row if self.chosen_row in self.open_rows else max(self.open_rows, default=None)

    @cached_property
    def verdict(self) -> Verdict | None:
        """On the board as it would stand, once that is full."""
        view, board = self.view, self.board
        if not board.is_full:
            return None
        return judge(view.public.rules, board, view.streak, view.public.fantasy[view.seat])

    @cached_property
    def fouls(self) -> bool:
        """Whether confirming makes a foul certain."""
        if not self.is_complete:
            return False
        if self.verdict:
            return self.verdict.foul is not None
        return foul_is_certain(self.view.public.rules, self.board, self.view.unseen)

    @property
    def ready(self) -> Move | None:
        """The move, once it lacks only its confirmation and does no harm."""
        return str(self.placement) if self.is_complete and not self.fouls else None

    def row_of(self, card: Card) -> int | None:
        return dict(self.placed).get(card)

    def without(self, card: Card) -> Self:
        return replace(self, placed=tuple(placed for placed in self.placed if placed[0] != card))

    def put(self, card: Card, row: int) -> Self:
        self._require_in_hand([card])
        if self.row_of(card) == row:
            return self
        rest = self.without(card)
        if rest.is_complete:
            raise RuleError("place-count", cards=self.view.to_place, count=self.view.to_place + 1)
        if row not in rest.open_rows:
            raise RuleError("row-overflow", row=ROWS[row], room=0)
        return replace(rest, placed=(*rest.placed, (card, row)))

    def of_typed(self, typed: Board) -> Self:
        """Typed cards join the draft, unless they are a whole placement of their own.

        People often type the whole board, so cards that already lie in their rows are passed over.
        """
        lying = self.view.board
        new = Board(
            *(tuple(c for c in row if c not in old) for row, old in zip(typed.rows, lying.rows, strict=True))
        )
        if typed.cards and not new.cards:
            raise RuleError("already-placed", card=typed.cards[0])
        kept = () if len(new.cards) >= self.view.to_place else self.placed
        placing = replace(self, placed=tuple((card, row) for card, row in kept if card not in new.cards))
        for name, cards, room in zip(ROWS, new.rows, placing.board.room, strict=True):
            if len(cards) > room and set(cards) <= set(self.view.hand):
                raise RuleError("row-overflow", row=name, room=room)
        if len(named := [*placing.placement.cards, *new.cards]) > self.view.to_place:
            placing._require_in_hand(new.cards)
            raise RuleError("place-count", cards=self.view.to_place, count=len(named))
        for row, cards in enumerate(new.rows):
            for card in cards:
                placing = placing.put(card, row)
        return placing

    def _require_in_hand(self, cards: Iterable[Card]) -> None:
        for card in cards:
            if card in self.view.board.cards:
                raise RuleError("already-placed", card=card)
            if card not in self.view.hand:
                raise NotInHandError(card)
