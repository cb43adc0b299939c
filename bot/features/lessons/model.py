"""What a game's lesson is made of."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from bot.features.tables.model.deal_sources import Script, SetDeal
from engine.game import Move

LEARNER = 0  # the seat


@dataclass(frozen=True, kw_only=True)
class Lesson:
    """The coach says `learn-<deal's name>-<n>` before the learner's nth move, and `...-done` after it."""

    players: int
    rules: Mapping[str, object]
    deals: Sequence[SetDeal]
    real_rules: Mapping[str, object]  # of the short game after it
    leads_to: Callable[[str, Move], bool]  # whether a panel's key, by its code, is a step towards a move

    @property
    def script(self) -> Script:
        return Script(self.deals)


def is_same_move(one: Move, other: Move) -> bool:
    """The order of the cards within a row makes no difference."""
    return _rows(one) == _rows(other)


def _rows(move: Move) -> list[list[str]]:
    return [sorted(row.split()) for row in move.split("/")]
