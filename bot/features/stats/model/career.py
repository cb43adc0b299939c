"""One person's games, a game that two people shared, and a partner."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from statistics import fmean
from typing import NamedTuple

from bot.features.archive.model.archived import Mode
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.stats.model.period import ALWAYS, Span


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
    span: Span = ALWAYS
    # The disciplines and modes played, once read. A subject lasts for one answer, which needs them twice.
    kinds: dict[Span, list[tuple[str, Mode]]] = field(default_factory=dict, compare=False)

    @classmethod
    def of(cls, roster: Roster, member: Member, span: Span = ALWAYS) -> "Subject":
        return cls(member.user, roster.chat, [(roster, member)], span)

    @property
    def seats(self) -> dict[int, int]:
        """By game, in those clubs."""
        return {game: seat for _, member in self.clubs for game, seat in member.seats.items()}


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
