"""Copying the results of a tournament's games into its rounds."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from bot.core.outcome import Outcome, happened
from bot.features.tournaments.model.events import TableScored, TournamentOutcome
from bot.features.tournaments.model.tournament import Seating, TableId, Tournament


@dataclass(frozen=True)
class GameResult:
    """How one table's game ended. Its seats are those that the round gave."""

    places: Sequence[int]  # empty if no deal was played
    absent: Collection[int] = ()  # the seats that come last whatever they scored
    gone: Collection[int] = ()  # those that the computer held at the end


@dataclass(frozen=True)
class InPlay:
    has_begun: bool = True  # False for a sheet with no figure on it yet


GameStates: TypeAlias = Mapping[TableId, GameResult | InPlay]


def take_in(tournament: Tournament, games: GameStates) -> TournamentOutcome:
    """A reopened sheet keeps its last result until it has another. A repeat changes nothing."""
    outcome: TournamentOutcome = Outcome(tournament)
    for table_id, game in games.items():
        current, table = outcome.value, outcome.value.table(table_id)
        if isinstance(game, InPlay):
            scored = replace(table, is_reopened=table.places is not None)
        else:
            scored = _scored(current, table, game)
            current = current if table.places else _without_the_gone(current, table, game)
        if scored != table:
            outcome = outcome.then(happened(current.with_table(table_id, scored), TableScored()))
    return outcome


def _scored(tournament: Tournament, table: Seating, result: GameResult) -> Seating:
    seats = [entrant.id for entrant, _ in tournament.seats_of(table)]
    by_entrant = dict(zip(seats, result.places or [1] * len(seats), strict=True))
    places = tuple(by_entrant[each] for each in table.entrants)
    absent = tuple(sorted({seats[seat] for seat in result.absent}))
    if (places, absent) == (table.places, table.absent) and not table.is_reopened:
        return table  # which keeps a tie that an earlier release made of a table with no deal
    return Seating(table.entrants, places, absent, is_unplayed=not result.places)


def _without_the_gone(tournament: Tournament, table: Seating, result: GameResult) -> Tournament:
    seats = tournament.seats_of(table)
    for seat in result.gone:
        tournament = tournament.with_withdrawn(seats[seat][1].user or 0, True)
    return tournament
