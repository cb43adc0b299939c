"""The one place that says who a seat is: a club's people, from its games and what it has said of their names.

A seat belongs to the account that sat in it or tapped it, and otherwise to whoever has its name.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from bot.core.errors import StaleButtonError
from bot.core.nameless import is_nameless, is_one_person
from bot.core.names import checksum
from bot.features.people.model.member import Member, NameRow
from locales.spelling import folded

_MOST_SEATS = 64  # a game and a seat are packed into one number


@dataclass(frozen=True)
class Appearances:
    """The seats taken under one name, by one account or by a guest."""

    name: str
    user: int | None
    on_club_sheet: bool  # rather than online, or on a private sheet that was filed
    seats: Mapping[int, int]  # by game


class FormerSeat(NamedTuple):
    """Somebody who gave an online seat up."""

    game_id: int
    seat: int
    number: int  # among that seat's former holders
    user: int | None
    name: str


@dataclass(frozen=True)
class Attendance:
    """Who has sat in a club's games. Those last seen come last."""

    seated: Sequence[Appearances] = ()
    former: Sequence[FormerSeat] = ()


class Roster:
    """Merged names form a chain by `same_as`. The one at its end is the main name."""

    def __init__(
        self, chat: int, attendance: Attendance, stored: Iterable[NameRow], accounts: Mapping[int, str]
    ) -> None:
        """`accounts` has users' names in Telegram. One who has neither played nor tied a name is left out."""
        self.chat = chat
        self.stored = {row.key: row for row in sorted(stored, key=lambda row: row.key)}
        self._attendance, self._accounts = attendance, accounts
        self._of_account = defaultdict[int, list[Appearances]](list)
        self._of_name = defaultdict[str, list[Appearances]](list)  # by key
        self._nameless: list[Appearances] = []
        for each in attendance.seated:
            if each.user and (not each.on_club_sheet or self.holds_tap(each.user, each.name)):
                self._of_account[each.user].append(each)
            elif is_nameless(each.name):
                self._nameless.append(each)
            else:
                self._of_name[folded(each.name)].append(each)
        self._rows = {key: NameRow(key, seen[-1].name) for key, seen in self._of_name.items()} | self.stored
        self.members = sorted(self._members(), key=lambda member: (folded(member.name), member.id))
        self._by_key = {row.key: member for member in self.members for row in member.names}
        self._by_user = {member.user: member for member in self.members if member.user}

    def with_names(self, *rows: NameRow) -> "Roster":
        """Added, or in place of those with the same keys."""
        stored = self.stored | {row.key: row for row in rows}
        return Roster(self.chat, self._attendance, stored.values(), self._accounts)

    def without_names(self, *rows: NameRow) -> "Roster":
        gone = {row.key for row in rows}
        kept = [
            replace(row, called=None) if row.called in gone else row
            for row in self.stored.values()
            if row.key not in gone
        ]
        return Roster(self.chat, self._attendance, kept, self._accounts)

    # Finding people.

    def by_id(self, member_id: int) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def require(self, member_id: int) -> Member:
        if (member := self.by_id(member_id)) is None:
            raise StaleButtonError
        return member

    def of_user(self, user: int | None) -> Member | None:
        return self._by_user.get(user or 0)

    def account(self, user: int, name: str = "") -> Member:
        """Even one that is not on the roster."""
        return self.of_user(user) or Member(_id(user), self._accounts.get(user) or name, user)

    def named(self, name: str) -> Member | None:
        """Whom a sheet's column of that name counts for."""
        return self._by_key.get(folded(name))

    def find(self, name: str) -> Member | None:
        """Whom a command means, which may be an account that has tied no name."""
        namesakes = [member for member in self.members if folded(member.name) == folded(name)]
        return self.named(name) or (namesakes[0] if len(namesakes) == 1 else None)

    def main_name(self, name: str) -> NameRow:
        """The one that a name on the roster was merged into, or else itself."""
        return self._main(folded(name))

    def holds_tap(self, user: int, name: str) -> bool:
        """Whether the user's tap on that name, on one of the club's sheets, has not been taken back."""
        return user not in self.untied_from(name)

    def untied_from(self, name: str) -> set[int]:
        """Who once had the name, or one that it is merged into."""
        return {user for row in self._chain(folded(name)) for user in row.untied}

    def was_tapped(self, name: str) -> bool:
        """On one of the club's sheets, whether or not the tap still holds."""
        taps = (each for each in self._attendance.seated if each.user and each.on_club_sheet)
        return any(folded(each.name) == folded(name) for each in taps)

    def has_played_as(self, name: str) -> bool:
        return folded(name) in self._of_name

    # Who a seat is. Two seats at one table are never one person.

    def at(self, game_id: int, seat: int, former: int | None = None) -> Member | None:
        """In one of the club's games; None for a computer. `former` numbers an earlier holder of the seat."""
        if former is None:
            return self._by_seat.get(game_id * _MOST_SEATS + seat)
        return self._by_former_seat.get((game_id, seat, former))

    def seated(self, players: Sequence[tuple[int | None, str]]) -> list[Member]:
        """The people behind accounts and names that stand side by side, such as a tournament's entrants."""
        people = {index: self.account(user, name) for index, (user, name) in enumerate(players) if user}
        guests = {index: name for index, (user, name) in enumerate(players) if not user}
        taken = {member.id for member in people.values()}
        for index, name in sorted(guests.items(), key=lambda guest: self._is_second_name(folded(guest[1]))):
            if is_nameless(name):
                member = _forgotten(name, index)
            elif (member := self.named(name) or Member(_id(folded(name)), name)).id in taken:
                member = _double(name)
            people[index] = member
            taken.add(member.id)
        return [people[index] for index in range(len(players))]

    @cached_property
    def _by_seat(self) -> dict[int, Member]:
        people = [*self.members]
        for each in self._nameless:
            if is_one_person(each.name):
                people.append(replace(_forgotten(each.name, 0), seats=each.seats))
            else:
                for game, seat in each.seats.items():
                    people.append(replace(_forgotten(each.name, game), seats={game: seat}))
        return {game * _MOST_SEATS + seat: each for each in people for game, seat in each.seats.items()}

    @cached_property
    def _by_former_seat(self) -> dict[tuple[int, int, int], Member]:
        return {
            (game, seat, number): self.account(user, name) if user else _forgotten(name, game)
            for game, seat, number, user, name in self._attendance.former
            if user or is_nameless(name)
        }

    # Working the members out.

    def _chain(self, key: str) -> Iterator[NameRow]:
        """From a stored name to its main name."""
        row = self.stored.get(key)
        while row:
            yield row
            row = self.stored.get(row.same_as) if row.same_as else None

    def _main(self, key: str) -> NameRow:
        return [self._rows[key], *self._chain(key)][-1]

    def _is_second_name(self, key: str) -> bool:
        """Where two names of one person share a table, the main one is that person."""
        return (row := self.stored.get(key)) is not None and bool(row.same_as or row.is_nickname)

    def _members(self) -> Iterator[Member]:
        merged = defaultdict[str, list[NameRow]](list)
        for key, row in self._rows.items():
            merged[self._main(key).key].append(row)
        tied = defaultdict[int, list[list[NameRow]]](list)
        for main_key, names in merged.items():
            names.sort(key=lambda row: (row.key != main_key, row.key))
            if names[0].user:
                tied[names[0].user].append(names)
            else:
                yield from self._with_seats(Member(_id(main_key), _usual(names), None, tuple(names)))
        known = {each.user: each.name for each in self._attendance.former if each.user}
        known |= {user: seen[-1].name for user, seen in self._of_account.items()}
        for user in {*known, *tied}:
            name = self._accounts.get(user) or known.get(user, "")
            yield from self._with_seats(self._account(user, name, tied[user]))

    def _account(self, user: int, account_name: str, tied: list[list[NameRow]]) -> Member:
        def precedence(names: list[NameRow]) -> tuple[bool, bool, bool, int]:
            main = names[0]
            games = sum(len(each.seats) for row in names for each in self._of_name.get(row.key, ()))
            return not main.called, main.is_nickname, main.key != folded(account_name), -games

        names = [row for each in sorted(tied, key=precedence) for row in each]
        goes_by_account = not names or (names[0].is_nickname and not names[0].called and account_name)
        return Member(_id(user), account_name if goes_by_account else _usual(names), user, tuple(names))

    def _with_seats(self, member: Member) -> Iterator[Member]:
        """The member, and a double for each name of theirs that sat at a table where they already were."""
        seats: dict[int, int] = {}
        for each in self._of_account.get(member.user or 0, ()):
            seats |= each.seats
        for key in sorted((row.key for row in member.names), key=self._is_second_name):
            beside: dict[int, int] = {}
            for each in self._of_name.get(key, ()):
                shared = seats.keys() & each.seats.keys()
                beside |= {game: each.seats[game] for game in shared}
                seats = {**each.seats, **seats}
            if beside:
                yield replace(_double(self._rows[key].name), seats=beside)
        yield replace(member, seats=seats)


def _id(account_or_key: int | str) -> int:
    return checksum(repr(account_or_key))


def _double(name: str) -> Member:
    return Member(_id(f"beside {folded(name)}"), name)


def _forgotten(name: str, game_id: int) -> Member:
    """No button carries the id, so it can be wider than a checksum, and never another's."""
    return Member(-(_id(name) + (0 if is_one_person(name) else game_id + 1 << 32)), name)


def _usual(names: Sequence[NameRow]) -> str:
    return next((row.name for row in names if row.key == names[0].called), names[0].name)
