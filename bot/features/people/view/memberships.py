"""Whose clubs are whose, away from their groups. A club shows only to those who are in its group now."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeAlias

from bot.core.accounts import Group
from bot.core.core import Core
from bot.features.people.store import clubs
from engine.errors import RuleError

AskTelegram: TypeAlias = Callable[[int, int], Awaitable[bool]]  # about a group and a user

MOST_CLUBS = 20  # in one person's list


class Memberships:
    def __init__(self, core: Core, is_member: AskTelegram, may_be_member: AskTelegram) -> None:
        self._database = core.database
        self._accounts = core.accounts
        self._is_member = is_member
        self._may_be_member = may_be_member

    async def clubs_of(self, user: int) -> list[Group]:
        """Those that know the user, the last played in first. It may wait for Telegram."""
        known = (await clubs.of_user(self._database, user))[:MOST_CLUBS]
        answers = await asyncio.gather(*(self._may_be_member(chat, user) for chat in known))
        return [await self._accounts.group(chat) for chat, is_in in zip(known, answers, strict=True) if is_in]

    async def require(self, chat: int, user: int) -> Group:
        """Having played there proves nothing: a friend can come by a table's link, and a member can leave."""
        group = await self._accounts.group(chat) if chat < 0 else None
        if not (group and group.title and await self._is_member(chat, user)):
            raise RuleError("club-not-member")
        return group
