"""Telling which of a file's games the club has already. Each stored game answers for one row only."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple
from zlib import crc32

from bot.features.archive.model.counted import CountedGame
from bot.features.evenings.model import day_of
from bot.features.imports.model.reading.found import PastGame
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.model.zones import local
from locales.spelling import folded

Totals = frozenset[tuple[int | str, int]]  # each person's identity, with their total


class Origin(NamedTuple):
    """Of an imported game."""

    import_id: int
    mark: int


class Result(NamedTuple):
    discipline: str | None
    day: date
    totals: Totals


@dataclass(frozen=True)
class Club:
    """A group, or a private chat, as it stands before an import."""

    roster: Roster
    zone: str
    games: Sequence[CountedGame]
    origins: Mapping[int, Origin]  # by game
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
        self._origins = club.origins
        self._games: dict[int, Result] = {}
        for game_id, origin in club.origins.items():
            self._ids[origin.mark].append(game_id)
        for game in club.games:
            totals = frozenset(
                (folded(each.member.name) if each.member.is_forgotten else each.member.id, each.total)
                for each in game.placings
            )
            for day in self._days(game.ended_at, club.zone):
                self._ids[day, totals].append(game.id)
            self._games[game.id] = Result(game.discipline, local(game.ended_at, club.zone).date(), totals)

    def take_by_mark(self, mark: int) -> int | None:
        return self._take(mark)

    def take_by_totals(self, day: date, totals: Totals) -> int | None:
        return self._take((day if self._is_dated else None, totals))

    def take_deleted(self, mark: int) -> bool:
        self._deleted[mark] -= 1
        return self._deleted[mark] >= 0

    def mended(self, new: Sequence[Result]) -> set[int]:
        """The indexes of those that correct a stored game which the file does not have."""
        imports_sent_again = {self._origins[each].import_id for each in self._taken & self._origins.keys()}
        mended = self._with_one_total_changed(new)
        if imports_sent_again:
            self._index_missing_rows(imports_sent_again)
            rest = ((at, game) for at, game in enumerate(new) if at not in mended)
            mended |= {at for at, game in rest if any(map(self._take, (*_on_its_day(game), game.totals)))}
        return mended

    def _with_one_total_changed(self, new: Sequence[Result]) -> set[int]:
        """A game of two can be so by chance, so it counts only in a file that has others of the club's."""
        days, least = {game.day for game in new}, 2 if self._taken else 3
        for game_id, game in self._games.items():
            if game.day in days and len(game.totals) >= least:
                for key in _but_for_one(game):
                    self._ids[key].append(game_id)
        return {at for at, game in enumerate(new) if any(map(self._take, _but_for_one(game)))}

    def _index_missing_rows(self, imports_sent_again: Set[int]) -> None:
        """A missing row is known again by any two of its day, its people and its figures."""
        for game_id, game in self._games.items():
            if game_id in self._origins and game_id not in self._taken:
                for key in _on_its_day(game):
                    self._ids[key].append(game_id)
                # Another file's game, of another day, can have the same totals by chance.
                if self._origins[game_id].import_id in imports_sent_again:
                    self._ids[game.totals].append(game_id)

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


def _but_for_one(game: Result) -> Iterator[Hashable]:
    return ((game.day, game.totals - {(person, total)}, person) for person, total in game.totals)


def _on_its_day(game: Result) -> Iterator[Hashable]:
    """By its people, and by its figures."""
    yield game.discipline, game.day, frozenset(person for person, _ in game.totals)
    yield game.discipline, game.day, tuple(sorted(total for _, total in game.totals))
