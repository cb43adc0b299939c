"""Playing on: a new game that shows the score of those before it.

A finished game is a fact, so none is reopened. What is carried is only shown: the archive, ratings and debts
get each game's own deals, and so nothing counts twice.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.core.outcome import Outcome, happened
from bot.features.tables.model.events import RulesChanged, TableOutcome
from bot.features.tables.model.table import AnyTable
from engine.game import OpenEnded


@dataclass(frozen=True)
class RunningScore:
    people: Mapping[int, int]  # by user
    computers: Mapping[str, int]  # by name, which a rematch keeps


def is_offered(table: AnyTable) -> bool:
    """After a whole game, or any that has a score of earlier ones to hand on. A round has its own length."""
    has_score = table.status == "finished" or (bool(table.carried) and not table.is_open)
    return has_score and table.venue.has_own_rules and isinstance(table.game, OpenEnded)


def choose(lobby: AnyTable, game_id: int) -> TableOutcome:
    """The first choice stands."""
    if lobby.plays_on_from or lobby.status != "lobby":
        return Outcome(lobby)
    return happened(replace(lobby, plays_on_from=game_id), RulesChanged())


def carry(table: AnyTable, score: RunningScore) -> AnyTable:
    """To the seats as they are at the start. A newcomer begins at nought."""
    carried = (
        score.people.get(seat.user, 0) if seat.user else score.computers.get(seat.name, 0)
        for seat in table.seats
    )
    return replace(table, carried=tuple(carried))
