"""Players or pairs in order: the most wins first, then the best average place, then the most points."""

from dataclasses import dataclass

import numpy as np

from bot.features.people.model.member import Member
from bot.features.stats.model.results import Column, Played, firsts


@dataclass(frozen=True)
class Summary:
    """One player's games in a group, or one pair's, added up. Those who are level share a place."""

    place: int
    people: tuple[Member, ...]
    games: int
    wins: int
    average_place: float
    points: int

    @property
    def name(self) -> str:
        return " + ".join(member.name for member in self.people)

    @property
    def user(self) -> int | None:
        """Of a player who stands alone."""
        return self.people[0].user if len(self.people) == 1 else None


class Standings:
    """The forgotten are listed only beside a partner."""

    def __init__(self, played: Played, *, in_pairs: bool = False) -> None:
        rows, self._people = played.rows, played.people
        one, other = _partners(played) if in_pairs else (np.arange(len(rows)),) * 2
        is_listed = played.is_named[played.who[one]] | played.is_named[played.who[other]]
        one, other = one[is_listed], other[is_listed]
        low, high = np.sort([played.who[one], played.who[other]], axis=0)
        teams, team = np.unique(low * len(self._people) + high, return_inverse=True)
        # A pair of which one walked out has that one's place.
        places = np.maximum(rows["place"][one], rows["place"][other])
        games, wins = np.bincount(team), np.bincount(team, places == 1)
        average = np.bincount(team, places) / games
        points = np.bincount(team, rows["total"][one] + rows["total"][other] * in_pairs)
        order = np.lexsort((-points, average, -wins))
        is_below = firsts(wins[order], average[order], points[order])
        self._places = np.maximum.accumulate(np.arange(1, len(order) + 1) * is_below)
        self._columns = [column[order] for column in (teams, games, wins, average, points)]

    def __len__(self) -> int:
        return len(self._places)

    def __getitem__(self, lines: slice) -> list[Summary]:
        """Made only when asked for: a large club has thousands of pairs."""
        columns = (column[lines].tolist() for column in (self._places, *self._columns))
        return [
            Summary(place, self._members(team), games, int(wins), average, int(points))
            for place, team, games, wins, average, points in zip(*columns, strict=True)
        ]

    def _members(self, team: int) -> tuple[Member, ...]:
        return tuple(self._people[number] for number in dict.fromkeys(divmod(team, len(self._people))))


def _partners(played: Played) -> tuple[Column, Column]:
    """The two rows of each pair. Of a seat's holders, the one who saw the game through."""
    game, side, seat = (played.rows[name] for name in ("game", "side", "seat"))
    latest_first = -np.arange(len(game))
    order = np.lexsort((latest_first, played.rows["is_forfeit"], seat, side, game))
    seated = order[firsts(game[order], seat[order])]
    second = np.flatnonzero(~firsts(game[seated], side[seated]))
    return seated[second - 1], seated[second]
