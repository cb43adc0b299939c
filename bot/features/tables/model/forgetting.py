"""Taking a person's id and name out of a table, with the others' game left whole."""

from dataclasses import replace

from bot.core.accounts import Person
from bot.core.outcome import Outcome, happened
from bot.features.tables.model import presence, turns
from bot.features.tables.model.events import Forgotten, TableOutcome
from bot.features.tables.model.table import AnyTable, Seat
from bot.features.tables.model.turns import Moment


def forget(table: AnyTable, person: Person, moment: Moment) -> TableOutcome:
    user, placeholder = person.id, person.placeholder
    outcome: TableOutcome = Outcome(table)
    if table.is_open and table.index_of(user) is not None:
        outcome = presence.leave(table, user, moment)
    table = outcome.value
    erased = replace(
        table,
        seats=tuple(_without(user, seat, placeholder) for seat in table.seats),
        stop_votes=tuple(voter for voter in table.stop_votes if voter != user),
        host=None if table.host == user else table.host,
    )
    if erased == table and not outcome.events:
        return outcome
    outcome = outcome.then(happened(erased, Forgotten(user)))
    if erased.is_open and erased.has_started and not any(seat.user for seat in erased.seats):
        return outcome.then(turns.end(erased, "stopped", moment.now))
    return outcome


def _without(user: int, seat: Seat, placeholder: str) -> Seat:
    former = (
        replace(each, user=None, name=placeholder) if each.user == user else each for each in seat.former
    )
    seat = replace(seat, former=tuple(former))
    return replace(seat, name=placeholder, user=None, username=None) if seat.user == user else seat
