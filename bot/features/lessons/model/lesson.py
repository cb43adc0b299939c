"""What a lesson is made of. The learner has seat 0, and the last seat deals first."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from engine.cards import Card
from engine.game import Move


@dataclass(frozen=True)
class SetDeal:
    """`learn-<name>-<n>` is said before the learner's nth move, and `learn-<name>-<n>-done` after it."""

    name: str
    top: str  # of the deck
    moves: Sequence[Sequence[Move | None]]  # by seat; None, or none at all, leaves the choice open

    def deck(self, whole: Sequence[Card]) -> list[Card]:
        rest = [card for card in whole if card not in self.top.split()]
        return self.top.split() + Random(0).sample(rest, len(rest))

    def move(self, seat: int, made: int) -> Move | None:
        moves = self.moves[seat] if seat < len(self.moves) else ()
        return moves[made] if made < len(moves) else None


@dataclass(frozen=True, kw_only=True)
class Lesson:
    players: int
    rules: Mapping[str, object]
    deals: Sequence[SetDeal]
    real_rules: Mapping[str, object]  # of the short game after it


def is_same_move(one: Move, other: Move) -> bool:
    """The order of the cards within a row makes no difference."""
    return [sorted(row.split()) for row in one.split("/")] == [
        sorted(row.split()) for row in other.split("/")
    ]
