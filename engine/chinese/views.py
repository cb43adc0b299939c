"""What the group and what one seat may know. Screens and computer players get nothing else."""

from dataclasses import dataclass, replace

from engine.cards import DECK_52, SUITS, Card, rank_of, suit_of
from engine.chinese.board import Board
from engine.chinese.rules import Rules
from engine.chinese.sheet import Row, fantasy_streak, stacks_after
from engine.chinese.showdown import Showdown
from engine.game import AnyPublicView, AnySeatView
from engine.sheet import Sheet


@dataclass(frozen=True)
class PublicView(AnyPublicView):
    rules: Rules
    number: int  # of this deal, from 1, extra deals included
    deals: int  # planned so far: it grows by one with each extra deal
    dealer: int
    to_act: frozenset[int]  # a face-down board is set once its seat is no longer here
    boards: tuple[Board | None, ...]  # None is face down: a fantasy or closed board before the showdown
    fantasy: tuple[int, ...]  # each seat's fantasy hand size, or 0
    sheet: Sheet[Row]  # has this deal's row once it is done
    showdown: Showdown | None  # of the deal before, until this one has its own

    @property
    def players(self) -> int:
        return len(self.boards)

    @property
    def is_done(self) -> bool:
        return not self.to_act

    @property
    def stacks(self) -> tuple[int, ...] | None:
        """What each seat has left, in a game with stacks."""
        return stacks_after(self.rules, self.players, self.sheet.rows)

    @property
    def is_extra(self) -> bool:
        return any(self.fantasy)


@dataclass(frozen=True)
class SeatView(AnySeatView):
    public: PublicView
    seat: int
    board: Board  # one's own, even while it is face down to the others
    hand: tuple[Card, ...]  # empty unless this seat is to act
    discards: tuple[Card, ...]
    to_place: int  # how many cards of the hand go on the board; the rest are discarded

    def in_game_of(self, deals: int) -> "SeatView":
        return replace(self, public=replace(self.public, deals=deals))

    def sorted_hand(self, *, by_suit: bool) -> list[Card]:
        """High cards first."""

        def place(card: Card) -> tuple[int, int]:
            rank, suit = -rank_of(card), SUITS.index(suit_of(card))
            return (suit, rank) if by_suit else (rank, suit)

        return sorted(self.hand, key=place)

    @property
    def sets_whole_board(self) -> bool:
        """A fantasy or closed hand."""
        return self.public.rules.closed or self.public.fantasy[self.seat] > 0

    @property
    def streak(self) -> int:
        """Fantasy hands in a row, this one included; 0 in an ordinary hand."""
        earlier = self.public.sheet.rows[: self.public.number - 1]
        return fantasy_streak(earlier, self.seat) + 1 if self.public.fantasy[self.seat] else 0

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that may still come, for all that this seat knows."""
        seen = {*self.board.cards, *self.hand, *self.discards}
        seen.update(card for board in self.public.boards if board for card in board.cards)
        return tuple(card for card in DECK_52 if card not in seen)
