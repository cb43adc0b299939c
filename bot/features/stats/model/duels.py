"""Who finished above whom, and the club rating that follows from it."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from bot.features.people.model.member import Member
from bot.features.stats.model.results import NONE, Column, Played

AVERAGE = 1500
LEAST_GAMES = 5  # with fewer, a rating is provisional
_SCALE = 400 / np.log(10)  # as in chess: 400 points more are odds of ten to one
_EVEN_GAMES = 20  # everyone is credited with these against an average player, since cards are mostly luck
_MOST_STEPS = 200
_CLOSE_ENOUGH = 1e-5


class Duel(NamedTuple):
    """How often someone finished above a rival, and how often below."""

    rival: Member
    ahead: int
    behind: int


class ClubRating(NamedTuple):
    place: int | None  # None while it is provisional
    member: Member
    points: int
    games: int
    wins: int
    share_ahead: float  # of their rivals, a tie counting as half

    @property
    def is_provisional(self) -> bool:
        return self.place is None


class Duels:
    """Every two people who have met as rivals. Each column has an entry for both of them."""

    def __init__(self, played: Played) -> None:
        self._played, rows, count = played, played.rows, len(played.people)
        one, other = _rivals(played)
        lead = np.sign(rows["place"][other] - rows["place"][one])
        # A game weighs the same however many sat at the table.
        weight = 1 / (rows["seats"] - np.where(rows["side"] == NONE, 1, 2))[one]
        pairs, pair = np.unique(played.who[one] * count + played.who[other], return_inverse=True)
        self._who, self._rival = np.divmod(pairs, max(count, 1))
        self._ahead, self._behind = (np.bincount(pair, lead == sign).astype(int) for sign in (1, -1))
        self._won, self._lost = (np.bincount(pair, weight * (1 + sign * lead) / 2) for sign in (1, -1))

    def of(self, member: Member) -> list[Duel]:
        """Against everyone whom they have met, but for the forgotten."""
        return self._duels(np.flatnonzero(self._who == self._played.number_of(member)))

    def fiercest(self) -> tuple[Member, Duel] | None:
        """The two who have each beaten the other most often; the one who leads comes first."""
        is_named = self._played.is_named
        is_open = is_named[self._who] & is_named[self._rival] & (self._ahead >= self._behind)
        best = np.lexsort((-self._ahead, -self._behind * is_open))[:1]
        if not (best.size and is_open[best[0]] and self._behind[best[0]]):
            return None
        return self._played.people[self._who[best[0]]], self._duels(best)[0]

    @cached_property
    def ratings(self) -> list[ClubRating]:
        """The strongest first, and then those with too few games."""
        played = self._played
        columns = (
            np.rint(AVERAGE + _SCALE * self._strengths()).astype(int),
            played.games_by_person,
            np.bincount(played.who, played.rows["place"] == 1, len(played.people)).astype(int),
            self._sum(self._won) / np.maximum(self._sum(self._won + self._lost), _CLOSE_ENOUGH),
        )
        figures = zip(played.people, *(column.tolist() for column in columns), strict=True)
        found = [ClubRating(None, *each) for each in figures if not each[0].is_forgotten]
        found.sort(key=lambda each: (each.games < LEAST_GAMES, -each.points))
        places: dict[int, int] = {}
        return [
            each._replace(place=places.setdefault(each.points, number)) if each.games >= LEAST_GAMES else each
            for number, each in enumerate(found, start=1)
        ]

    def _strengths(self) -> Column:
        """The Bradley-Terry strengths that best explain all the duels, as logarithms. No order matters."""
        strengths, even = np.zeros(len(self._played.people)), _EVEN_GAMES / 2
        for _ in range(_MOST_STEPS * bool(strengths.size)):
            odds = np.exp(strengths)
            own = odds[self._who]
            chance, against_average = own / (own + odds[self._rival]), odds / (odds + 1)
            upsets_won = self._sum(self._won * (1 - chance)) + even * (1 - against_average)
            upsets_lost = self._sum(self._lost * chance) + even * against_average
            step = np.log(upsets_won / upsets_lost) / 2  # a whole step would swing two players to and fro
            strengths += step
            # Only the even games hold the club's mean in place, and the steps alone would find it slowly.
            strengths -= (drift := 2 * np.tanh(strengths / 2).mean())
            if max(np.abs(step).max(), abs(drift)) < _CLOSE_ENOUGH:
                break
        return strengths

    def _sum(self, column: Column) -> Column:
        """By person."""
        return np.bincount(self._who, column, len(self._played.people))

    def _duels(self, entries: Column) -> list[Duel]:
        people = self._played.people
        columns = (column[entries].tolist() for column in (self._rival, self._ahead, self._behind))
        found = (Duel(people[rival], ahead, behind) for rival, ahead, behind in zip(*columns, strict=True))
        return [duel for duel in found if not duel.rival.is_forgotten]


def nemesis(duels: list[Duel]) -> Duel | None:
    """Against whom losses most outnumber wins; of several, the one met most."""
    lost = (each for each in duels if each.behind > each.ahead)
    return max(lost, key=lambda each: (each.behind - each.ahead, each.behind), default=None)


def favourite_rival(duels: list[Duel]) -> Duel | None:
    won = (each for each in duels if each.ahead > each.behind)
    return max(won, key=lambda each: (each.ahead - each.behind, each.ahead), default=None)


def _rivals(played: Played) -> tuple[Column, Column]:
    """Every two rows of one game that are not partners', both ways round. A game's rows lie together."""
    game, side, who = played.rows["game"].copy(), played.rows["side"].copy(), played.who
    earlier, later, apart = [np.arange(0)], [np.arange(0)], 1
    while (one := np.flatnonzero(game[:-apart] == game[apart:])).size:
        one = one[((side[one] == NONE) | (side[one] != side[one + apart])) & (who[one] != who[one + apart])]
        earlier.append(one)
        later.append(one + apart)
        apart += 1
    return np.concatenate(earlier + later), np.concatenate(later + earlier)
