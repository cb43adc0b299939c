"""Telling a row that was corrected in the file from a new game."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

Totals = frozenset[tuple[int | str, int]]  # each person's identity, with their total


class Result(NamedTuple):
    discipline: str | None  # None until the sender has picked it
    day: date
    totals: Totals

    @property
    def people(self) -> frozenset[int | str]:
        return frozenset(person for person, _ in self.totals)


_Likeness = Callable[[Result], Iterable[Hashable]]  # two results are alike if they share a key


def corrected(
    new: Sequence[Result], absent: Mapping[int, Result], dropped: Mapping[int, Result], *, is_sent_again: bool
) -> set[int]:
    """The indexes of the new rows that correct a stored game. The closest are paired first.

    `absent` has all the club's games that the file lacks, by id, and `dropped` those that it once had.
    """
    rows, paired = dict(enumerate(new)), set[int]()

    def pair(games: Mapping[int, Result], likeness: _Likeness, *, by_discipline: bool) -> None:
        alike = defaultdict[Hashable, list[int]](list)
        for game_id, game in games.items():
            for key in likeness(game):
                for discipline in (None, game.discipline) if by_discipline else (None,):
                    alike[discipline, key].append(game_id)
        for at, row in list(rows.items()):
            discipline = row.discipline if by_discipline else None
            found = (each for key in likeness(row) for each in _emptying(alike.get((discipline, key), [])))
            if (match := next((each for each in found if each not in paired), None)) is not None:
                paired.add(match)
                del rows[at]

    days = {row.day for row in new}
    that_day = {game_id: game for game_id, game in absent.items() if game.day in days}
    pair(that_day, _all_seats_but_one, by_discipline=False)
    if is_sent_again:  # otherwise the looser likenesses are mere chance
        pair(that_day, _one_of_two_totals, by_discipline=False)
        for likeness in (_people_and_a_total, _people, _all_but_the_day, _figures):
            pair(dropped, likeness, by_discipline=True)
    return set(range(len(new))) - rows.keys()


def within_file(
    absent: Mapping[int, Result], present: Mapping[int, Result], new: Sequence[Result]
) -> dict[int, Result]:
    """Without the games from before the file begins or after it ends, since it need not have those."""
    days = {game.day for game in (*present.values(), *new)}
    first, last = min(days), max(days)
    before = {game_id for game_id, game in absent.items() if game.day < first}
    after = {game_id for game_id, game in absent.items() if game.day > last}
    if before:  # it may begin in mid-evening, and an evening's ids follow its rows
        first_id = min((game_id for game_id, game in present.items() if game.day == first), default=0)
        before |= {game_id for game_id, game in absent.items() if game.day == first and game_id < first_id}
    # A lone game at either end may be one whose date was corrected.
    outside = {game_id for end in (before, after) if len(end) > 1 for game_id in end}
    return {game_id: game for game_id, game in absent.items() if game_id not in outside}


def _emptying(ids: list[int]) -> Iterator[int]:
    """So that a day of many games is gone through only once."""
    while ids:
        yield ids.pop()


def _all_seats_but_one(game: Result) -> Iterator[Hashable]:
    """One seat changed, added or removed, where at least two others agree."""
    kept = (game.totals, *(game.totals - {seat} for seat in game.totals))
    return ((game.day, seats) for seats in kept if len(seats) >= 2)


def _one_of_two_totals(game: Result) -> Iterable[Hashable]:
    return _people_and_a_total(game) if len(game.totals) == 2 else ()


def _people_and_a_total(game: Result) -> Iterator[Hashable]:
    people = game.people
    return ((game.day, people, seat) for seat in game.totals)


def _people(game: Result) -> Iterator[Hashable]:
    yield game.day, game.people


def _all_but_the_day(game: Result) -> Iterator[Hashable]:
    yield game.totals


def _figures(game: Result) -> Iterator[Hashable]:
    yield game.day, tuple(sorted(total for _, total in game.totals))
