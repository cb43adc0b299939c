"""What can be done to a club's settings and its roster, and the last step of forgetting a user."""

import asyncio
import logging
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from itertools import starmap
from typing import ClassVar

from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.errors import StaleButtonError
from bot.core.events import Listeners, Steps
from bot.core.outbox import Errand
from bot.core.zones import is_known
from bot.features.people.model import roster_changes as changes
from bot.features.people.model.member import Member
from bot.features.people.model.roster import Roster
from bot.features.people.model.roster_changes import RosterChange, require_admin
from bot.features.people.model.zones import local
from bot.features.people.store import clubs, erasure
from bot.features.people.store import roster as roster_rows
from engine.errors import RuleError

log = logging.getLogger(__name__)

_SEATS_A_STEP = 200  # of an erasure


class Clubs:
    def __init__(self, core: Core) -> None:
        self._accounts = core.accounts
        self._database = core.database
        self._clock = core.clock
        self._host_zone = core.settings.time_zone
        self._unknown_zones: set[tuple[int, str]] = set()  # with their chats; each is logged once

    async def zone(self, chat: int) -> str:
        """A group's or a private chat's. Until it chooses one, the host's."""
        zone = await clubs.zone(self._database, chat) or self._host_zone
        if is_known(zone):
            return zone
        # It stays stored, since this machine's list of zones may be what is at fault.
        if (chat, zone) not in self._unknown_zones:
            self._unknown_zones.add((chat, zone))
            log.error("Chat %s: its time zone is unknown, so %s is used", chat, self._host_zone)
        return self._host_zone

    async def today(self, chat: int) -> date:
        return local(self._clock.now(), await self.zone(chat)).date()

    async def set_zone(self, chat: int, actor: Actor, zone: str) -> None:
        if actor.user != chat:
            require_admin(actor)
        async with self._database.transaction() as transaction:
            await clubs.set_zone(transaction, chat, zone)

    async def link(self, chat: int) -> str:
        """The secret by which a member names the club in a private chat."""
        async with self._database.transaction() as transaction:
            return await clubs.link(transaction, chat)

    async def by_link(self, link: str) -> int | None:
        chat = await clubs.by_link(self._database, link)
        return None if chat is None or self._accounts.is_closed(chat) else chat


@dataclass(frozen=True, kw_only=True)
class RosterChanged(Errand):
    kind: ClassVar[str] = "roster-changed"


class Rosters:
    """Members are given by id. Each command is one commit, so several names are taken whole or not at all."""

    def __init__(self, core: Core) -> None:
        # Both are given the chat. The listeners hear at once; the steps are run until they succeed.
        self.on_change: Listeners[[int]] = Listeners()
        self.after_change: Steps[[int]] = Steps()
        self._database = core.database
        self._outbox = core.outbox
        core.outbox.handle(RosterChanged, lambda errand: self.after_change.run(errand.chat))

    async def get(self, chat: int) -> Roster:
        return await roster_rows.load_roster(self._database, chat)

    async def count_games(self, roster: Roster) -> Counter[int]:
        """By member's id."""
        people = starmap(roster.at, await roster_rows.counted_seats(self._database, roster.chat))
        return await asyncio.to_thread(lambda: Counter(member.id for member in people if member))

    async def add_guests(self, chat: int, actor: Actor, names: Sequence[str]) -> RosterChange:
        return await self._run(chat, actor, lambda roster: changes.add_guests(roster, actor, names))

    async def add_self(self, chat: int, actor: Actor, account_name: str) -> RosterChange:
        return await self._run(chat, actor, lambda roster: changes.add_self(roster, actor, account_name))

    async def give_names(self, chat: int, actor: Actor, member: int, names: Sequence[str]) -> RosterChange:
        return await self._run(
            chat, actor, lambda roster: changes.give_names(roster, actor, roster.require(member), names)
        )

    async def rename(self, chat: int, actor: Actor, member: int, name: str) -> RosterChange:
        return await self._run(
            chat, actor, lambda roster: changes.rename(roster, actor, roster.require(member), name)
        )

    async def propose_merge(self, chat: int, actor: Actor, member: int, other: int) -> RosterChange:
        roster = await self.get(chat)
        return changes.propose_merge(roster, actor, roster.require(member), roster.require(other))

    async def merge(self, chat: int, actor: Actor, kept: int, guest: int) -> RosterChange:
        def merge(roster: Roster) -> RosterChange:
            return changes.merge(roster, actor, roster.require(kept), roster.require(guest))

        return await self._run(chat, actor, merge)

    async def tie(self, chat: int, user: int, guest: int) -> RosterChange:
        return await self._run(
            chat, Actor(user), lambda roster: changes.tie(roster, user, roster.require(guest))
        )

    async def claim(self, chat: int, user: int, name: str, *, instead_of: str | None = None) -> Member:
        """That's me. `instead_of` is a name that the user took by mistake."""
        actor = Actor(user)

        def claim(roster: Roster) -> RosterChange:
            freed = changes.untie(roster, actor, instead_of, user).roster if instead_of else roster
            return changes.claim(freed, user, name)

        return (await self._run(chat, actor, claim)).member

    async def untie(self, chat: int, user: int, name: str) -> None:
        """The caller has checked who may."""
        actor = Actor(user)
        await self._run(chat, actor, lambda roster: changes.untie(roster, actor, name, user))

    async def join(self, chat: int, user: int) -> Member:
        return (await self._run(chat, Actor(user), lambda roster: changes.join(roster, user))).member

    async def if_joined(self, chat: int, user: int) -> Member:
        """Who the user would be after `join`. Nothing is stored."""
        return changes.join(await roster_rows.load_roster(self._database, chat, editor=user), user).member

    async def separate(self, chat: int, actor: Actor, member: int, name_id: int) -> RosterChange:
        def separate(roster: Roster) -> RosterChange:
            owner = roster.require(member)
            if (row := owner.name_by_id(name_id)) is None:
                raise StaleButtonError
            return changes.separate(roster, actor, owner, row)

        return await self._run(chat, actor, separate)

    async def remove(self, chat: int, actor: Actor, guest: int) -> RosterChange:
        return await self._run(
            chat, actor, lambda roster: changes.remove(roster, actor, roster.require(guest))
        )

    async def follow(
        self, transaction: Transaction, chat: int, change: Callable[[Roster], Roster]
    ) -> Roster | None:
        """For a change that follows from another feature's. Returns None if it was refused, or idle."""
        before = await roster_rows.load_roster(transaction, chat)
        try:
            after = change(before)
        except RuleError:
            return None
        await self._save(transaction, before, after)
        return after if after.stored != before.stored else None

    async def _run(self, chat: int, actor: Actor, command: Callable[[Roster], RosterChange]) -> RosterChange:
        async with self._database.transaction() as transaction:
            before = await roster_rows.load_roster(transaction, chat, editor=actor.user)
            change = command(before)
            await self._save(transaction, before, change.roster)
        return change

    async def _save(self, transaction: Transaction, before: Roster, after: Roster) -> None:
        if after.stored != before.stored:
            await roster_rows.save_changes(transaction, before, after)
            await self._outbox.add(transaction, RosterChanged(chat=after.chat))
            transaction.after_commit(partial(self.on_change.tell, after.chat))


async def erase_user(core: Core, user: int) -> None:
    """Their names leave the rosters last, since those tell which seats were theirs."""
    database, person = core.database, await core.accounts.person(user)
    members = await erasure.memberships(database, user)
    seats = [seat for member in members.values() for seat in member.seats.items()]
    for chat in members:
        async with database.transaction() as transaction:
            await erasure.rename_saved_rules(transaction, chat, person)
    for start in range(0, len(seats), _SEATS_A_STEP):
        async with database.transaction() as transaction:
            await erasure.take_claimed_seats(transaction, seats[start : start + _SEATS_A_STEP], person)
    has_more = True
    while has_more:
        async with database.transaction() as transaction:
            has_more = await erasure.erase_some_games(transaction, person)
    async with database.transaction() as transaction:
        for chat, member in members.items():
            await roster_rows.delete(transaction, chat, (row.key for row in member.names))
        await roster_rows.forget(transaction, user)
        await erasure.erase_the_rest(transaction, user)
