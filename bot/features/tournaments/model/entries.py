"""Entering a tournament, pairing up, dropping out and coming back."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.core.errors import StaleButtonError
from bot.core.names import distinct
from bot.core.outcome import Outcome, happened
from bot.features.people.model.roster import Roster
from bot.features.tournaments.model.events import (
    EntrantRemoved,
    EntrantReturned,
    EntrantsChanged,
    TournamentOutcome,
)
from bot.features.tournaments.model.identity import people_of, without_name
from bot.features.tournaments.model.tournament import MOST_PLAYERS, Entrant, Participant, Tournament
from engine.errors import RuleError
from locales.spelling import squeezed


def join(tournament: Tournament, user: int, name: str, rng: Random) -> TournamentOutcome:
    """Enter, or come back after being withdrawn."""
    if user in tournament.users:
        return come_back(tournament, user)
    taken = [member.name for each in tournament.entrants for member in each.members]
    return _enter(tournament, [Participant(distinct(name, taken), user)], rng)


def come_back(tournament: Tournament, user: int) -> TournamentOutcome:
    if (entrant := tournament.entrant_of(user)) is None:
        raise RuleError("tournament-not-in")
    if entrant.is_removed:
        raise RuleError("tournament-removed")
    back = tournament.with_withdrawn(user, False)
    if back == tournament:
        return Outcome(tournament)
    return happened(back, EntrantReturned(tuple(entrant.users), user=user))


def add_guests(
    tournament: Tournament, teams: Sequence[Sequence[str]], known: Roster, rng: Random
) -> TournamentOutcome:
    """Each is entered under their usual name on the roster, so nobody gets in twice by a nickname."""

    def usual(typed: str) -> str:
        if (person := known.named(typed)) is None:
            return typed
        if person in people_of(tournament, known).values():
            raise RuleError("keeper-same-name", text=typed)
        return person.sheet_name

    outcome: TournamentOutcome = Outcome(tournament)
    teams = [list(map(usual, names)) for names in teams]
    taken = [
        squeezed(member.name) or member.name for entrant in tournament.entrants for member in entrant.members
    ]
    for names in teams:
        if len(names) > tournament.terms.team_size:
            raise RuleError("keeper-pairs")
        for name in names:
            if (squeezed(name) or name) in taken:
                raise RuleError("keeper-same-name", text=name)
            taken.append(squeezed(name) or name)
        outcome = outcome.then(_enter(outcome.value, [Participant(name) for name in names], rng))
    return outcome


def _enter(tournament: Tournament, members: Sequence[Participant], rng: Random) -> TournamentOutcome:
    if not tournament.takes_entries:
        raise RuleError("tournament-too-late")
    if sum(len(entrant.members) for entrant in tournament.entrants) + len(members) > MOST_PLAYERS:
        raise RuleError("tournament-full", most=MOST_PLAYERS)
    entrant = Entrant(tournament.entered + 1, tuple(members), lot=rng.random())
    entered = replace(tournament, entrants=(*tournament.entrants, entrant), entered=entrant.id)
    return happened(entered, EntrantsChanged(tuple(entrant.users)))


def pair_up(tournament: Tournament, user: int, partner_id: int) -> TournamentOutcome:
    singles = {entrant.id: entrant for entrant in tournament.singles}
    own = tournament.entrant_of(user)
    if own is None or own.id not in singles:
        raise RuleError("tournament-has-partner")
    if partner_id not in singles:
        raise StaleButtonError
    if partner_id == own.id:
        raise RuleError("tournament-partner-is-you")
    return _joined(tournament, singles[partner_id], own)


def pair_the_rest(tournament: Tournament) -> TournamentOutcome:
    """By their lots. An odd one out waits for a latecomer."""
    present = (single for single in tournament.singles if not single.is_withdrawn)
    outcome: TournamentOutcome = Outcome(tournament)
    singles = sorted(present, key=lambda entrant: entrant.lot)
    for one, other in zip(singles[::2], singles[1::2], strict=False):
        outcome = outcome.then(_joined(outcome.value, one, other))
    return outcome


def _joined(tournament: Tournament, one: Entrant, other: Entrant) -> TournamentOutcome:
    pair = replace(one, members=one.members + other.members)
    return happened(_without(tournament, other).with_entrant(pair), EntrantsChanged(tuple(pair.users)))


def _without(tournament: Tournament, entrant: Entrant) -> Tournament:
    return replace(tournament, entrants=tuple(each for each in tournament.entrants if each.id != entrant.id))


def _has_played(tournament: Tournament, entrant: Entrant) -> bool:
    return any(entrant.id in (*played.entrants, *played.drawn_from) for played in tournament.rounds)


def leave(tournament: Tournament, user: int) -> TournamentOutcome:
    """Someone who has played keeps their points, and may come back."""
    if (entrant := tournament.entrant_of(user)) is None:
        raise RuleError("tournament-not-in")
    if _has_played(tournament, entrant):
        left = tournament.with_withdrawn(user, True)
    elif others := tuple(member for member in entrant.members if member.user != user):
        left = tournament.with_entrant(replace(entrant, members=others))
    else:
        left = _without(tournament, entrant)
    return happened(left, EntrantsChanged(tuple(entrant.users)))


def remove(tournament: Tournament, entrant_id: int) -> TournamentOutcome:
    """By the organiser. The games that they played still count for the others."""
    entrant = next(
        (each for each in tournament.entrants if each.id == entrant_id and not each.is_removed), None
    )
    if entrant is None:
        raise StaleButtonError
    users = tuple(entrant.users)
    if not _has_played(tournament, entrant):
        return happened(_without(tournament, entrant), EntrantsChanged(users))
    return happened(tournament.with_entrant(replace(entrant, is_removed=True)), EntrantRemoved(users))


def forget(user: int, placeholder: str, known: Roster, tournament: Tournament) -> TournamentOutcome:
    """Someone who has played keeps their line, so nobody's place moves."""
    has_to_leave = tournament.is_open and user in tournament.users
    left = without_name(
        leave(tournament, user).value if has_to_leave else tournament, user, placeholder, known
    )
    left = replace(left, organiser=None if left.organiser == user else left.organiser)
    return Outcome(tournament) if left == tournament else happened(left, EntrantsChanged((user,)))
