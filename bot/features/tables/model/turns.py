"""Deals and moves, and whose turn it is after any command."""

from dataclasses import dataclass, replace
from random import Random

from bot.core.errors import StaleButtonError
from bot.core.outcome import Outcome, happened
from bot.features.archive.model.record import Mover
from bot.features.tables.model import speed
from bot.features.tables.model.events import (
    DealScored,
    Dealt,
    Drafted,
    Finished,
    Looked,
    Moved,
    Paused,
    TableOutcome,
    TurnOffered,
    WentAway,
)
from bot.features.tables.model.table import AnyTable, Ending, Seat
from bot.features.tables.model.turn import Turn
from engine.errors import NotYourTurnError, RuleError
from engine.game import LOOK, AnySeatView, Move, Pacing

_TIME_OUTS_TO_BE_AWAY = 2
_FORCED_PAUSE = (1.5, 4.5)  # as long as a person takes, or the others would learn of a singleton


@dataclass(frozen=True, slots=True)
class Moment:
    """All that a command needs from outside the table."""

    now: float  # uptime
    rng: Random
    pace: float  # multiplies every deliberate pause


def deal(table: AnyTable, rng: Random) -> TableOutcome:
    deck = table.deal_source.deck(len(table.sheet.rows), table.game.deck(table.rules), rng)
    seats = tuple(replace(seat, movers=()) for seat in table.seats)
    table = replace(table, state=table.game.deal(table.state, deck), seats=seats, next_deal_at=None)
    return happened(table, Dealt(len(table.sheet.rows) + 1))


def _require_playing(table: AnyTable, user: int | None) -> Seat:
    table.require_game()
    seat = table.seat_of(user)
    if seat.away:
        raise RuleError("you-are-away")
    if table.status == "paused":
        raise RuleError("paused")
    return seat


def require_turn(table: AnyTable, user: int | None, number: int | None = None) -> Turn:
    """The user's turn, if a move is theirs to make and is the one that they mean."""
    seat = _require_playing(table, user)
    if seat.turn is None:
        raise NotYourTurnError
    if number not in (None, seat.turn.number):
        raise StaleButtonError
    return seat.turn


def save_draft(table: AnyTable, user: int | None, number: int, draft: str) -> TableOutcome:
    require_turn(table, user, number)
    index = table.require_seat(user)
    if table.seats[index].draft == draft:
        return Outcome(table)
    return happened(table.with_seat(index, replace(table.seats[index], draft=draft)), Drafted(index))


def move(table: AnyTable, user: int | None, number: int, move: Move) -> TableOutcome:
    require_turn(table, user, number)
    return _apply(table, table.require_seat(user), move, "person")


def look(table: AnyTable, user: int | None, deal: int) -> TableOutcome:
    """The deal's number keeps a late tap from spoiling the next deal's blind bid."""
    _require_playing(table, user)
    if deal != len(table.sheet.rows) + 1:
        raise StaleButtonError
    return _apply(table, table.require_seat(user), LOOK, "person")


def move_for(table: AnyTable, index: int, turn: Turn, move: Move) -> TableOutcome:
    """A move that makes itself: a computer player's, a forced one, or one that the clock cut short."""
    if turn.automatic_after is not None:
        return _apply(table, index, move, "computer")
    outcome = _apply(table, index, move, "clock")
    seat = outcome.value.seats[index]
    if seat.missed < _TIME_OUTS_TO_BE_AWAY:
        return outcome
    table = outcome.value.with_seat(index, replace(seat, away="timed_out"))
    return outcome.then(happened(table, WentAway(index, "timed_out")))


def _apply(table: AnyTable, index: int, move: Move, by: Mover) -> TableOutcome:
    if move == LOOK:  # the turn and its clock go on
        return happened(replace(table, state=table.game.apply(table.state, index, move)), Looked(index))
    seat, scored = table.seats[index], len(table.sheet.rows)
    had_choice = seat.level is None and table.game.forced(table.view_of(index)) is None
    seat = replace(
        seat,
        turn=None,
        draft="",
        movers=(*seat.movers, by),
        missed=0 if by == "person" else seat.missed + (by == "clock"),
        own_moves=seat.own_moves + (had_choice and by == "person"),
        covered_moves=seat.covered_moves + (had_choice and by != "person"),
    )
    table = replace(table.with_seat(index, seat), state=table.game.apply(table.state, index, move))
    if len(table.sheet.rows) > scored:
        return happened(table, Moved(index, by), DealScored(scored + 1))
    return happened(table, Moved(index, by))


def offer(table: AnyTable, index: int, moment: Moment) -> TableOutcome:
    """Give a seat a turn. If it has one, that goes on with the time already used, for whoever plays now."""
    seat, view = table.seats[index], table.view_of(index)
    if seat.turn:
        turn = seat.turn.started(moment.now)
    else:
        table = replace(table, turns=table.turns + 1)
        turn = Turn(number=table.turns, limit=0, since=moment.now, is_awaited=not table.venue.is_daily)
    pause = _automatic_pause(table, seat, view, moment)
    turn = replace(
        turn,
        limit=table.clock * table.game.patience(view),
        automatic_after=None if pause is None else turn.spent + moment.pace * pause,
    )
    return happened(table.with_seat(index, replace(seat, turn=turn)), TurnOffered(index, turn.number))


def _automatic_pause(table: AnyTable, seat: Seat, view: AnySeatView, moment: Moment) -> float | None:
    """The seconds before a move makes itself; None for one that a person must make."""
    if seat.present and not (_plays_forced_moves(table, seat) and table.game.forced(view) is not None):
        return None
    pacing, tempo = table.game.pacing(view), speed.tempo(table)
    hold = pacing.hold * tempo.hold
    if pacing.is_foregone:
        return hold
    thinking = _FORCED_PAUSE if speed.must_hide_forced_move(table, seat) else tempo.thinking
    return max(hold, moment.rng.uniform(*thinking))


def _plays_forced_moves(table: AnyTable, seat: Seat) -> bool:
    """A script is there to be followed move by move."""
    return seat.auto_play and not table.deal_source.is_scripted


def _foregone_move(table: AnyTable, index: int) -> Move | None:
    """One that need not wait even to be seen, such as a card that follows in the last trick."""
    seat, view = table.seats[index], table.view_of(index)
    if seat.present and not _plays_forced_moves(table, seat):
        return None
    return table.game.forced(view) if table.game.pacing(view) == Pacing(is_foregone=True) else None


def pause(table: AnyTable, now: float) -> TableOutcome:
    seats = tuple(replace(seat, turn=seat.turn and seat.turn.stopped(now)) for seat in table.seats)
    return happened(replace(table, status="paused", seats=seats, next_deal_at=None), Paused())


def end(table: AnyTable, how: Ending, now: float, resigned: int | None = None) -> TableOutcome:
    seats = tuple(replace(seat, turn=None) for seat in table.seats)
    table = replace(table, status=how, seats=seats, touched=now, next_deal_at=None, stop_asked_at=None)
    return happened(table, Finished(how, resigned))


def _is_out_of_deals(table: AnyTable) -> bool:
    length = table.deal_source.length
    return length is not None and len(table.sheet.rows) >= length


def settle(table: AnyTable, moment: Moment) -> TableOutcome:
    """Draw the consequences of any command: a new host, the end, a pause, new turns, the next deal."""
    present = [seat.user for seat in table.seats if seat.present]
    if present and table.host not in present and (table.host is None or table.status != "lobby"):
        table = replace(table, host=present[0])
    if table.status != "playing":
        return Outcome(table)
    if table.game.is_over(table.state) or _is_out_of_deals(table):
        return end(table, "finished", moment.now)
    if not present and table.venue.waits_for_players:
        return pause(table, moment.now)
    acting = table.game.to_act(table.state)
    for index in acting:
        if move := _foregone_move(table, index):
            played = _apply(table, index, move, "computer")
            return played.then(settle(played.value, moment))
    if not acting and table.next_deal_at is None:
        seconds = table.game.seconds_between_deals * speed.tempo(table).between_deals
        table = replace(table, next_deal_at=moment.now + moment.pace * seconds)
    outcome: TableOutcome = Outcome(table)
    for index, seat in enumerate(table.seats):
        if index in acting and seat.turn is None:
            outcome = outcome.then(offer(outcome.value, index, moment))
        elif index not in acting and seat.turn:  # another's move has made this one needless
            outcome = outcome.then(
                Outcome(outcome.value.with_seat(index, replace(seat, turn=None, draft="")))
            )
    return outcome
