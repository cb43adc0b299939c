"""Moves, and whose turn it is after any change to a table."""

from random import Random

from bot.games import SCREENS
from bot.tables.table import AnyTable, Seat, Turn
from engine.errors import RuleError
from engine.game import Move

_TIME_OUTS_TO_BE_AWAY = 2
_COMPUTER_PAUSE = (0.9, 1.6)
_FORCED_PAUSE = (1.5, 4.0)  # as long as a person takes, or the others would learn of a singleton


def deal(table: AnyTable, rng: Random) -> None:
    deck = list(table.game.deck(table.rules))
    rng.shuffle(deck)
    table.state = table.game.deal(table.state, deck)


def on_turn(table: AnyTable, user: int | None, number: int | None = None) -> Seat:
    """The user's seat, if a move is theirs to make and is the one that their button was made for."""
    table.require_game()
    seat = table.seat_of(user)
    if seat.away:
        raise RuleError("you-are-away")
    if table.status == "paused":
        raise RuleError("paused")
    if seat.turn is None:
        raise RuleError("not-your-turn")
    if number not in (None, seat.turn.number):
        raise RuleError("stale-button")
    return seat


def play(table: AnyTable, seat: Seat, move: Move) -> None:
    """A person's own move."""
    _apply(table, seat, move)
    seat.own_moves += 1
    seat.missed = 0


def play_for(table: AnyTable, seat: Seat, move: Move, *, timed_out: bool = False) -> None:
    """A move that made itself: a computer player's, a forced one, or one that the clock cut short."""
    seat.covered_moves += timed_out or seat.away is not None
    _apply(table, seat, move)
    seat.missed += timed_out
    if timed_out and seat.missed >= _TIME_OUTS_TO_BE_AWAY:
        seat.away = "timed_out"


def _apply(table: AnyTable, seat: Seat, move: Move) -> None:
    table.state = table.game.apply(table.state, table.seats.index(seat), move)
    seat.turn, seat.draft = None, ""


def settle(table: AnyTable, now: float, pace: float, rng: Random) -> None:
    """Draw the consequences of a change, whoever made it: the end, a pause, a new host, new turns."""
    present = [seat.user for seat in table.seats if seat.present]
    if present and table.host not in present and (table.host is None or table.status != "lobby"):
        table.host = present[0]
    if table.status == "playing" and table.game.is_over(table.state):
        table.status, table.touched = "finished", now
    elif table.status == "playing" and not present:
        table.status = "paused"
    if not table.is_open:
        table.rules_page = table.stop_asked_at = None

    acting = table.game.to_act(table.state) if table.status == "playing" else frozenset()
    for index, seat in enumerate(table.seats):
        if index not in acting:
            seat.turn = None
        elif seat.turn is None:
            table.turns += 1
            seat.turn, seat.menu = _new_turn(table, seat, now, pace, rng), False
    if table.status != "playing" or acting:
        table.next_deal_at = None
    elif table.next_deal_at is None:
        table.next_deal_at = now + pace * SCREENS[table.game_name].seconds_between_deals


def _new_turn(table: AnyTable, seat: Seat, now: float, pace: float, rng: Random) -> Turn:
    if not seat.present:
        return Turn(table.turns, now, 0, now + pace * rng.uniform(*_COMPUTER_PAUSE))
    view = table.view_of(seat)
    forced = seat.auto_play and table.game.forced(view) is not None
    automatic_at = now + pace * rng.uniform(*_FORCED_PAUSE) if forced else None
    return Turn(table.turns, now, table.clock * table.game.patience(view), automatic_at)
