"""Ending a game early: the host or an admin decides alone, the other players by majority."""

from bot.tables.table import AnyTable
from engine.errors import RuleError

_ASLEEP_SECONDS = 3600


def _players(table: AnyTable) -> list[int]:
    return [seat.user for seat in table.seats if seat.user and seat.away != "left"]


def votes_needed(table: AnyTable) -> int:
    """With no clock, nothing else would get past a player who has long ceased to answer."""
    long_ago = (table.stop_asked_at or 0) - _ASLEEP_SECONDS
    asleep = sum(bool(seat.turn and not table.clock and seat.turn.since < long_ago) for seat in table.seats)
    return (len(_players(table)) - asleep) // 2 + 1


def _require_say(table: AnyTable, user: int | None, *, admin: bool) -> None:
    if not table.is_open:
        raise RuleError("table-gone")
    deserted = table.state is not None and not _players(
        table
    )  # it must not keep the chat from opening another
    if not (admin or deserted or (user is not None and user == table.host) or user in _players(table)):
        raise RuleError("may-not-stop")


def ask(table: AnyTable, user: int | None, now: float, *, admin: bool) -> None:
    _require_say(table, user, admin=admin)
    if table.stop_asked_at is None:
        table.stop_votes = ()
    table.stop_asked_at = now


def answer(table: AnyTable, user: int | None, *, stop: bool, admin: bool) -> None:
    _require_say(table, user, admin=admin)
    if table.stop_asked_at is None:
        raise RuleError("stale-button")
    decides = admin or user == table.host
    others = tuple(voter for voter in table.stop_votes if voter != user and voter in _players(table))
    table.stop_votes = (*others, user) if stop and user else others
    if stop and (decides or len(table.stop_votes) >= votes_needed(table)):
        table.status = "stopped"
    elif not stop and (decides or not others):
        table.stop_asked_at = None
