"""A club's records in one discipline. Each stays with whoever set it first, until it is beaten."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from bot.features.people.model.member import Member
from bot.features.stats.model.results import NONE, Column, Played, firsts


class ClubRecord(NamedTuple):
    name: str  # `best`, `worst`, `wins`, or a feat's
    value: int
    game_id: int  # for a run of wins, its last game
    ended_at: float
    holders: tuple[Member, ...]  # partners, or those who did the same in that game
    seats: tuple[int, ...]  # theirs
    are_partners: bool


class FallenRecord(NamedTuple):
    record: ClubRecord
    old_value: int


def records(played: Played, feats: Sequence[str]) -> list[ClubRecord]:
    """`feats` are the discipline's. Someone who forfeited a game sets no record in it."""
    found = (_record(played, name, values, counts) for name, values, counts in _contests(played, feats))
    return [record for record in found if record]


def fallen(played: Played, feats: Sequence[str], game_id: int) -> list[FallenRecord]:
    """Those that the game took from an earlier one, even if a later one has taken them since."""
    is_own = played.rows["game"] == game_id
    is_earlier = np.cumsum(is_own) == 0
    return [
        FallenRecord(record, old.value)
        for name, values, counts in _contests(played, feats)
        if (record := _record(played, name, values, counts & (is_earlier | is_own)))
        and record.game_id == game_id
        and (old := _record(played, name, values, counts & is_earlier))
    ]


def _contests(played: Played, feats: Sequence[str]) -> Iterator[tuple[str, Column, Column]]:
    """For each record, what every row has to show, and whether that counts."""
    rows = played.rows
    for name in feats:
        values = rows["feats"][name]
        if name == "score":
            yield "best", values, rows["has_feats"]
            yield "worst", values, rows["has_feats"]
        else:
            yield name, values, values > 0
        if name == "deal":
            yield "wins", (runs := _wins_in_a_row(played)), runs > 1


def _record(played: Played, name: str, values: Column, counts: Column) -> ClubRecord | None:
    if not counts.any():
        return None
    value = values[counts].min() if name == "worst" else values[counts].max()
    equal = np.flatnonzero(counts & (values == value))
    games = played.rows["game"][equal]
    first = equal[games == games[0]]
    sides = set(played.rows["side"][first].tolist())
    return ClubRecord(
        name=name,
        value=int(value),
        game_id=int(games[0]),
        ended_at=float(played.rows["ended_at"][first[0]]),
        holders=tuple(played.people[number] for number in played.who[first]),
        seats=tuple(played.rows["seat"][first].tolist()),
        are_partners=len(sides) == 1 and sides != {NONE},
    )


def _wins_in_a_row(played: Played) -> Column:
    """By row: that person's run of wins as it stood after the game."""
    order = np.argsort(played.who, kind="stable")
    is_win, position = played.rows["place"][order] == 1, np.arange(len(order))
    before_the_run = np.where(is_win, np.where(firsts(played.who[order]), position - 1, -1), position)
    runs = np.empty_like(position)
    runs[order] = position - np.maximum.accumulate(before_the_run)
    return runs
