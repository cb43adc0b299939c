"""Whom the bot serves: nobody who is banned, and with ACCESS=invited only its owners' groups."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TypeAlias

from cachetools import TLRUCache

from bot.core.accounts import is_private
from bot.core.concurrency import Locks
from bot.core.core import Core
from bot.features.hosting.commands.bans import Bans
from bot.features.hosting.store import invitations
from engine.errors import RuleError

log = logging.getLogger(__name__)

# Whether a group has a user; None if Telegram would not say.
AskTelegram: TypeAlias = Callable[[int, int], Awaitable[bool | None]]

MEMBER_SECONDS = 300  # before Telegram is asked about them again
STRANGER_SECONDS = 30
_MOST_QUESTIONS = 8  # to Telegram at once, about everyone together


class Access:
    def __init__(self, core: Core, bans: Bans, ask: AskTelegram) -> None:
        self._database = core.database
        self._accounts = core.accounts
        self._owners = core.settings.owner_ids
        self._is_open = core.settings.access == "open"
        self._bans = bans
        self._ask = ask
        self._groups: set[int] = set()
        self._verdicts: TLRUCache[int, bool] = TLRUCache(10_000, _expiry, core.clock.monotonic)  # by user
        self._lock = Locks()
        self._questions = asyncio.Semaphore(_MOST_QUESTIONS)

    async def load(self) -> None:
        """A club that turns the setting on keeps the groups in which its owners have played."""
        if not self._is_open:
            try:
                async with self._database.transaction() as transaction:
                    for owner in self._owners:
                        await invitations.add_past_groups(transaction, owner)
            except sqlite3.OperationalError as error:
                log.warning("Could not note the owners' groups: %s", error)
        self._groups = await invitations.groups(self._database)

    def may_serve(self, chat: int) -> bool:
        """As far as is known without asking Telegram, which only a user needs."""
        is_invited = self._is_open or is_private(chat) or chat in self._groups
        return is_invited and not self._bans.has(chat)

    async def serves(self, chat: int) -> bool:
        return self.may_serve(chat) and (not is_private(chat) or await self._is_invited(chat))

    async def require(self, chat: int) -> None:
        """Of a group, or of a user who is in no group just now: in private, or in the app."""
        if self._bans.has(chat):
            raise RuleError("banned" if is_private(chat) else "banned-group")
        if not await self.serves(chat):
            raise RuleError("not-invited" if is_private(chat) else "group-not-invited")

    async def note_use(self, group: int, user: int) -> None:
        """Use by an owner invites the group, whatever ACCESS is. Use by anyone shows that they are in it."""
        if self._bans.has(group) or self._bans.has(user):
            return
        with suppress(sqlite3.OperationalError):  # a full disk must not keep the handler from saying so
            if user in self._owners and group not in self._groups:
                async with self._database.transaction() as transaction:
                    await invitations.add_group(transaction, group)
                self._groups.add(group)
                self.doubt_all()
            if not self._is_open and group in self._groups:
                self._verdicts[user] = True
                await self._note_member(group, user)

    def doubt(self, user: int) -> None:
        self._verdicts.pop(user, None)

    def doubt_all(self) -> None:
        self._verdicts.clear()

    async def member_left(self, group: int, user: int) -> None:
        self.doubt(user)
        if group in self._groups:
            async with self._database.transaction() as transaction:
                await invitations.remove_member(transaction, user, group)

    async def move_group(self, old: int, new: int) -> None:
        if old in self._groups:
            async with self._database.transaction() as transaction:
                await invitations.move_group(transaction, old, new)
            self._groups = self._groups - {old} | {new}

    async def forget(self, user: int) -> None:
        async with self._database.transaction() as transaction:
            await invitations.remove_member(transaction, user)

    async def _note_member(self, group: int, user: int) -> None:
        is_being_forgotten = (await self._accounts.person(user)).erasure is not None
        if not (is_being_forgotten or await invitations.has_member(self._database, group, user)):
            async with self._database.transaction() as transaction:
                await invitations.add_member(transaction, group, user)

    async def _is_invited(self, user: int) -> bool:
        if self._is_open or user in self._owners:
            return True
        async with self._lock(user):
            if (verdict := self._verdicts.get(user)) is None:
                verdict = self._verdicts[user] = await self._is_in_a_group(user)
            return verdict

    async def _is_in_a_group(self, user: int) -> bool:
        """Telegram's word decides. Where it gives none, having been seen there does."""
        groups = set(filter(self.may_serve, self._groups))
        seen_in = groups & await invitations.seen_in(self._database, user)
        for group in seen_in:
            if await self._ask(group, user) is not False:
                return True
        return any(await asyncio.gather(*(self._ask_in_turn(group, user) for group in groups - seen_in)))

    async def _ask_in_turn(self, group: int, user: int) -> bool | None:
        async with self._questions:
            return await self._ask(group, user)


def _expiry(_user: int, is_invited: bool, now: float) -> float:
    return now + (MEMBER_SECONDS if is_invited else STRANGER_SECONDS)
