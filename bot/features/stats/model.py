"""What stats are made of: one person's games, a place in a group, a game that two people shared."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, combinations
from statistics import fmean
from typing import NamedTuple

from bot.features.archive.model.archived import Mode
from bot.features.archive.model.counted import CountedGame, Placing
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster


@dataclass(frozen=True)
class Career:
    """One person's games of one kind, the oldest first."""

    places: tuple[int, ...]
    totals: tuple[int, ...]
    tally: Counter[str]

    @property
    def wins(self) -> int:
        return self.places.count(1)

    @property
    def average_place(self) -> float:
        return fmean(self.places)

    def running_totals(self, games: int) -> tuple[int, ...]:
        """Points added up from 0, over the last so many games."""
        return tuple(accumulate(self.totals[-games:], initial=0))

    @property
    def streaks(self) -> list[int]:
        """The runs of wins. The last is the current one, and may be 0."""
        runs = [0]
        for place in self.places:
            if place == 1:
                runs[-1] += 1
            else:
                runs.append(0)
        return runs


@dataclass(frozen=True)
class Subject:
    """Whose figures, and from which games."""

    user: int | None  # None for a guest
    chat: int | None  # None for all chats
    clubs: Sequence[tuple[Roster, Member]]  # who they are in each club among those chats

    @classmethod
    def of(cls, roster: Roster, member: Member) -> "Subject":
        return cls(member.user, roster.chat, [(roster, member)])

    @property
    def seats(self) -> dict[int, int]:
        """By game, in those clubs."""
        return {game: seat for _, member in self.clubs for game, seat in member.seats.items()}


@dataclass
class Summary:
    """One player's games in a group, or one pair's, added up."""

    people: tuple[Member, ...]
    games: int = 0
    wins: int = 0
    places: int = 0
    points: int = 0

    @property
    def name(self) -> str:
        return " + ".join(sorted(member.name for member in self.people))

    @property
    def user(self) -> int | None:
        """Of a player who stands alone."""
        return self.people[0].user if len(self.people) == 1 else None

    @property
    def average_place(self) -> float:
        return self.places / self.games

    @property
    def merit(self) -> tuple[int, float, int]:
        """The less the better: the most wins first, then the best average place, then the most points."""
        return -self.wins, self.average_place, -self.points

    def add(self, place: int, points: int) -> None:
        self.games += 1
        self.wins += place == 1
        self.places += place
        self.points += points


def players_summed(games: Iterable[CountedGame]) -> list[Summary]:
    sums: dict[int, Summary] = {}
    for game in games:
        for member, _, _, place, total, _ in game.placings:
            if member.id not in sums:
                sums[member.id] = Summary((member,))
            sums[member.id].add(place, total)
    return _in_order(sums.values())


def pairs_summed(games: Iterable[CountedGame]) -> list[Summary]:
    """A pair of which one walked out has that one's place."""
    sums: dict[tuple[int, ...], Summary] = {}
    for game in games:
        for one, other in _pairs(game):
            ids = min(one.member.id, other.member.id), max(one.member.id, other.member.id)
            if ids not in sums:
                sums[ids] = Summary((one.member, other.member))
            sums[ids].add(max(one.place, other.place), one.total + other.total)
    return _in_order(sums.values())


def _pairs(game: CountedGame) -> Iterator[tuple[Placing, Placing]]:
    """Of a seat's holders, the one who saw the game through."""
    by_seat = {each.seat: each for each in sorted(game.placings, key=lambda each: not each.is_forfeit)}
    return ((one, other) for one, other in combinations(by_seat.values(), 2) if one.side == other.side)


def _in_order(summaries: Iterable[Summary]) -> list[Summary]:
    """The best first. The forgotten are listed only beside a partner."""
    listed = (each for each in summaries if not all(member.is_forgotten for member in each.people))
    return sorted(listed, key=lambda each: (each.merit, each.name))


class Meeting(NamedTuple):
    """A game that two people both played."""

    game: str
    mode: Mode
    places: tuple[int, int]

    @property
    def leader(self) -> int | None:
        """Which of the two finished higher; None for a tie."""
        one, other = self.places
        return None if one == other else int(other < one)


class Partner(NamedTuple):
    name: str
    games: int
    wins: int


def best_partner(games: Iterable[tuple[Hashable, str, int]]) -> Partner | None:
    """With whom wins most outnumber losses, then games. Each game has a partner, a name and a place."""
    partners: dict[Hashable, Partner] = {}
    for who, name, place in games:
        _, played, wins = partners.get(who, Partner(name, 0, 0))
        partners[who] = Partner(name, played + 1, wins + (place == 1))
    return max(partners.values(), key=lambda each: (2 * each.wins - each.games, each.games), default=None)
