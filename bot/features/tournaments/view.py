"""A tournament as its group sees it, and as one of its players does."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, TypeAlias

from bot.features.archive.model.disciplines import discipline
from bot.features.tournaments.model.standings import BYE, TournamentStanding, champion, places_at, standings
from bot.features.tournaments.model.tournament import (
    FEWEST_PLAYERS,
    Entrant,
    Seating,
    Status,
    TableId,
    Tournament,
    TournamentTerms,
)
from locales import Words
from render.stats.figures import average

Coming: TypeAlias = Literal["paused", "final", "round"]  # what follows a break


@dataclass(frozen=True)
class TableLineup:
    number: int
    entrants: list[Entrant]  # once it is over, in the order of their places
    is_over: bool


@dataclass(frozen=True, kw_only=True)
class RoundView:
    number: int
    is_final: bool
    tables: list[TableLineup]
    bye: Entrant | None


@dataclass(frozen=True, kw_only=True)
class TournamentView:
    id: int
    terms: TournamentTerms
    discipline: str
    status: Status
    is_open: bool
    is_paused: bool
    takes_entries: bool
    entrants: list[Entrant]  # without the removed
    players: int
    needs_players: bool  # to start
    singles: list[Entrant]  # in a game for pairs, those who have no partner yet
    round: RoundView | None  # the latest
    coming: Coming
    waiting: list[Entrant]  # to be seated from the next round
    withdrawn: list[Entrant]  # who may yet return, apart from those whose table is in the round under way
    reopened: list[TableId]  # the sheets that it waits for
    champion: Entrant | None
    podium: list[TournamentStanding]  # once it has a champion


def tournament_view(tournament: Tournament) -> TournamentView:
    entrants = [entrant for entrant in tournament.entrants if not entrant.is_removed]
    last = tournament.rounds[-1] if tournament.rounds else None
    seated = last.entrants if last else set()
    playing = seated if tournament.status == "round" else set()
    has_next = last is not None and not last.is_final and len(tournament.rounds) < tournament.terms.rounds
    winner = champion(tournament)
    ranked = standings(tournament) if winner else []
    return TournamentView(
        id=tournament.id,
        terms=tournament.terms,
        discipline=discipline(tournament.terms.game, tournament.terms.rules),
        status=tournament.status,
        is_open=tournament.is_open,
        is_paused=tournament.is_paused,
        takes_entries=tournament.takes_entries,
        entrants=entrants,
        players=len(tournament.members),
        needs_players=len(tournament.members) < FEWEST_PLAYERS,
        singles=tournament.singles,
        round=_round(tournament),
        coming="paused" if tournament.is_paused else "final" if tournament.is_final_next else "round",
        waiting=[each for each in entrants if has_next and not each.is_withdrawn and each.id not in seated],
        withdrawn=[each for each in entrants if each.may_return and each.id not in playing],
        reopened=tournament.reopened,
        champion=winner,
        podium=ranked[:3] if ranked and ranked[0].entrant == winner else [],
    )


def _round(tournament: Tournament) -> RoundView | None:
    def lineup(number: int, table: Seating) -> TableLineup:
        order = sorted(table.entrants, key=places_at(table).__getitem__) if table.places else table.entrants
        return TableLineup(number, [tournament.entrant(each) for each in order], table.is_settled)

    if not tournament.rounds:
        return None
    last = tournament.rounds[-1]
    return RoundView(
        number=len(tournament.rounds),
        is_final=last.is_final,
        tables=[lineup(number, table) for number, table in last.by_number.items()],
        bye=tournament.entrant(last.bye) if last.bye else None,
    )


@dataclass(frozen=True)
class StandingsView:
    rounds_counted: int
    rows: list[TournamentStanding]


def standings_view(tournament: Tournament) -> StandingsView | None:
    """None until a round is over."""
    counted = sum(not each.is_final for each in tournament.rounds_over)
    return StandingsView(counted, rows) if counted and (rows := standings(tournament)) else None


# In words.


def title(view: TournamentView, t: Words) -> str:
    return t("tournament-title", game=t(f"game-{view.discipline}"))


def round_title(view: TournamentView, t: Words) -> str:
    assert view.round is not None
    if view.round.is_final:
        return t("tournament-final")
    return t("tournament-round", number=view.round.number, rounds=view.terms.rounds)


def points_words(points: Fraction, t: Words) -> str:
    return str(points) if points.denominator == 1 else average(t, float(points))


def held_words(view: TournamentView, t: Words) -> str | None:
    tables = "; ".join(t("round-table", round=each.round, number=each.number) for each in view.reopened)
    return t("tournament-held", tables=tables) if tables and view.status != "cancelled" else None


def next_words(view: TournamentView, t: Words) -> str | None:
    """Nothing is promised while a sheet is reopened."""
    return None if view.reopened else t("tournament-next", coming=view.coming)


def standings_when(view: TournamentView, standings: StandingsView, t: Words) -> str:
    if view.status == "finished":
        return t("standings-at-end")
    return t("standings-after", number=standings.rounds_counted, rounds=view.terms.rounds)


# Where one player finds themselves.


@dataclass(frozen=True)
class AtTable:
    number: int
    rivals: list[Entrant]
    pair: Entrant | None  # their own, in a game for pairs


@dataclass(frozen=True)
class SittingOut:
    points: Fraction


@dataclass(frozen=True)
class Ranked:
    place: int
    of: int
    points: Fraction
    is_by_final: bool


PlayerSituation: TypeAlias = (
    AtTable | SittingOut | Ranked | Literal["removed", "withdrawn", "no_partner", "from_next_round"]
)


def situation_of(tournament: Tournament, user: int) -> PlayerSituation | None:
    """None for someone who has not entered, and for everyone before the first round."""
    if (entrant := tournament.entrant_of(user)) is None or not tournament.rounds:
        return None
    if entrant.is_removed:
        return "removed"
    if tournament.is_open and any(each.user == user and each.is_withdrawn for each in entrant.members):
        return "withdrawn"
    return _in_round(tournament, entrant) if tournament.status == "round" else _ranked(tournament, entrant)


def _in_round(tournament: Tournament, entrant: Entrant) -> PlayerSituation:
    current = tournament.rounds[-1]
    for number, table in current.by_number.items():
        if entrant.id in table.entrants:
            rivals = [tournament.entrant(other) for other in table.entrants if other != entrant.id]
            return AtTable(number, rivals, entrant if len(entrant.members) > 1 else None)
    if current.bye == entrant.id:
        return SittingOut(BYE)
    if entrant in tournament.singles or entrant.is_withdrawn:
        return "no_partner"
    return _ranked(tournament, entrant) if current.is_final else "from_next_round"


def _ranked(tournament: Tournament, entrant: Entrant) -> PlayerSituation:
    rows = standings(tournament)
    own = next((each for each in rows if each.entrant.id == entrant.id), None)
    return Ranked(own.place, len(rows), own.points, own.final_place is not None) if own else "no_partner"
