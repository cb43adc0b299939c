"""A club's results with each seat resolved to its person: what every table of figures is added up from."""

from collections import Counter
from dataclasses import replace
from typing import NamedTuple, TypeVar

from bot.core.names import distinct
from bot.features.archive.model.archived import Archived, Mode
from bot.features.archive.model.players import FormerPlayer, Player
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster

_HolderT = TypeVar("_HolderT", Player, FormerPlayer)


class Placing(NamedTuple):
    """How one person finished. A seat that changed hands may have two."""

    member: Member
    seat: int
    side: int | None  # in pairs
    place: int
    total: int  # the seat's own, without a partner's
    is_forfeit: bool  # they come last, and earn nothing


class CountedGame(NamedTuple):
    id: int
    discipline: str
    mode: Mode
    ended_at: float
    seats: int  # at the table, computer players' included
    placings: tuple[Placing, ...]


class Place(NamedTuple):
    """A `Placing` without its points, and everyone who has had it."""

    times: Counter[Member]
    side: int | None
    place: int
    is_forfeit: bool

    @property
    def is_win(self) -> bool:
        return self.place == 1


class Finish(NamedTuple):
    """All the games whose seats came in one order. However many games a club has, there are few of these."""

    discipline: str
    mode: Mode
    seats: int
    places: tuple[Place, ...]


def with_people(entry: Archived, roster: Roster) -> Archived:
    """The game with its people as their club knows them now: by their usual names, and their accounts."""
    players: list[Player] = []
    for seat, player in enumerate(entry.players):
        former = (_as(each, roster.at(entry.id, seat, n)) for n, each in enumerate(player.former))
        known = _as(player, roster.at(entry.id, seat))
        name = distinct(known.name, (other.name for other in players))
        players.append(replace(known, name=name, former=tuple(former)))
    return replace(entry, players=tuple(players))


def _as(holder: _HolderT, member: Member | None) -> _HolderT:
    return replace(holder, name=member.name, user=member.user) if member else holder
