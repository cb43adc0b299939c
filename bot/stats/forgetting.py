"""/forget: a person taken out of tables, sheets and the archive, with the others' games left whole."""

from contextlib import suppress

from bot.names import distinct
from bot.services import Services
from bot.store import erasure
from bot.store.games import FORGOTTEN
from bot.tables import presence
from bot.tables.table import AnyTable
from engine.errors import RuleError


async def forget(app: Services, user: int) -> None:
    """Each step can be repeated, and the account goes last, so one that was cut short can be asked again."""
    for solo in await app.tables.of_chat(user):
        await app.tables.remove(solo)
    for table_id in await erasure.tables_that_mention(app.database, user):
        with suppress(RuleError):  # the table has gone meanwhile
            async with app.tables.edit(table_id, by_person=False) as table:
                _erase(table, user)
    await app.sheets.forget(user, FORGOTTEN)
    await erasure.erase(app.database, user)
    app.people.evict(user)


def _erase(table: AnyTable, user: int) -> None:
    if table.is_open and table.index_of(user) is not None:
        presence.leave(table, user)
    for seat in table.seats:
        seat.former = tuple(other for other in seat.former if other != user)
        if seat.user == user:
            seat.name = distinct(FORGOTTEN, (other.name for other in table.seats))
            seat.user, seat.username, seat.in_group = None, None, False
    table.stop_votes = tuple(voter for voter in table.stop_votes if voter != user)
    if table.host == user:
        table.host = None
    if table.is_open and table.state and not any(seat.user for seat in table.seats):
        table.status = "stopped"
