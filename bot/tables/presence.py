"""Leaving, coming back, pausing and stopping: why nobody can block a game."""

from bot.names import distinct
from bot.store.people import Person
from bot.tables import lobby
from bot.tables.table import AnyTable
from engine.errors import RuleError


def leave(table: AnyTable, user: int | None) -> None:
    """Give the seat up. In a game, the computer takes it with its hand and score."""
    seat = table.seat_of(user)
    if table.status == "lobby":
        lobby.unseat(table, seat)
        return
    table.require_game()
    if seat.away != "left":
        seat.away, seat.turn, seat.menu, seat.draft = "left", None, False, ""


def come_back(table: AnyTable, user: int | None) -> None:
    table.require_game()
    seat = table.seat_of(user)
    if seat.away:
        _wake(table)
        seat.away, seat.turn, seat.missed = None, None, 0


def take_seat(table: AnyTable, index: int, person: Person) -> None:
    table.require_game()
    if table.index_of(person.id) is not None:
        if table.index_of(person.id) != index:
            raise RuleError("already-seated")
        come_back(table, person.id)
        return
    if index >= len(table.seats) or table.seats[index].away != "left":
        raise RuleError("seat-taken")
    if any(person.id in other.former for other in table.seats if other is not table.seats[index]):
        raise RuleError("seen-another-hand")
    _wake(table)
    seat = table.seats[index]
    seat.inherited = (0, 0) if person.id in seat.former else (seat.own_moves, seat.covered_moves)
    seat.former = tuple(user for user in (*seat.former, seat.user) if user not in (None, person.id))
    seat.name = distinct(person.name, [other.name for other in table.seats if other is not seat])
    seat.user, seat.username, seat.auto_play = person.id, person.username, person.auto_play
    seat.away, seat.turn, seat.missed, seat.in_group = None, None, 0, False


def _wake(table: AnyTable) -> None:
    """A table that paused because everyone was away goes on when someone is back."""
    if not any(seat.present for seat in table.seats):
        table.status = "playing"


def pause(table: AnyTable, user: int | None) -> None:
    table.require_game()
    seat = table.seat_of(user)
    if seat.away == "left":
        raise RuleError("you-are-away")
    table.status, seat.menu = "paused", False


def resume(table: AnyTable, user: int | None) -> None:
    come_back(table, user)
    table.status = "playing"


def voters(table: AnyTable) -> list[int]:
    return [seat.user for seat in table.seats if seat.user and seat.away != "left"]


def votes_needed(table: AnyTable) -> int:
    return len(voters(table)) // 2 + 1


def _require_vote(table: AnyTable, user: int | None, *, admin: bool) -> None:
    if not table.is_open:
        raise RuleError("table-gone")
    if not (admin or (user is not None and user == table.host) or user in voters(table)):
        raise RuleError("may-not-stop")


def ask_to_stop(table: AnyTable, user: int | None, now: float, *, admin: bool) -> None:
    _require_vote(table, user, admin=admin)
    if table.stop_asked_at is None:
        table.stop_votes = ()
    table.stop_asked_at = now


def answer_stop(table: AnyTable, user: int | None, *, stop: bool, admin: bool) -> None:
    """The host or an admin decides alone; the other players by majority."""
    _require_vote(table, user, admin=admin)
    if table.stop_asked_at is None:
        raise RuleError("stale-button")
    decides = admin or user == table.host
    others = tuple(voter for voter in table.stop_votes if voter != user and voter in voters(table))
    table.stop_votes = (*others, user) if stop and user else others
    if stop and (decides or len(table.stop_votes) >= votes_needed(table)):
        table.status = "stopped"
    elif not stop and (decides or not others):
        table.stop_asked_at = None
