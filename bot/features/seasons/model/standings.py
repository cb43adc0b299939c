"""A season's results as points by place, and its people in order of their average."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from pydantic import FiniteFloat, PositiveInt

from bot.features.archive.model.counted import Finish, Place
from bot.features.people.model.member import Member
from bot.features.seasons.model.season import SeasonTerms

FIRST_PLACE = 10  # points on the scale that fits the table's size; the last place gets none

_PARTNERS = 2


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


class _Share(NamedTuple):
    """The places, from 0, whose points someone shares."""

    places: range
    seats: int


@dataclass
class _Record:
    games: int = 0
    wins: int = 0
    shares: Counter[_Share] = field(default_factory=Counter)


def standings(terms: SeasonTerms, finishes: Iterable[Finish]) -> list[SeasonStanding]:
    """Those with enough games come first: by average, then wins, then games."""
    records = defaultdict[Member, _Record](_Record)
    for finish in filter(terms.counts, finishes):
        for placing in finish.places:
            share = None if placing.is_forfeit else _share(placing, finish)
            for member, times in placing.times.items():
                own = records[member]
                own.games += times
                own.wins += times * placing.is_win
                if share:
                    own.shares[share] += times
    shares = {share for own in records.values() for share in own.shares}
    # Exact, so that equal averages are equal.
    worth = {share: _points(terms.points, share) for share in shares}
    points = {
        member: sum((worth[share] * times for share, times in own.shares.items()), Fraction(0))
        for member, own in records.items()
    }

    def merit(member: Member) -> tuple[bool, Fraction, int, int]:
        own = records[member]
        return own.games < terms.least_games, -points[member] / own.games, -own.wins, -own.games

    rows: list[SeasonStanding] = []
    for (has_too_few, *_), level in groupby(
        sorted(records, key=lambda each: (merit(each), each.name)), merit
    ):
        place = None if has_too_few else len(rows) + 1
        rows += [
            SeasonStanding(
                place, each.user, each.name, records[each].games, records[each].wins, float(points[each])
            )
            for each in level
        ]
    return rows


def champions(rows: Iterable[SeasonStanding]) -> list[SeasonStanding]:
    """Until the season closes, the leaders."""
    return [each for each in rows if each.place == 1]


def _share(placing: Place, finish: Finish) -> _Share:
    """Those who finish level, as partners do, share the points of the places that they fill."""
    level = [each.side for each in finish.places if each.place == placing.place and not each.is_forfeit]
    if placing.side is None:
        above, sharing = placing.place - 1, len(level)
    else:
        above, sharing = (placing.place - 1) * _PARTNERS, len(set(level)) * _PARTNERS
    return _Share(range(above, above + sharing), finish.seats)


def _points(scale: Sequence[int], share: _Share) -> Fraction:
    places, last = share.places, share.seats - 1
    if scale:
        return Fraction(sum(scale[places.start : places.stop]), len(places))
    return Fraction(sum(FIRST_PLACE * (last - place) for place in places), last * len(places))
