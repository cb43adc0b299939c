"""Banning a user or a group. Every update asks about it, so the digests are kept in memory."""

import re
from collections.abc import Sequence
from contextlib import suppress

from bot.core.accounts import is_private
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.events import Steps
from bot.features.hosting.model import TurnOut, ban_digest
from bot.features.hosting.store import bans
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.events import Event, Opened
from bot.features.tables.model.table import AnyTable
from bot.features.tournaments.commands.tournaments import Tournaments
from engine.errors import RuleError


class Bans:
    def __init__(self, core: Core, tables: Tables, tournaments: Tournaments) -> None:
        self.on_turned_out: Steps[[int]] = Steps()  # may be run twice for one ban
        self._core = core
        self._database = core.database
        self._tables = tables
        self._tournaments = tournaments
        self._digests: set[str] = set()
        core.outbox.handle(TurnOut, self._turn_out)
        tables.with_commit.add(self._follow_table)

    async def load(self) -> None:
        self._digests = await bans.digests(self._database)

    def has(self, chat: int) -> bool:
        """Someone who is made an owner is banned no longer."""
        is_listed = bool(self._digests) and ban_digest(chat) in self._digests
        return is_listed and chat not in self._core.settings.owner_ids

    async def holds_id_of(self, user: int) -> bool:
        """Whether a ban still holds their id, and not only its digest."""
        return any(ban.chat == user for ban in await bans.newest_first(self._database))

    async def find(self, typed: str) -> int:
        """The user or the group with this id or username."""
        typed = typed.strip().replace("−", "-")
        if re.fullmatch(r"-?[1-9][0-9]{0,15}", typed):
            return int(typed)
        if not (username := re.fullmatch(r"@?([A-Za-z]\w{2,31})", typed, re.ASCII)):
            raise RuleError("admin-whom")
        found = await bans.with_username(self._database, username[1])
        if len(found) != 1:
            raise RuleError("admin-shared-username" if found else "admin-unknown-username")
        return found[0]

    def require_bannable(self, chat: int) -> None:
        if chat in self._core.settings.owner_ids:
            raise RuleError("admin-is-owner")

    async def ban(self, chat: int) -> None:
        self.require_bannable(chat)
        async with self._database.transaction() as transaction:
            await bans.add(transaction, chat, self._core.clock.now())
            await self._core.outbox.add(transaction, TurnOut(chat=chat))
        self._digests.add(ban_digest(chat))

    async def lift(self, ban: int) -> None:
        async with self._database.transaction() as transaction:
            lifted = await bans.remove(transaction, ban)
        self._digests.difference_update(lifted)

    async def require_open(self, group: int, user: int) -> None:
        """A banned group's games are closed to all but those who are playing one of them out."""
        if not is_private(group) and self.has(group):
            tables = await self._tables.of_user(user)
            if not any(table.has_started and table.venue.chat == group for table in tables):
                raise RuleError("banned-group")

    async def move_group(self, old: int, new: int) -> None:
        """The old id stays banned in memory, since updates from it may still come."""
        if await bans.id_of(self._database, old):
            async with self._database.transaction() as transaction:
                await bans.move_group(transaction, old, new)
            self._digests.add(ban_digest(new))

    async def forget(self, user: int) -> None:
        async with self._database.transaction() as transaction:
            await bans.forget(transaction, user)

    async def _follow_table(self, transaction: Transaction, table: AnyTable, events: Sequence[Event]) -> None:
        """A rematch seats everyone who played, and one of them may have been banned since."""
        if any(isinstance(event, Opened) for event in events):
            for user in filter(self.has, table.players):
                await self._core.outbox.add(transaction, TurnOut(chat=user))

    async def _turn_out(self, errand: TurnOut) -> None:
        chat = errand.chat
        if not self.has(chat):
            return
        if is_private(chat):
            for group in await bans.groups_that_expect(self._database, chat):
                await self._tables.next_game.drop(group, chat)
                with suppress(RuleError):  # it has ended meanwhile
                    await self._tournaments.member_left(group, chat)
        else:
            for table in await self._tables.of_chat(chat):
                if not table.has_started:
                    with suppress(RuleError):
                        await self._tables.call_off(table.id)
        await self.on_turned_out.run(chat)
