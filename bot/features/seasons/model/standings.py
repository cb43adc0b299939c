"""A season's results as points by place, and its people in order of their average."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from pydantic import FiniteFloat, PositiveInt

from bot.features.people.model.roster import Member, Roster
from bot.features.seasons.model.season import SeasonTerms

FIRST_PLACE = 10  # points on the scale that fits the table's size; the last place gets none

_PARTNERS = 2


@dataclass(frozen=True)
class SeasonPlace:
    """How one person finished one game."""

    game_id: int
    game: str  # the discipline
    mode: str
    players: int
    user: int | None
    name: str
    place: int
    side: int | None


@dataclass(frozen=True)
class SeasonStanding:
    place: int | None  # None with too few games
    user: int | None
    name: str
    games: PositiveInt
    wins: int
    points: FiniteFloat

    @property
    def average(self) -> float:
        return self.points / self.games


@dataclass
class _Sum:
    games: int = 0
    wins: int = 0
    points: Fraction = Fraction(0)  # exact, so that equal averages are equal


def standings(terms: SeasonTerms, placings: Iterable[SeasonPlace], roster: Roster) -> list[SeasonStanding]:
    """Those with enough games come first: by average, then wins, then games."""
    games = defaultdict[int, list[SeasonPlace]](list)
    for placing in placings:
        if terms.mode in ("both", placing.mode) and terms.game in (None, placing.game):
            games[placing.game_id].append(placing)
    sums = defaultdict[Member, _Sum](_Sum)
    for game in games.values():
        for placing, member in zip(
            game, roster.seated([(each.user, each.name) for each in game]), strict=True
        ):
            own = sums[member]
            own.games += 1
            own.wins += placing.place == 1
            own.points += _points(terms.points, placing, game)

    def merit(own: _Sum) -> tuple[bool, Fraction, int, int]:
        return own.games < terms.least_games, -own.points / own.games, -own.wins, -own.games

    ranked = sorted(sums.items(), key=lambda item: (merit(item[1]), item[0].name))
    merits = [merit(own) for _, own in ranked]
    return [
        SeasonStanding(
            place=1 + merits.index(merit(own)) if own.games >= terms.least_games else None,
            user=member.user,
            name=member.name,
            games=own.games,
            wins=own.wins,
            points=float(own.points),
        )
        for member, own in ranked
    ]


def _points(scale: Sequence[int], placing: SeasonPlace, game: Sequence[SeasonPlace]) -> Fraction:
    """Those who finish level, as partners do, share the points of the places that they fill."""
    level = [each for each in game if each.place == placing.place]
    if placing.side is None:
        above, sharing = placing.place - 1, len(level)
    else:
        above, sharing = (placing.place - 1) * _PARTNERS, len({each.side for each in level}) * _PARTNERS
    places = range(above, above + sharing)
    if scale:
        return Fraction(sum(scale[places.start : places.stop]), sharing)
    last = placing.players - 1
    return Fraction(sum(FIRST_PLACE * (last - place) for place in places), last * sharing)
