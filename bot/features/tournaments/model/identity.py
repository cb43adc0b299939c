"""Who a tournament's entrants are. The club's roster says, so a rename or a claim shows at once."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from bot.core.names import distinct, tidy
from bot.core.outcome import Outcome, happened
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.tournaments.model.events import EntrantsChanged, TournamentOutcome
from bot.features.tournaments.model.tournament import Participant, Tournament


def people_of(tournament: Tournament, roster: Roster) -> dict[str, Member]:
    """By the names that they entered under, which are distinct."""
    everyone = [member for entrant in tournament.entrants for member in entrant.members]
    people = roster.seated([(each.own_account, each.name) for each in everyone])
    return {each.name: person for each, person in zip(everyone, people, strict=True)}


def with_usual_names(tournament: Tournament, roster: Roster) -> Tournament:
    """To be shown, and never stored."""
    names = _told_apart({entered: person.name for entered, person in people_of(tournament, roster).items()})
    checked = without_undone_claims(tournament, roster)
    return _with_members(checked, lambda member: replace(member, name=names[member.name]))


def column_names(tournament: Tournament, roster: Roster) -> dict[str, str]:
    """What heads each one's column on a new sheet, by the name that they entered under."""
    people = people_of(tournament, roster)
    return _told_apart({entered: person.sheet_name for entered, person in people.items()})


def _told_apart(names: Mapping[str, str]) -> dict[str, str]:
    """Namesakes are numbered, and a name that does not show gives way to the one entered."""
    apart: dict[str, str] = {}
    for entered, name in names.items():
        apart[entered] = distinct(tidy(name) or entered, apart.values())
    return apart


def without_undone_claims(tournament: Tournament, roster: Roster) -> Tournament:
    """A guest's place that a member took goes back to the guest once the name is no longer theirs."""
    people = people_of(tournament, roster)

    def checked(member: Participant) -> Participant:
        is_undone = member.was_guest and people[member.name].user != member.user
        return Participant(member.name) if is_undone else member

    return _with_members(tournament, checked)


def take_own_place(tournament: Tournament, user: int, roster: Roster) -> TournamentOutcome:
    """If the organiser has entered the user by one of their names, that entrant is them."""
    people = people_of(tournament, roster)

    def taken(member: Participant) -> Participant:
        is_theirs = member.user is None and people[member.name].user == user
        return replace(member, user=user, was_guest=True) if is_theirs else member

    after = tournament if user in tournament.users else _with_members(tournament, taken)
    return Outcome(tournament) if after == tournament else happened(after, EntrantsChanged((user,)))


def without_name(tournament: Tournament, user: int, placeholder: str, roster: Roster) -> Tournament:
    """Whether they entered themselves or were entered by name. A namesake keeps theirs."""
    people = people_of(tournament, roster)

    def unnamed(member: Participant) -> Participant:
        if people[member.name].user == user:
            return Participant(placeholder, is_withdrawn=member.is_withdrawn)
        return Participant(member.name) if member.user == user else member

    return _with_members(tournament, unnamed)


def _with_members(tournament: Tournament, change: Callable[[Participant], Participant]) -> Tournament:
    entrants = (replace(each, members=tuple(map(change, each.members))) for each in tournament.entrants)
    return replace(tournament, entrants=tuple(entrants))
