"""What the passing of time does to a table, short of making a move."""

from collections.abc import Mapping
from dataclasses import replace

from bot.core.outcome import Outcome, happened
from bot.features.tables.model import deadlines, turns
from bot.features.tables.model.events import (
    ClockStarted,
    ClockStopped,
    Event,
    Lingered,
    Nudged,
    Overdue,
    Restored,
    StopQuestionChanged,
    TableOutcome,
    TurnOffered,
)
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turn import Turn
from bot.features.tables.model.turns import Moment

_PROMPT_SECONDS = 1  # a turn shown this soon keeps the start that it was stored with, which saves a commit


def start_on_showing(table: AnyTable, number: int, now: float) -> TableOutcome:
    """A turn has reached its player for the first time since it was offered. The wait is not charged."""
    for index, seat in enumerate(table.seats):
        turn = seat.turn
        if table.status != "playing" or not turn or turn.number != number or turn.automatic_after is not None:
            continue
        if turn.since is None or now > turn.since + _PROMPT_SECONDS:
            return _with_turn(table, index, replace(turn, since=now), ClockStarted(index))
    return Outcome(table)


def stop_unseen(table: AnyTable, unseen_since: Mapping[int, float]) -> TableOutcome:
    """Stop the clocks of these turns, by number, as of when their players lost sight of them."""
    outcome: TableOutcome = Outcome(table)
    for index, seat in enumerate(table.seats):
        turn = seat.turn
        if turn and turn.is_on_the_clock and turn.number in unseen_since:
            stopped = turn.stopped(unseen_since[turn.number])
            outcome = outcome.then(_with_turn(outcome.value, index, stopped, ClockStopped(index)))
    return outcome


def after_restore(table: AnyTable, unused_number: int) -> TableOutcome:
    """Each person's turn begins afresh once it is shown. Later ones get numbers that no lost button has."""
    outcome: TableOutcome = happened(replace(table, turns=max(table.turns, unused_number)), Restored())
    for index, seat in enumerate(table.seats):
        if seat.turn and seat.turn.automatic_after is None:
            afresh = replace(seat.turn, since=None, spent=0, nudged=False, overdue=False)
            outcome = replace(outcome, value=outcome.value.with_seat(index, replace(seat, turn=afresh)))
    return outcome


def tick(table: AnyTable, moment: Moment, unseen_since: Mapping[int, float]) -> TableOutcome:
    """`unseen_since` has the turns, by number, whose players cannot see them, and since when."""
    now = moment.now
    if deadlines.expires_at(table) <= now:
        if table.is_open:
            return turns.end(table, "expired", now)
        return happened(replace(table, touched=now), Lingered())
    outcome: TableOutcome = Outcome(table)
    if deadlines.stop_question_ends_at(table) <= now:
        outcome = happened(replace(table, stop_asked_at=None), StopQuestionChanged())
    if deadlines.next_deal_at(table) <= now:
        outcome = outcome.then(turns.deal(outcome.value, moment.rng))
    for index, seat in enumerate(table.seats):
        if seat.turn and seat.turn.automatic_after is None and deadlines.of_turn(seat.turn) <= now:
            unseen = unseen_since.get(seat.turn.number)
            outcome = outcome.then(_tick_turn(outcome.value, index, seat.turn, now, unseen))
    return outcome


def _tick_turn(
    table: AnyTable, index: int, turn: Turn, now: float, unseen_since: float | None
) -> TableOutcome:
    if unseen_since is not None:
        return _with_turn(table, index, turn.stopped(unseen_since), TurnOffered(index, turn.number))
    if deadlines.nudge_at(turn) <= now:
        return _with_turn(table, index, replace(turn, nudged=True), Nudged(index))
    if deadlines.overdue_at(turn) <= now:
        return _with_turn(table, index, replace(turn, overdue=True), Overdue(index))
    return Outcome(table)


def _with_turn(table: AnyTable, index: int, turn: Turn, event: Event) -> TableOutcome:
    return happened(table.with_seat(index, replace(table.seats[index], turn=turn)), event)
