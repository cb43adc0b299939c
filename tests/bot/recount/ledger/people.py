"""Who is who. A person is an `Account`, a guest's first name, someone `Forgotten`, or someone `Beside`."""

from dataclasses import dataclass, field


@dataclass(eq=False)
class Account:
    """One who starts afresh after /forget is another."""

    user: int
    name: str  # in Telegram

    def __repr__(self):
        return f"@{self.name}:{self.user}"


@dataclass(frozen=True)
class Forgotten:
    name: str


@dataclass(frozen=True)
class Beside:
    """A guest who had one of a person's names at a table where that person sat too."""

    name: str


@dataclass
class People:
    accounts: list[Account]
    belongs: dict = field(default_factory=dict)  # a name, to the guest or the account that it was given to
    nicknames: set = field(default_factory=set)  # those of them that were nobody's before
    usual: dict = field(default_factory=dict)  # by person, the name chosen; None if any of theirs will do
    on_roster: set = field(default_factory=set)  # the names that stay known without a game
    given_up: set = field(default_factory=set)  # accounts with the names that they were untied from
    forgotten: list[Forgotten] = field(default_factory=list)

    def whose(self, who):
        while who in self.belongs:
            who = self.belongs[who]
        return who

    def read(self, heading):
        """What a column's heading stands for."""
        return next((each for each in self.forgotten if each.name == heading), heading)

    def side_by_side(self, written):
        """Two seats are two people. Of one person's, theirs is the account's, or else the first name's."""
        people = [None] * len(written)
        for index in sorted(range(len(written)), key=lambda index: self.distance(written[index])):
            person = self.whose(written[index])
            people[index] = Beside(written[index]) if person and person in people else person
        return people

    def distance(self, who):
        if not isinstance(who, str):
            return 0
        return 2 if who in self.nicknames or isinstance(self.belongs.get(who), str) else 1

    def names_of(self, person):
        own = {person} if isinstance(person, str) else set()
        return own | {name for name in self.belongs if self.whose(name) == person}

    def claimed_by(self, account):
        return [
            name for name, owner in self.belongs.items() if owner is account and name not in self.nicknames
        ]

    def may_be_called(self, person):
        """Several names, where no rule says which is the usual one."""
        if isinstance(person, Forgotten | Beside):
            return {person.name}
        if person in self.usual:
            return self._chosen(person)
        if isinstance(person, str):
            return {person}
        claimed = self.claimed_by(person)
        return {name for each in claimed for name in self._chosen(each)} or {person.name}

    def _chosen(self, who):
        if name := self.usual.get(who, who):
            return {name}
        return self.names_of(self.whose(who)) | {getattr(who, "name", who)}

    def give(self, name, person):
        """A merge, or That's me."""
        self.belongs[name] = person
        self.on_roster |= self.names_of(person)
        self.given_up.discard((person, name))
        self._unsettle(person)

    def add_nickname(self, name, person):
        self.belongs[name] = person
        self.nicknames.add(name)
        self.on_roster |= self.names_of(person)

    def rename(self, person, name):
        self.add_nickname(name, person)
        self.usual |= {person: name} | dict.fromkeys(
            self.claimed_by(person) if self._is_account(person) else ()
        )

    def separate(self, name, was_tapped):
        """A nickname stays on the roster only if somebody has said That's me under it."""
        person = self.whose(name)
        former = {account for account, each in self.given_up if each in self._chain(name)}
        former |= {person} if self._is_account(person) else set()
        del self.belongs[name]
        self._unsettle(person)
        if name in self.nicknames:
            self.drop({name})
            if not was_tapped:
                return
        self.on_roster.add(name)
        self.given_up |= {(account, name) for account in former}

    def _chain(self, name):
        return [name, *self._chain(self.belongs[name])] if name in self.belongs else [name]

    def drop(self, names):
        self.belongs = {name: owner for name, owner in self.belongs.items() if name not in names}
        self.usual = {who: name for who, name in self.usual.items() if not {who, name} & names}
        self.given_up = {(account, name) for account, name in self.given_up if name not in names}
        self.nicknames -= names
        self.on_roster -= names

    def _unsettle(self, person):
        if self._is_account(person) and person in self.usual:
            self.usual[person] = None

    @staticmethod
    def _is_account(person):
        return isinstance(person, Account)
