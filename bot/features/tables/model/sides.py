"""Who plays with whom, where the rules have sides. The seats are put in order at the start."""

from dataclasses import replace
from random import Random

from bot.core.errors import StaleButtonError
from bot.core.outcome import Outcome, happened
from bot.features.tables.model.events import SeatsChanged, TableOutcome
from bot.features.tables.model.table import AnyTable
from engine.errors import RuleError


def of_seats(table: AnyTable) -> list[int]:
    """Each seat's side in the lobby. One that has not chosen is on its own side, if that has room."""
    sides = table.rules.sides
    found = {index: seat.side for index, seat in enumerate(table.seats) if seat.side is not None}
    for index in range(len(table.seats)):
        with_room = [
            side for side, seats in enumerate(sides) if list(found.values()).count(side) < len(seats)
        ]
        if index not in found:
            found[index] = next((side for side in with_room if index in sides[side]), with_room[0])
    return [found[index] for index in range(len(table.seats))]


def choose(table: AnyTable, user: int | None, side: int) -> TableOutcome:
    index = table.require_seat(user)
    if side >= len(table.rules.sides):
        raise StaleButtonError
    chosen = sum(seat.side == side for other, seat in enumerate(table.seats) if other != index)
    if chosen >= len(table.rules.sides[side]):
        raise RuleError("side-is-full")
    return happened(table.with_seat(index, replace(table.seats[index], side=side)), SeatsChanged())


def draw(table: AnyTable, rng: Random) -> TableOutcome:
    if not table.rules.sides:
        raise StaleButtonError
    if len(table.seats) not in table.game.seats(table.rules):
        raise RuleError("draw-needs-everyone")
    seats = rng.sample([replace(seat, side=None) for seat in table.seats], len(table.seats))
    return happened(replace(table, seats=tuple(seats)), SeatsChanged())


def seated(table: AnyTable) -> TableOutcome:
    """With everyone in one of their side's seats."""
    if not table.rules.sides:
        return Outcome(table)
    free = [iter(seats) for seats in table.rules.sides]
    places = {next(free[side]): seat for side, seat in zip(of_seats(table), table.seats, strict=True)}
    return happened(replace(table, seats=tuple(places[index] for index in sorted(places))), SeatsChanged())
