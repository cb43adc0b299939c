"""Telling which of a file's games the club has already. Each stored game answers for one row only."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from zlib import crc32

from bot.features.archive.model.counted import CountedGame
from bot.features.evenings.model import day_of
from bot.features.imports.model.reading.found import PastGame
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.model.zones import local
from locales.spelling import folded

Totals = frozenset[tuple[int | str, int]]  # each person's identity, with their total


@dataclass(frozen=True)
class Club:
    """A group, or a private chat, as it stands before an import."""

    roster: Roster
    zone: str
    games: Sequence[CountedGame]
    marks: Mapping[int, int]  # of its imported games, by id
    owner: Member | None = None  # of a private chat
    deleted: Sequence[int] = ()  # the marks of imported games that it has deleted


def mark_of(game: PastGame) -> int:
    """Knows the row again after a rename, a new date or /forget. The names cannot be read back from it."""
    totals = sorted((folded(name), total) for name, total in game.totals.items())
    return (game.day.toordinal() if game.is_dated else 0) << 32 | crc32(repr(totals).encode())


class KnownGames:
    def __init__(self, club: Club, *, is_dated: bool) -> None:
        self._ids = defaultdict[Hashable, list[int]](list)
        self._taken: set[int] = set()
        self._deleted = Counter(club.deleted)
        self._is_dated = is_dated
        self._games: dict[int, tuple[date, Totals]] = {}
        for game_id, mark in club.marks.items():
            self._ids[mark].append(game_id)
        for game in club.games:
            totals = frozenset(
                (folded(each.member.name) if each.member.is_forgotten else each.member.id, each.total)
                for each in game.placings
            )
            for day in self._days(game.ended_at, club.zone):
                self._ids[day, totals].append(game.id)
            self._games[game.id] = local(game.ended_at, club.zone).date(), totals

    def take_by_mark(self, mark: int) -> int | None:
        return self._take(mark)

    def take_by_totals(self, day: date, totals: Totals) -> int | None:
        return self._take((day if self._is_dated else None, totals))

    def take_deleted(self, mark: int) -> bool:
        self._deleted[mark] -= 1
        return self._deleted[mark] >= 0

    def mended(self, new: Sequence[tuple[date, Totals]]) -> set[int]:
        """The indexes of those that differ by one total from a stored game which the file does not have.

        A game of two can do so by chance, so it counts only in a file that has other games of the club's.
        """
        days, least = {day for day, _ in new}, 2 if self._taken else 3
        for game_id, (day, totals) in self._games.items():
            if day in days and len(totals) >= least:
                for key in _but_for_one(day, totals):
                    self._ids[key].append(game_id)
        return {at for at, game in enumerate(new) if any(map(self._take, _but_for_one(*game)))}

    def _days(self, moment: float, zone: str) -> Iterable[date | None]:
        """A game that ended after midnight may be written under either day."""
        return {local(moment, zone).date(), day_of(moment, zone)} if self._is_dated else [None]

    def _take(self, key: Hashable) -> int | None:
        ids = self._ids.get(key, [])
        while ids:
            if (game_id := ids.pop()) not in self._taken:
                self._taken.add(game_id)
                return game_id
        return None


def _but_for_one(day: date, totals: Totals) -> Iterator[Hashable]:
    return ((day, totals - {(person, total)}, person) for person, total in totals)
