"""A tournament's way from the first round to its end."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from bot.core.outcome import Outcome, happened
from bot.features.tournaments.model import draw, entries
from bot.features.tournaments.model.events import (
    CalledOff,
    ChampionChanged,
    PauseChanged,
    PlayedOut,
    RoundBegan,
    RoundEnded,
    TermsChanged,
    TournamentOutcome,
)
from bot.features.tournaments.model.results import GameStates, InPlay, take_in
from bot.features.tournaments.model.standings import champion, standings
from bot.features.tournaments.model.tournament import FEWEST_PLAYERS, Tournament, TournamentTerms
from engine.errors import RuleError

BREAK_SECONDS = 60
SILENCE_SECONDS = 14 * 86_400  # a tournament that nobody touches for so long is called off


@dataclass(frozen=True)
class Circumstances:
    """What seating a round needs to know of the world outside the tournament."""

    unreachable: Collection[int] = ()  # the users whom cards cannot be dealt to
    free_numbers: Sequence[int] = ()  # for its tables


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


def start(tournament: Tournament, circumstances: Circumstances) -> TournamentOutcome:
    if tournament.status != "registration":
        raise RuleError("already-started")
    if sum(member.user not in circumstances.unreachable for member in tournament.members) < FEWEST_PLAYERS:
        raise RuleError("tournament-too-few", least=FEWEST_PLAYERS)
    return _begin_round(tournament, circumstances)


def pause(tournament: Tournament) -> TournamentOutcome:
    """A round under way is played out first."""
    if tournament.status == "registration":
        raise RuleError("not-started")
    return happened(replace(tournament, is_paused=True, next_round_at=None), PauseChanged())


def go_on(tournament: Tournament, now: float) -> TournamentOutcome:
    """End a pause. In a break, the next round is then due at once."""
    if tournament.status == "break" and tournament.reopened:
        raise RuleError("tournament-held", **tournament.reopened[0]._asdict())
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
    tournament: Tournament, games: GameStates, circumstances: Circumstances, now: float, pace: float
) -> TournamentOutcome:
    """Take in how its games stand, and do what is due. A repeat changes nothing."""
    outcome = take_in(tournament, games)
    if tournament.status == "finished":
        return outcome.then(_follow_the_title(tournament, outcome.value))
    if outcome.value.reopened:
        outcome = Outcome(replace(outcome.value, next_round_at=None), outcome.events)
    elif tournament.status == "round" and outcome.value.rounds[-1].is_over:
        return outcome.then(_end_round(outcome.value, now + BREAK_SECONDS * pace))
    elif tournament.status == "round":
        outcome = outcome.then(draw.follow_corrections(outcome.value, _begun(tournament, games)))
    elif tournament.status == "break" and tournament.reopened:
        return outcome.then(_end_round(outcome.value, now + BREAK_SECONDS * pace))
    elif tournament.next_round_at is not None and tournament.next_round_at <= now:
        return outcome.then(_begin_round(outcome.value, circumstances))
    if tournament.is_open and not outcome.events and deadline(tournament) <= now:
        return cancel(tournament)
    return outcome


def _begun(tournament: Tournament, games: GameStates) -> set[int]:
    """The numbers of such tables in the round under way."""
    blank = InPlay(has_begun=False)
    return {
        table_id.number
        for table_id, table in tournament.tables.items()
        if table_id.round == len(tournament.rounds) and (table.places or games.get(table_id, blank) != blank)
    }


def _follow_the_title(before: Tournament, corrected: Tournament) -> TournamentOutcome:
    holder = champion(before)
    corrected = replace(corrected, title_holder=holder.id if holder and corrected.reopened else None)
    return Outcome(corrected) if champion(corrected) == holder else happened(corrected, ChampionChanged())


def _end_round(tournament: Tournament, next_round_at: float) -> TournamentOutcome:
    terms = tournament.terms
    if len(tournament.rounds) >= terms.rounds + terms.has_final:
        return _finish(tournament)
    resting = replace(
        tournament, status="break", next_round_at=None if tournament.is_paused else next_round_at
    )
    return happened(resting, RoundEnded())


def _finish(tournament: Tournament) -> TournamentOutcome:
    """It is called off if everyone deserted it."""
    if all(len(table.absent) == len(table.entrants) for table in tournament.tables.values()):
        return cancel(tournament)
    return happened(replace(tournament, status="finished"), PlayedOut())


def _begin_round(tournament: Tournament, circumstances: Circumstances) -> TournamentOutcome:
    """With nobody left to play against, the standings are the result."""
    for user in circumstances.unreachable:
        tournament = tournament.with_withdrawn(user, True)
    tournament = replace(entries.pair_the_rest(tournament).value, next_round_at=None)
    ranked = [each.entrant.id for each in standings(tournament) if not each.entrant.is_withdrawn]
    if len(ranked) < 2:
        return _finish(tournament)
    rounds = (*tournament.rounds, draw.next_round(tournament, ranked, circumstances.free_numbers))
    return happened(replace(tournament, status="round", rounds=rounds), RoundBegan())
