"""A club's people, worked out from its games and from what it has said about their names."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from bot.core.errors import StaleButtonError
from bot.core.names import checksum
from bot.features.archive.store.results import guest_key
from bot.features.people.model.names import Appearances, NameRow
from locales.spelling import folded


@dataclass(frozen=True)
class Member:
    """One of the club's people. Without an account, a guest."""

    id: int  # a checksum of the account or of the first name, for buttons
    name: str = field(compare=False)  # the usual one
    user: int | None = None
    names: tuple[NameRow, ...] = field(default=(), compare=False)  # all that stand for them on a sheet
    games: frozenset[int] = field(default=frozenset(), compare=False)

    def has_name(self, name: str) -> bool:
        return any(row.key == folded(name) for row in self.names)

    @property
    def sheet_name(self) -> str:
        """For a new sheet's column. An account's name in Telegram will not do until it has been tied."""
        return self.name if self.has_name(self.name) or not self.names else self.names[0].name


class Roster:
    def __init__(
        self, played: Sequence[Appearances], stored: Sequence[NameRow], accounts: Mapping[int, str]
    ) -> None:
        self.stored = {row.key: row for row in stored}
        self._rows = {folded(each.name): _bare(each.name) for each in played if each.live} | self.stored
        self.guest_games = defaultdict[str, set[int]](set)  # by key
        self._own_games = defaultdict[int, set[int]](set)
        self._tied_on_sheets = defaultdict[str, set[int]](set)  # by first key
        for each in played:
            key = folded(each.name)
            (self._own_games[each.user] if each.user else self.guest_games[key]).update(each.games)
            if each.user and each.live:
                self._tied_on_sheets[self._first(key)].add(each.user)
        known = {each.user: each.name for each in played if each.user} | dict(accounts)
        self.members = sorted(self._members(known), key=lambda member: (folded(member.name), member.id))
        self._by_key = {row.key: member for member in self.members for row in member.names}
        self._by_user = {member.user: member for member in self.members if member.user}

    def by_id(self, member_id: int) -> Member | None:
        return next((member for member in self.members if member.id == member_id), None)

    def require(self, member_id: int) -> Member:
        if (member := self.by_id(member_id)) is None:
            raise StaleButtonError
        return member

    def of_user(self, user: int | None) -> Member | None:
        return self._by_user.get(user or 0)

    def named(self, name: str) -> Member | None:
        """Whom a sheet's column of that name counts for."""
        return self._by_key.get(folded(name))

    def find(self, name: str) -> Member | None:
        """Whom a command means, which may be an account that has tied no name."""
        namesakes = [member for member in self.members if folded(member.name) == folded(name)]
        return self.named(name) or (namesakes[0] if len(namesakes) == 1 else None)

    def seated(self, players: Sequence[tuple[int | None, str]]) -> list[Member]:
        """The people behind one game's accounts and names. Two seats are never one person."""
        found = [user and (self.of_user(user) or Member(_id(user), name, user)) for user, name in players]
        people: list[Member] = []
        for account, (_, name) in zip(found, players, strict=True):
            guest = self.named(name)
            if guest is None or any(other and other.id == guest.id for other in (*found, *people)):
                guest = Member(_id(f"beside {folded(name)}"), name)
            people.append(account or guest)
        return people

    @property
    def owners_of_names(self) -> dict[str, int]:
        """For the leaderboard: whose the names are that the club has spoken of. A guest's id is negative."""
        return {
            guest_key(row.name): member.user or -member.id
            for member in self.members
            if any(row.key in self.stored for row in member.names)
            for row in member.names
        }

    def _first(self, key: str) -> str:
        while (same_as := self._rows[key].same_as) in self._rows:
            key = str(same_as)
        return key

    def _members(self, accounts: Mapping[int, str]) -> Iterable[Member]:
        merged = defaultdict[str, list[NameRow]](list)
        for key, row in self._rows.items():
            merged[self._first(key)].append(row)
        tied = defaultdict[int, list[list[NameRow]]](list)
        for first, names in merged.items():
            names.sort(key=lambda row: (row.key != first, row.key))
            if owner := self._owner(names):
                tied[owner].append(names)
            elif first in self.stored or self._games_of(names):
                yield Member(_id(first), _usual(names), None, tuple(names), self._games_of(names))
        for user in {*accounts, *tied}:
            yield self._account(user, accounts.get(user, ""), tied[user])

    def _owner(self, names: Sequence[NameRow]) -> int | None:
        """A tap on a sheet ties a name too, unless two have had it, or the one has sat beside that guest."""
        first = names[0]
        users = self._tied_on_sheets[first.key] - {first.not_user}
        if first.user or len(users) != 1:
            return first.user
        (user,) = users
        return None if self._own_games[user] & self._games_of(names) else user

    def _account(self, user: int, account_name: str, tied: list[list[NameRow]]) -> Member:
        def precedence(names: list[NameRow]) -> tuple[bool, bool, bool, int]:
            first, games = names[0], len(self._games_of(names))
            return not first.called, first.is_nickname, first.key != folded(account_name), -games

        names = [row for each in sorted(tied, key=precedence) for row in each]
        goes_by_account = not names or (names[0].is_nickname and not names[0].called and account_name)
        name = account_name if goes_by_account else _usual(names)
        return Member(_id(user), name, user, tuple(names), self._games_of(names) | self._own_games[user])

    def _games_of(self, names: Iterable[NameRow]) -> frozenset[int]:
        return frozenset[int]().union(*(self.guest_games[row.key] for row in names))


def _bare(name: str) -> NameRow:
    return NameRow(folded(name), name)


def _id(account_or_key: int | str) -> int:
    return checksum(repr(account_or_key))


def _usual(names: Sequence[NameRow]) -> str:
    return next((row.name for row in names if row.key == names[0].called), names[0].name)
