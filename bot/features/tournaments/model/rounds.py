"""A tournament's way from the first round to its end."""

import math
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace

from bot.core.outcome import Outcome, happened
from bot.features.tournaments.model import entries, seating
from bot.features.tournaments.model.events import (
    CalledOff,
    PauseChanged,
    PlayedOut,
    RoundBegan,
    RoundEnded,
    TableScored,
    TermsChanged,
    TournamentOutcome,
)
from bot.features.tournaments.model.standings import standings
from bot.features.tournaments.model.tournament import (
    FEWEST_PLAYERS,
    Round,
    Seating,
    Tournament,
    TournamentTerms,
)
from engine.errors import RuleError

BREAK_SECONDS = 60
SILENCE_SECONDS = 14 * 86_400  # a tournament that nobody touches for so long is called off


@dataclass(frozen=True)
class GameResult:
    """How one table's game ended. Its seats are those that the round gave."""

    places: Sequence[int]
    gone: Collection[int] = ()  # the seats that the computer held at the end
    covered: Collection[int] = ()  # and those for which it made most of the moves


def set_terms(tournament: Tournament, terms: TournamentTerms) -> TournamentOutcome:
    """Once anyone has entered, the game, the pairs and whether it is live are fixed."""
    if tournament.status != "registration":
        raise RuleError("tournament-exists")
    old = tournament.terms
    if tournament.entrants and (old.game, old.team_size, old.is_live) != (
        terms.game,
        terms.team_size,
        terms.is_live,
    ):
        raise RuleError("tournament-exists")
    return happened(replace(tournament, terms=terms), TermsChanged())


def start(tournament: Tournament, unreachable: Collection[int]) -> TournamentOutcome:
    if tournament.status != "registration":
        raise RuleError("already-started")
    if sum(member.user not in unreachable for member in tournament.members) < FEWEST_PLAYERS:
        raise RuleError("tournament-too-few", least=FEWEST_PLAYERS)
    return _begin_round(tournament, unreachable)


def pause(tournament: Tournament) -> TournamentOutcome:
    """A round under way is played out first."""
    if tournament.status == "registration":
        raise RuleError("not-started")
    return happened(replace(tournament, is_paused=True, next_round_at=None), PauseChanged())


def go_on(tournament: Tournament, now: float) -> TournamentOutcome:
    """End a pause. In a break, the next round is then due at once."""
    next_round_at = now if tournament.status == "break" else None
    return happened(replace(tournament, is_paused=False, next_round_at=next_round_at), PauseChanged())


def cancel(tournament: Tournament) -> TournamentOutcome:
    return happened(replace(tournament, status="cancelled", next_round_at=None), CalledOff())


def deadline(tournament: Tournament) -> float:
    """When the next round is due, or the tournament expires."""
    if tournament.status == "round" and not tournament.terms.is_live:
        return math.inf  # the tables' clocks end the round, which with long clocks can take months
    next_round_at = math.inf if tournament.next_round_at is None else tournament.next_round_at
    return min(next_round_at, tournament.touched + SILENCE_SECONDS)


def advance(
    tournament: Tournament,
    results: Mapping[tuple[int, int], GameResult | None],
    unreachable: Collection[int],
    now: float,
    pace: float,
) -> TournamentOutcome:
    """Take in results, by round and table from 1, and do what is due. A repeat changes nothing.

    The result of a table that is still playing is None.
    """
    outcome: TournamentOutcome = Outcome(tournament)
    for (number, table), result in results.items():
        if result:
            outcome = outcome.then(_score(outcome.value, number - 1, table - 1, result))
        elif tournament.status == "round" and number == len(tournament.rounds):
            outcome = outcome.then(_wait_for(outcome.value, table - 1))
    tournament = outcome.value
    if tournament.status == "round" and tournament.rounds[-1].is_over:
        return outcome.then(_end_round(tournament, now + BREAK_SECONDS * pace))
    if tournament.next_round_at is not None and tournament.next_round_at <= now:
        return outcome.then(_begin_round(tournament, unreachable))
    if tournament.is_open and not outcome.events and deadline(tournament) <= now:
        return cancel(tournament)
    return outcome


def _score(
    tournament: Tournament, round_index: int, table_index: int, result: GameResult
) -> TournamentOutcome:
    played = tournament.rounds[round_index]
    table, seats = played.tables[table_index], tournament.seats_of(played.tables[table_index])
    places = {entrant.id: place for (entrant, _), place in zip(seats, result.places, strict=True)}
    absent = {seats[seat][0].id for seat in (*result.gone, *result.covered)}
    scored = Seating(table.entrants, tuple(places[each] for each in table.entrants), tuple(sorted(absent)))
    if scored == table:
        return Outcome(tournament)
    for seat in result.gone if table.places is None else ():
        tournament = tournament.with_withdrawn(seats[seat][1].user or 0, True)
    return _with_table(tournament, round_index, table_index, scored)


def _wait_for(tournament: Tournament, table_index: int) -> TournamentOutcome:
    """Undo reopens a live sheet, and then the round under way is not over."""
    table = tournament.rounds[-1].tables[table_index]
    if table.places is None:
        return Outcome(tournament)
    return _with_table(tournament, len(tournament.rounds) - 1, table_index, Seating(table.entrants))


def _with_table(
    tournament: Tournament, round_index: int, table_index: int, table: Seating
) -> TournamentOutcome:
    played = tournament.rounds[round_index]
    played = replace(played, tables=(*played.tables[:table_index], table, *played.tables[table_index + 1 :]))
    rounds = (*tournament.rounds[:round_index], played, *tournament.rounds[round_index + 1 :])
    return happened(replace(tournament, rounds=rounds), TableScored())


def _end_round(tournament: Tournament, next_round_at: float) -> TournamentOutcome:
    terms = tournament.terms
    if len(tournament.rounds) >= terms.rounds + terms.has_final:
        return _finish(tournament)
    resting = replace(
        tournament, status="break", next_round_at=None if tournament.is_paused else next_round_at
    )
    return happened(resting, RoundEnded())


def _finish(tournament: Tournament) -> TournamentOutcome:
    """It is called off if nobody played a game out, since the lot alone would then give the title."""
    tables = [table for played in tournament.rounds for table in played.tables]
    if all(len(table.absent) == len(table.entrants) for table in tables):
        return cancel(tournament)
    return happened(replace(tournament, status="finished"), PlayedOut())


def _begin_round(tournament: Tournament, unreachable: Collection[int]) -> TournamentOutcome:
    """With nobody left to play against, the standings are the result."""
    for user in unreachable:
        tournament = tournament.with_withdrawn(user, True)
    tournament = replace(entries.pair_the_rest(tournament).value, next_round_at=None)
    ranked = [each.entrant.id for each in standings(tournament) if not each.entrant.is_withdrawn]
    if len(ranked) < 2:
        return _finish(tournament)
    rounds = (*tournament.rounds, _seated(tournament, ranked))
    return happened(replace(tournament, status="round", rounds=rounds), RoundBegan())


def _seated(tournament: Tournament, ranked: Sequence[int]) -> Round:
    size, bye = tournament.terms.table_size, None
    if tournament.is_final_next:
        return Round((Seating(tuple(ranked[:size])),), is_final=True)
    if seating.table_sizes(len(ranked), size)[-1] == 1:
        # Of those who have had the fewest byes, the lowest in the standings.
        byes = [played.bye for played in tournament.rounds]
        bye = min(reversed(ranked), key=byes.count)
    earlier = [table.entrants for played in tournament.rounds for table in played.tables]
    tables = seating.seat([entrant for entrant in ranked if entrant != bye], size, earlier)
    return Round(tuple(Seating(tuple(table)) for table in tables), bye)
