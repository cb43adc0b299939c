"""A season's results as points by place, and its people in order of their average."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction

from bot.features.people.model.roster import Member, Roster
from bot.features.seasons.model.season import Terms
from bot.features.seasons.store import Finish, Standing

FIRST_PLACE = 10  # points on the scale that fits the table's size; the last place gets none

_PARTNERS = 2


@dataclass
class _Sum:
    games: int = 0
    wins: int = 0
    points: Fraction = Fraction(0)  # exact, so that equal averages are equal


def standings(terms: Terms, finishes: Iterable[Finish], roster: Roster) -> list[Standing]:
    """Those with enough games come first: by average, then wins, then games."""
    games = defaultdict[int, list[Finish]](list)
    for finish in finishes:
        if terms.mode in ("both", finish.mode) and terms.game in (None, finish.game):
            games[finish.game_id].append(finish)
    sums = defaultdict[Member, _Sum](_Sum)
    for game in games.values():
        for finish, member in zip(game, roster.seated([(f.user, f.name) for f in game]), strict=True):
            own = sums[member]
            own.games += 1
            own.wins += finish.place == 1
            own.points += _points(terms.points, finish, game)

    def merit(own: _Sum) -> tuple[bool, Fraction, int, int]:
        return own.games < terms.least_games, -own.points / own.games, -own.wins, -own.games

    ranked = sorted(sums.items(), key=lambda item: (merit(item[1]), item[0].name))
    merits = [merit(own) for _, own in ranked]
    return [
        Standing(
            place=1 + merits.index(merit(own)) if own.games >= terms.least_games else None,
            user=member.user,
            name=member.name,
            games=own.games,
            wins=own.wins,
            points=float(own.points),
        )
        for member, own in ranked
    ]


def champions(table: Iterable[Standing]) -> list[Standing]:
    return [each for each in table if each.place == 1]


def _points(scale: Sequence[int], finish: Finish, game: Sequence[Finish]) -> Fraction:
    """Those who finish level, as partners do, share the points of the places that they fill."""
    level = [each for each in game if each.place == finish.place]
    if finish.side is None:
        above, sharing = finish.place - 1, len(level)
    else:
        above, sharing = (finish.place - 1) * _PARTNERS, len({each.side for each in level}) * _PARTNERS
    places = range(above, above + sharing)
    if scale:
        return Fraction(sum(scale[places.start : places.stop]), sharing)
    last = finish.players - 1
    return Fraction(sum(FIRST_PLACE * (last - place) for place in places), last * sharing)
