"""When something is next due at a table, in uptime. Infinity means never."""

import math

from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turn import Turn

LOBBY_SECONDS = 3600
SILENCE_SECONDS = 14 * 86_400
LINGER_SECONDS = 60  # a closed table stays until its last messages are out
STOP_QUESTION_SECONDS = 300
OVERDUE_MINUTES = 10
_NUDGE_WITHOUT_A_CLOCK = 120
_LATEST_NUDGE = 600


def expires_at(table: AnyTable) -> float:
    if not table.is_open:
        return table.touched + LINGER_SECONDS
    return table.touched + (LOBBY_SECONDS if table.status == "lobby" else SILENCE_SECONDS)


def stop_question_ends_at(table: AnyTable) -> float:
    return math.inf if table.stop_asked_at is None else table.stop_asked_at + STOP_QUESTION_SECONDS


def next_deal_at(table: AnyTable) -> float:
    return math.inf if table.next_deal_at is None else table.next_deal_at


def nudge_at(turn: Turn) -> float:
    if turn.nudged or not turn.is_awaited or turn.automatic_after is not None:
        return math.inf
    return turn.reaches(min(turn.limit / 2, _LATEST_NUDGE) if turn.limit else _NUDGE_WITHOUT_A_CLOCK)


def overdue_at(turn: Turn) -> float:
    if turn.overdue or turn.limit or not turn.is_awaited or turn.automatic_after is not None:
        return math.inf
    return turn.reaches(OVERDUE_MINUTES * 60)


def move_at(turn: Turn) -> float:
    """When the move is made for the seat."""
    if turn.automatic_after is not None:
        return turn.reaches(turn.automatic_after)
    return turn.reaches(turn.limit) if turn.limit else math.inf


def of_turn(turn: Turn) -> float:
    return min(nudge_at(turn), overdue_at(turn), move_at(turn))


def of_table(table: AnyTable) -> float:
    turns = (of_turn(seat.turn) for seat in table.seats if seat.turn)
    return min(expires_at(table), stop_question_ends_at(table), next_deal_at(table), *turns)
