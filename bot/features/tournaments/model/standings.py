"""Points for places, and the order that they put the entrants in."""

from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.features.tournaments.model.tournament import Entrant, Seating, Tournament

FIRST_PLACE = 100
BYE = Fraction(FIRST_PLACE, 2)


@dataclass(frozen=True)
class TournamentStanding:
    place: int
    entrant: Entrant
    points: Fraction
    wins: int
    opponents: Fraction  # the average points of those whom they have met
    final_place: int | None


def places_at(table: Seating) -> dict[int, int]:
    """By entrant. Whoever was absent comes last, however well the computer played for them."""
    played = dict(zip(table.entrants, table.places or (), strict=True))
    present = [place for entrant, place in played.items() if entrant not in table.absent]
    return {
        entrant: len(played) if entrant in table.absent else 1 + sum(other < place for other in present)
        for entrant, place in played.items()
    }


def points_at(table: Seating) -> dict[int, Fraction]:
    """The share of the table that each has beaten, a tie counting half. The average is 50 at any size."""
    places = places_at(table)

    def points(entrant: int) -> Fraction:
        if table.is_unplayed:
            return BYE
        others = [place for other, place in places.items() if other != entrant]
        halves = sum(2 * (place > places[entrant]) + (place == places[entrant]) for place in others)
        return Fraction(FIRST_PLACE * halves, 2 * len(others))

    return {entrant: Fraction() if entrant in table.absent else points(entrant) for entrant in places}


def standings(tournament: Tournament) -> list[TournamentStanding]:
    """After the rounds that are over: the final, then points, wins, opponents' points and the lot."""
    singles = tournament.singles
    rows = (row for row in _everyone(tournament) if not (row.entrant.is_removed or row.entrant in singles))
    return [replace(row, place=place) for place, row in enumerate(rows, start=1)]


def in_order(tournament: Tournament) -> list[int]:
    """Every entrant as the standings would have them, those whom they leave out too."""
    return [row.entrant.id for row in _everyone(tournament)]


def _everyone(tournament: Tournament) -> list[TournamentStanding]:
    points = defaultdict[int, Fraction](Fraction)
    met = defaultdict[int, list[int]](list)
    wins: Counter[int] = Counter()
    final: dict[int, int] = {}
    for played in tournament.rounds_over:
        if played.is_final:
            final = places_at(played.tables[0]) if _was_contested(played.tables[0]) else {}
            continue
        if played.bye is not None:
            points[played.bye] += BYE
        for table in played.tables:
            for entrant, earned in points_at(table).items():
                points[entrant] += earned
            if not table.is_unplayed:
                wins.update(entrant for entrant, place in places_at(table).items() if place == 1)
                for entrant in table.entrants:
                    met[entrant] += [other for other in table.entrants if other != entrant]

    def opponents(entrant: Entrant) -> Fraction:
        return sum((points[other] for other in met[entrant.id]), Fraction()) / max(1, len(met[entrant.id]))

    def order(each: Entrant) -> tuple[int, Fraction, int, Fraction, float]:
        return (
            final.get(each.id, len(final) + 1),
            -points[each.id],
            -wins[each.id],
            -strength[each.id],
            each.lot,
        )

    strength = {each.id: opponents(each) for each in tournament.entrants}
    return [
        TournamentStanding(place, each, points[each.id], wins[each.id], strength[each.id], final.get(each.id))
        for place, each in enumerate(sorted(tournament.entrants, key=order), start=1)
    ]


def _was_contested(table: Seating) -> bool:
    return not table.is_unplayed and len(table.absent) < len(table.entrants)


def champion(tournament: Tournament) -> Entrant | None:
    """Nobody, if no game was played out, since the lot alone would then give the title."""
    if tournament.status != "finished":
        return None
    if tournament.reopened:
        return tournament.entrant(tournament.title_holder) if tournament.title_holder else None
    ranked = standings(tournament) if any(map(_was_contested, tournament.tables.values())) else []
    return ranked[0].entrant if ranked else None
