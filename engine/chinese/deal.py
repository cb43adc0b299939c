"""One deal: whose turn it is, what they hold, and where it may go."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

from engine.cards import DECK_52, Card, check_from_deck
from engine.chinese.board import BOARD_SIZE, ROWS, Board
from engine.chinese.rules import Rules, Street
from engine.errors import NotInHandError, NotYourTurnError, RuleError


@dataclass(frozen=True)
class Placement:
    seat: int
    move: str
    discards: tuple[Card, ...] = ()


@dataclass(frozen=True)
class Deal:
    dealer: int
    fantasy: tuple[int, ...]
    to_come: tuple[tuple[Card, ...], ...]  # each seat's cards not yet placed or discarded, in dealing order
    boards: tuple[Board, ...]
    placements: tuple[Placement, ...] = ()

    @classmethod
    def from_deck(cls, rules: Rules, dealer: int, fantasy: tuple[int, ...], deck: Sequence[Card]) -> Self:
        # Each seat has its own stretch of the deck, so one seat's fantasy does not change the others' cards.
        share = len(deck) // len(fantasy)
        ordinary = sum(street.dealt for street in rules.streets)
        to_come = tuple(tuple(deck[seat * share :][: size or ordinary]) for seat, size in enumerate(fantasy))
        return cls(dealer, fantasy, to_come, (Board(),) * len(fantasy))

    def face_down(self, rules: Rules, seat: int) -> bool:
        return rules.closed or self.fantasy[seat] > 0

    def to_act(self, rules: Rules) -> frozenset[int]:
        players = len(self.boards)
        order = [(self.dealer + step) % players for step in range(1, players + 1)]
        waiting = [seat for seat in order if not self.boards[seat].is_full]
        at_once = frozenset(seat for seat in waiting if self.face_down(rules, seat))
        in_turn = [seat for seat in waiting if seat not in at_once]
        if not in_turn or (at_once and rules.fantasy_first):
            return at_once
        return at_once | {min(in_turn, key=self._streets_played)}

    def street(self, rules: Rules, seat: int) -> Street:
        """What a seat that is to act gets, and how much of it goes on the board."""
        if self.fantasy[seat]:
            return Street(self.fantasy[seat], BOARD_SIZE)
        return rules.streets[self._streets_played(seat)]

    def hand(self, rules: Rules, seat: int) -> tuple[Card, ...]:
        return self.to_come[seat][: self.street(rules, seat).dealt] if seat in self.to_act(rules) else ()

    def discards(self, seat: int) -> tuple[Card, ...]:
        return tuple(card for made in self.placements if made.seat == seat for card in made.discards)

    def check_turn(self, rules: Rules, seat: int) -> None:
        if seat not in (to_act := self.to_act(rules)):
            raise NotYourTurnError() if to_act else RuleError("deal-is-over")

    def after(self, rules: Rules, seat: int, added: Board) -> Self:
        self.check_turn(rules, seat)
        hand = self.hand(rules, seat)
        check_placement(self.boards[seat], hand, self.street(rules, seat).placed, added)
        made = Placement(seat, str(added), tuple(card for card in hand if card not in added.cards))
        to_come, boards = list(self.to_come), list(self.boards)
        to_come[seat] = to_come[seat][len(hand) :]
        boards[seat] += added
        return replace(
            self, to_come=tuple(to_come), boards=tuple(boards), placements=(*self.placements, made)
        )

    def _streets_played(self, seat: int) -> int:
        return sum(made.seat == seat for made in self.placements)


def check_placement(board: Board, hand: Sequence[Card], to_place: int, added: Board) -> None:
    """Refuse what cannot be added to a board from this hand. A foul is allowed."""
    check_from_deck(added.cards, DECK_52)
    for card in added.cards:
        if card not in hand:
            raise RuleError("already-placed", card=card) if card in board.cards else NotInHandError(card)
    for name, room, row in zip(ROWS, board.room, added.rows, strict=True):
        if len(row) > room:
            raise RuleError("row-overflow", row=name, room=room)
    if len(added.cards) != to_place:
        raise RuleError("place-count", cards=to_place, count=len(added.cards))
