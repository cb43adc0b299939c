"""A club's people, worked out from its games and from what it has said about their names."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.core.errors import StaleButtonError
from bot.core.names import checksum
from locales.spelling import folded, plain


@dataclass(frozen=True)
class Appearances:
    """The games played under one name, by one account or by a guest."""

    name: str
    user: int | None
    live: bool
    games: frozenset[int]


@dataclass(frozen=True)
class NameRow:
    """What the club has said about one name."""

    key: str  # the name, folded
    name: str
    is_nickname: bool = False
    same_as: str | None = None  # the key that it was merged into, or is a nickname for
    called: str | None = None  # the key of the name that its person goes by
    user: int | None = None  # who said that it is theirs
    not_user: int | None = None  # whom it was untied from

    @property
    def id(self) -> int:
        """Buttons carry it."""
        return checksum(self.key)


@dataclass(frozen=True)
class Member:
    """One of the club's people. Without an account, a guest."""

    id: int  # a checksum of the account, or of a guest's main name; buttons carry it
    name: str = field(compare=False)  # the usual one
    user: int | None = None
    names: tuple[NameRow, ...] = field(default=(), compare=False)  # all that stand for them on a sheet
    games: frozenset[int] = field(default=frozenset(), compare=False)

    def has_name(self, name: str) -> bool:
        return any(row.key == folded(name) for row in self.names)

    def name_by_id(self, name_id: int) -> NameRow | None:
        return next((row for row in self.names if row.id == name_id), None)

    def could_be(self, other: "Member") -> bool:
        """Two accounts are never one person, and nor are two who have sat at one table."""
        return other.id != self.id and not (self.user and other.user) and not self.games & other.games

    @property
    def is_removable(self) -> bool:
        return not (self.user or self.games)

    @property
    def sheet_name(self) -> str:
        """For a new sheet's column. An account's name in Telegram will not do until it has been tied."""
        return self.name if self.has_name(self.name) or not self.names else self.names[0].name


class Roster:
    """Merged names form a chain by `same_as`. The one at its end is the main name."""

    def __init__(
        self, played: Sequence[Appearances], stored: Sequence[NameRow], accounts: Mapping[int, str]
    ) -> None:
        """`accounts` has users' names in Telegram. One who has neither played nor tied a name is left out."""
        self._played, self._accounts = played, accounts
        self.stored = {row.key: row for row in sorted(stored, key=lambda row: row.key)}
        self._rows = {folded(each.name): _bare(each.name) for each in played if each.live} | self.stored
        self.guest_games = defaultdict[str, set[int]](set)  # by key
        self._own_games = defaultdict[int, set[int]](set)
        self._tied_on_sheets = defaultdict[str, set[int]](set)  # by the main name's key
        for each in played:
            key = folded(each.name)
            (self._own_games[each.user] if each.user else self.guest_games[key]).update(each.games)
            if each.user and each.live:
                self._tied_on_sheets[self._main_key(key)].add(each.user)
        known = {each.user: each.name for each in played if each.user}
        users = {*known, *(row.user for row in stored)}
        known |= {user: name for user, name in accounts.items() if user in users}
        self.members = sorted(self._members(known), key=lambda member: (folded(member.name), member.id))
        self._by_key = {row.key: member for member in self.members for row in member.names}
        self._by_user = {member.user: member for member in self.members if member.user}

    def with_names(self, *rows: NameRow) -> "Roster":
        """Added, or in place of those with the same keys."""
        stored = self.stored | {row.key: row for row in rows}
        return Roster(self._played, list(stored.values()), self._accounts)

    def without_names(self, *rows: NameRow) -> "Roster":
        gone = {row.key for row in rows}
        kept = [
            replace(row, called=None) if row.called in gone else row
            for row in self.stored.values()
            if row.key not in gone
        ]
        return Roster(self._played, kept, self._accounts)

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
        """The owner of each merged or tied name, spelled as in stored results. A guest's id is negative."""
        return {
            plain(row.name): member.user or -member.id
            for member in self.members
            if any(row.key in self.stored for row in member.names)
            for row in member.names
        }

    def _main_key(self, key: str) -> str:
        while (same_as := self._rows[key].same_as) in self._rows:
            key = str(same_as)
        return key

    def _members(self, accounts: Mapping[int, str]) -> Iterable[Member]:
        merged = defaultdict[str, list[NameRow]](list)
        for key, row in self._rows.items():
            merged[self._main_key(key)].append(row)
        tied = defaultdict[int, list[list[NameRow]]](list)
        for main, names in merged.items():
            names.sort(key=lambda row: (row.key != main, row.key))
            if owner := self._owner(names):
                tied[owner].append(names)
            elif main in self.stored or self._games_of(names):
                yield Member(_id(main), _usual(names), None, tuple(names), self._games_of(names))
        for user in {*accounts, *tied}:
            yield self._account(user, accounts.get(user, ""), tied[user])

    def _owner(self, names: Sequence[NameRow]) -> int | None:
        """A tap on a sheet ties a name too, unless two users claimed it, or its user has met that guest."""
        main = names[0]
        users = self._tied_on_sheets[main.key] - {main.not_user}
        if main.user or len(users) != 1:
            return main.user
        (user,) = users
        return None if self._own_games[user] & self._games_of(names) else user

    def _account(self, user: int, account_name: str, tied: list[list[NameRow]]) -> Member:
        def precedence(names: list[NameRow]) -> tuple[bool, bool, bool, int]:
            main, games = names[0], len(self._games_of(names))
            return not main.called, main.is_nickname, main.key != folded(account_name), -games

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
