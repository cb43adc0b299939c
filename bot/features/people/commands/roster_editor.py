"""What a person can do to a roster. An admin looks after all of it, and anyone else after their own names."""

import re
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from bot.core.accounts import FORGOTTEN
from bot.core.actor import Actor
from bot.core.database import Database, Transaction
from bot.core.errors import StaleButtonError
from bot.features.people.model.names import NameRow
from bot.features.people.model.roster import Member, Roster
from bot.features.people.model.typed_names import could_be_figures, read_name
from bot.features.people.store import roster as rosters
from bot.features.people.store import roster as rows
from engine.errors import RuleError
from locales.spelling import folded

MOST_NAMES_A_CLUB = 1000
MOST_NAMES_A_PERSON = 10


@dataclass(frozen=True)
class Naming:
    member: Member
    unconfirmed: Member | None = None  # a guest who becomes that member only by the member's own tap


class RosterEditor:
    """Lives for one transaction, so a line of several names is taken whole or not at all."""

    def __init__(self, transaction: Transaction, chat: int, actor: Actor, roster: Roster) -> None:
        self.roster = roster
        self._transaction = transaction
        self._chat = chat
        self._actor = actor

    async def add_guests(self, names: Sequence[str]) -> None:
        require_say(self._actor)
        await self._save(*map(self._new, names))

    async def add_self(self, account_name: str) -> Member:
        """A guest of the same name may be somebody else, so that takes another tap."""
        if member := self.roster.of_user(self._actor.user):
            return member
        if (namesake := self.roster.named(account_name)) and not namesake.user:
            return namesake
        return await self._save(replace(self._new(account_name), user=self._actor.user))

    async def give_names(self, member: Member, names: Sequence[str]) -> Naming:
        """Those that wait for the member's tap are gathered in one guest, so that one tap will do."""
        guest = None
        for name in names:
            outcome = await self._give_name(guest or member, name)
            if outcome.unconfirmed:
                member, guest = outcome.member, outcome.unconfirmed
            elif guest:
                guest = outcome.member
            else:
                member = outcome.member
        return Naming(member, guest)

    async def _give_name(self, member: Member, typed: str) -> Naming:
        """A nickname; or, if it is somebody's name already, a merge."""
        require_say(self._actor, member)
        if member.has_name(typed):
            return Naming(member)
        if (other := self.roster.find(typed)) and other != member:
            return await self.merge(member, other)
        row = replace(self._new(typed), is_nickname=True)
        _require_room(member, 1)
        if member.user and member.user == self._actor.user:
            return Naming(await self._save(replace(row, user=member.user)))
        # Another's nickname hangs on a name that they have tied, and leaves with it.
        if first := next((each for each in member.names if not (each.is_nickname or each.same_as)), None):
            return Naming(await self._save(first, replace(row, same_as=first.key)))
        return Naming(member, unconfirmed=await self._save(replace(row, is_nickname=False)))

    async def rename(self, member: Member, typed: str) -> Naming:
        """The old name stays as a nickname."""
        if self.roster.named(typed) not in (None, member):
            raise RuleError("club-name-taken", text=read_name(typed))
        outcome = await self._give_name(member, typed)
        if outcome.unconfirmed:
            return outcome
        name, (first, *others) = read_name(typed), outcome.member.names
        names = (replace(first, called=folded(name)), *others)
        respelt = (replace(row, name=name) if row.key == folded(name) else row for row in names)
        return Naming(await self._save(*(row for row in respelt if row not in others)))

    async def merge(self, kept: Member, other: Member) -> Naming:
        if kept.id == other.id:
            raise StaleButtonError
        if other.user:
            kept, other = other, kept
        require_say(self._actor, kept)
        _require_one_person(kept, other)
        if kept.user:
            return Naming(kept, unconfirmed=other)
        return Naming(await self._save(kept.names[0], replace(other.names[0], same_as=kept.names[0].key)))

    async def tie(self, guest: Member) -> Member:
        """To the account of whoever asks, and to no other."""
        if guest.user:
            raise RuleError("club-name-tied", name=guest.name)
        if own := self.roster.of_user(self._actor.user):
            _require_one_person(own, guest)
        return await self._save(replace(guest.names[0], user=self._actor.user, not_user=None))

    async def separate(self, member: Member, row: NameRow) -> None:
        """Take back a nickname, a merge or a tie. What was merged into the name goes with it."""
        require_say(self._actor, member)
        if row.is_nickname:
            await self._delete([row])
        elif row.same_as or member.user:
            await self._save(replace(row, same_as=None, user=None, not_user=member.user))
        else:
            await self.remove(member)

    async def remove(self, guest: Member) -> None:
        require_say(self._actor)
        if guest.games or guest.user:
            raise RuleError("club-has-games", name=guest.name)
        await self._delete(guest.names)

    def _new(self, typed: str) -> NameRow:
        name = read_name(typed)
        if could_be_figures(name) or re.search("[,;=>+]", name) or name.startswith(FORGOTTEN):
            raise RuleError("club-bad-name", text=name)
        if self.roster.named(name):
            raise RuleError("club-name-taken", text=name)
        return NameRow(folded(name), name)

    async def _save(self, *changed: NameRow) -> Member:
        """Returns whose the first of them now is."""
        if len({*self.roster.stored, *(row.key for row in changed)}) > MOST_NAMES_A_CLUB:
            raise RuleError("club-roster-full", most=MOST_NAMES_A_CLUB)
        await rows.save(self._transaction, self._chat, *changed)
        self.roster = await rosters.load_roster(self._transaction, self._chat)
        return next(member for member in self.roster.members if member.has_name(changed[0].key))

    async def _delete(self, names: Sequence[NameRow]) -> None:
        await rows.delete(self._transaction, self._chat, (row.key for row in names))
        self.roster = await rosters.load_roster(self._transaction, self._chat)


@asynccontextmanager
async def editing(database: Database, chat: int, actor: Actor) -> AsyncIterator[RosterEditor]:
    async with database.transaction() as transaction:
        yield RosterEditor(transaction, chat, actor, await rosters.load_roster(transaction, chat))


def require_say(actor: Actor, member: Member | None = None) -> None:
    if not (actor.is_admin or (member and member.user and member.user == actor.user)):
        raise RuleError("club-admins-or-own" if member else "club-admins-only")


def _require_one_person(kept: Member, other: Member) -> None:
    if other.user:
        raise RuleError("club-two-accounts", one=kept.name, other=other.name)
    if kept.games & other.games:
        raise RuleError("club-have-met", one=kept.name, other=other.name)
    _require_room(kept, len(other.names))


def _require_room(member: Member, more: int) -> None:
    if len(member.names) + more > MOST_NAMES_A_PERSON:
        raise RuleError("club-many-names", most=MOST_NAMES_A_PERSON)
