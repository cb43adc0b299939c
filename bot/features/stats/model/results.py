"""A club's results as columns of numbers, since twenty years of them are added up at every tap."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.stats.model.period import Span

ContestMode: TypeAlias = Literal["online", "live"]  # games against computers have no leaderboard
Column: TypeAlias = NDArray[Any]

NONE = -1  # for `former` and `side`
COLUMNS = {
    "game": np.int64,
    "discipline": np.int8,  # an index into `Results.disciplines`
    "is_live": np.bool_,
    "ended_at": np.float64,
    "seats": np.int8,
    "seat": np.int8,
    "former": np.int16,
    "side": np.int8,
    "place": np.int8,
    "total": np.int64,
    "is_forfeit": np.bool_,
    "has_feats": np.bool_,
}


def row_type(feats: Iterable[str]) -> np.dtype[np.void]:
    return np.dtype([*COLUMNS.items(), ("feats", [(name, np.int64) for name in feats])])


@dataclass(frozen=True)
class Results:
    """A row for each person in each game among people, the oldest first. It knows seats, and no names."""

    rows: Column
    disciplines: Sequence[str]

    def __len__(self) -> int:
        return len(self.rows)

    def of(self, discipline: str, mode: ContestMode | None = None) -> "Results":
        is_wanted = self.rows["discipline"] == self.disciplines.index(discipline)
        return self._where(is_wanted & (self.rows["is_live"] == (mode == "live")) if mode else is_wanted)

    def during(self, span: Span) -> "Results":
        start, end = np.searchsorted(self.rows["ended_at"], span)
        return Results(self.rows[start:end], self.disciplines)

    @property
    def played(self) -> list[str]:
        """The disciplines, the one with the most games first."""
        counts = np.bincount(self.rows["discipline"][firsts(self.rows["game"])])
        return [self.disciplines[index] for index in np.argsort(-counts, kind="stable") if counts[index]]

    def resolved(self, roster: Roster) -> "Played":
        """Without a game that has gone from the club since the rows were read."""
        games, seats, formers = (self.rows[name].tolist() for name in ("game", "seat", "former"))
        members = list(map(roster.at, games, seats, [None if each == NONE else each for each in formers]))
        if not all(members):
            gone = [game for game, member in zip(games, members, strict=True) if member is None]
            return self._where(~np.isin(self.rows["game"], gone)).resolved(roster)
        known = {member.id: member for member in members if member}
        people = sorted(known.values(), key=lambda member: (member.name, member.id))
        numbers = {member.id: number for number, member in enumerate(people)}
        return Played(self.rows, np.array([numbers[each.id] for each in members if each], np.int64), people)

    def _where(self, is_wanted: Column) -> "Results":
        return self if is_wanted.all() else Results(self.rows.compress(is_wanted), self.disciplines)


@dataclass(frozen=True)
class Played:
    """Results, with who each one's seat is."""

    rows: Column
    who: Column  # by row, an index into `people`
    people: Sequence[Member]  # by name

    def where(self, is_wanted: Column) -> "Played":
        return Played(self.rows.compress(is_wanted), self.who[is_wanted], self.people)

    def number_of(self, member: Member) -> int | None:
        return next((number for number, each in enumerate(self.people) if each.id == member.id), None)

    @property
    def games_by_person(self) -> Column:
        return np.bincount(self.who, minlength=len(self.people))

    @property
    def is_named(self) -> Column:
        """By person. The forgotten count in others' figures, and have none of their own."""
        return np.array([not member.is_forgotten for member in self.people], np.bool_)


def firsts(*columns: Column) -> Column:
    """Whether each row begins a run of rows that are alike in these columns."""
    begins = np.ones(len(columns[0]), np.bool_)
    begins[1:] = np.any([column[1:] != column[:-1] for column in columns], axis=0)
    return begins
