"""Telling which of a file's games the club has already. Each stored game answers for one row only."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from zlib import crc32

from bot.features.archive.model.counted import CountedGame
from bot.features.archive.model.results_file import names_apart
from bot.features.evenings.model import day_of
from bot.features.imports.model.corrections import Result, Totals, corrected, within_file
from bot.features.imports.model.reading.found import PastGame
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.model.zones import local
from locales.spelling import folded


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
    return _mark(game.day if game.is_dated else None, game.totals)


def _mark(day: date | None, totals: Mapping[str, int]) -> int:
    row = sorted((folded(name), total) for name, total in totals.items())
    return (day.toordinal() if day else 0) << 32 | crc32(repr(row).encode())


def _marks_if_exported(club: Club) -> Iterator[tuple[int, int]]:
    """Each game's id and mark in the club's own workbook, where namesakes have numbers."""
    names = names_apart(club.games)
    for game in club.games:
        totals = {names[each.member.id]: each.total for each in game.placings}
        yield game.id, _mark(local(game.ended_at, club.zone).date(), totals)


def _day_in_file(mark: int) -> date | None:
    """As the row had it, whatever was done in /history since."""
    return date.fromordinal(number) if (number := mark >> 32) else None


class KnownGames:
    def __init__(self, club: Club, *, is_dated: bool, is_exported: bool = False) -> None:
        self._ids = defaultdict[Hashable, list[int]](list)
        self._taken: set[int] = set()
        self._deleted = Counter(club.deleted)
        self._is_dated = is_dated
        self._marks = club.marks
        self._games: dict[int, Result] = {}
        self._forgotten: dict[int | str, str] = {}  # by name, since that is all that an exported file has
        for game_id, mark in (*(_marks_if_exported(club) if is_exported else ()), *club.marks.items()):
            self._ids[mark].append(game_id)
        for game in club.games:
            members = (each.member for each in game.placings)
            self._forgotten |= {each.id: folded(each.name) for each in members if each.is_forgotten}
            totals = self._as_stored((each.member.id, each.total) for each in game.placings)
            for day in self._days(game.ended_at, club.zone):
                self._ids[day, totals].append(game.id)
            day = _day_in_file(club.marks.get(game.id, 0)) or local(game.ended_at, club.zone).date()
            self._games[game.id] = Result(game.discipline, day, totals)

    def take_by_mark(self, mark: int) -> int | None:
        return self._take(mark)

    def take_by_totals(self, day: date, totals: Totals) -> int | None:
        return self._take((day if self._is_dated else None, self._as_stored(totals)))

    def take_deleted(self, mark: int) -> bool:
        self._deleted[mark] -= 1
        return self._deleted[mark] >= 0

    def mended(self, new: Sequence[Result]) -> set[int]:
        """The indexes of those that correct a stored game which the file does not have."""
        if not new:
            return set()
        absent = {game_id: game for game_id, game in self._games.items() if game_id not in self._taken}
        rows = [row._replace(totals=self._as_stored(row.totals)) for row in new]
        return corrected(rows, absent, self._dropped(absent, new), is_sent_again=bool(self._taken))

    def _dropped(self, absent: Mapping[int, Result], new: Sequence[Result]) -> dict[int, Result]:
        """The imported games that this file should have had, if it is one that was imported before."""
        if self._taken.isdisjoint(self._marks):
            return {}
        present = {game_id: game for game_id, game in self._games.items() if game_id in self._taken}
        disciplines = {game.discipline for game in present.values()}
        imported = {
            game_id: game
            for game_id, game in absent.items()
            if game_id in self._marks and game.discipline in disciplines
        }
        return within_file(imported, present, new) if imported else {}

    def _as_stored(self, totals: Iterable[tuple[int | str, int]]) -> Totals:
        return frozenset((self._forgotten.get(person, person), total) for person, total in totals)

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
