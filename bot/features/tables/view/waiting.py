"""Whether a table waits for somebody, and for how much longer."""

import math

from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turn import Turn


def awaited_turn(table: AnyTable, user: int) -> Turn | None:
    """The move that a player has to make now. A forced one that will make itself is none."""
    seat = table.seat_of(user)
    is_theirs = table.status == "playing" and seat.present
    return seat.turn if is_theirs and seat.turn and seat.turn.automatic_after is None else None


def seconds_left(turn: Turn, now: float) -> float:
    """Infinity if there is no clock."""
    return max(0.0, turn.limit - turn.used(now)) if turn.limit else math.inf
