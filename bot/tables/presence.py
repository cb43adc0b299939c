"""Leaving, coming back and pausing: why nobody can block a game."""

from collections.abc import Callable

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


def come_back(table: AnyTable, person: Person) -> None:
    table.require_game()
    seat = table.seat_of(person.id)
    if seat.away and not person.reachable:
        raise RuleError("unblock-first")
    if seat.away:
        _wake(table)
        seat.away, seat.turn, seat.missed = None, None, 0


def take_seat(table: AnyTable, index: int, person: Person) -> None:
    table.require_game()
    if table.index_of(person.id) is not None:
        if table.index_of(person.id) != index:
            raise RuleError("already-seated")
        come_back(table, person)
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


def pause(table: AnyTable, person: Person) -> None:
    table.require_game()
    seat = table.seat_of(person.id)
    if seat.away == "left":
        raise RuleError("you-are-away")
    table.status, seat.menu = "paused", False


def resume(table: AnyTable, person: Person) -> None:
    come_back(table, person)
    table.status = "playing"


# By the name of the command or the menu's button.
CHANGES: dict[str, Callable[[AnyTable, Person], None]] = {
    "pause": pause,
    "resume": resume,
    "back": come_back,
    "leave": lambda table, person: leave(table, person.id),
}
