"""Ending a game early: alone, where the venue allows that, or by a majority of the players."""

from dataclasses import replace

from bot.core.actor import Actor
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.outcome import happened
from bot.features.tables.model import lobby, turns
from bot.features.tables.model.events import StopQuestionChanged, TableOutcome
from bot.features.tables.model.table import AnyTable, Seat
from engine.errors import RuleError

_ASLEEP_SECONDS = 3600


def votes_needed(table: AnyTable) -> int:
    """A majority, not counting anyone who is away, or has kept a game with no clock waiting an hour."""
    asked_at = table.stop_asked_at or 0

    def counts(seat: Seat) -> bool:
        is_asleep = seat.turn is not None and not table.clock and seat.turn.used(asked_at) > _ASLEEP_SECONDS
        return seat.user in table.stop_votes or (seat.present and not is_asleep)

    return sum(map(counts, table.seats)) // 2 + 1


def ask(table: AnyTable, actor: Actor, now: float) -> TableOutcome:
    _require_say(table, actor)
    votes = () if table.stop_asked_at is None else table.stop_votes
    return happened(replace(table, stop_asked_at=now, stop_votes=votes), StopQuestionChanged())


def answer(table: AnyTable, actor: Actor, now: float, *, stop: bool) -> TableOutcome:
    lobby.require_admitted(table, actor)
    _require_say(table, actor)
    if table.stop_asked_at is None:
        raise StaleButtonError
    decides = table.venue.may_stop_alone(actor, table.host)
    others = tuple(voter for voter in table.stop_votes if voter != actor.user and voter in table.players)
    table = replace(table, stop_votes=(*others, actor.user) if stop and actor.user else others)
    if stop and len(table.stop_votes) >= votes_needed(table):
        return turns.end(table, "stopped", now)
    if stop and decides:
        return turns.end(table, "stopped", now, resigned=actor.user if _resigns(table, actor.user) else None)
    if not stop and (decides or not others):
        table = replace(table, stop_asked_at=None)
    return happened(table, StopQuestionChanged())


def _resigns(table: AnyTable, user: int | None) -> bool:
    """Whether a player who ends the game alone might be escaping its result."""
    index = table.index_of(user)
    return index is not None and (table.is_past_half_way or table.sheet.places[index] > 1)


def _require_say(table: AnyTable, actor: Actor) -> None:
    if not table.is_open:
        raise GameGoneError
    if table.venue.is_tournament:
        raise RuleError("tournament-goes-on")
    if table.venue.is_daily:
        raise RuleError("daily-goes-on")
    # A lobby with no one seated is still its host's.
    may_vote = bool(table.has_started or table.players) and table.venue.may_vote_to_stop(actor, table.players)
    if not (may_vote or table.venue.may_stop_alone(actor, table.host)):
        raise RuleError("may-not-stop")
