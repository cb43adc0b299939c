"""Who may see a sheet in the app: the people of its chat, and guests who have its link."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeAlias

from bot.core.actor import Actor
from bot.core.ids import small_number
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.web.members import GroupMembers, MembershipUnknownError
from engine.errors import RuleError

# Given a group and a user, it raises if they were seen to leave and are not known to be back.
RequireNoLeaver: TypeAlias = Callable[[int, int], Awaitable[None]]


@dataclass(frozen=True)
class SheetKey:
    sheet: int
    secret: str  # a guest's

    @classmethod
    def read(cls, key: str) -> "SheetKey":
        number, _, secret = key.partition("-")
        return cls(small_number(number), secret)


class Admission:
    def __init__(self, sheets: Sheets, members: GroupMembers, require_no_leaver: RequireNoLeaver) -> None:
        self._sheets = sheets
        self._members = members
        self._require_no_leaver = require_no_leaver

    async def best_key(self, key: SheetKey, user: int) -> SheetKey:
        """A member who follows the guests' link is still a member."""
        try:
            await self.require(own := SheetKey(key.sheet, ""), user)
        except RuleError:
            if not key.secret:
                raise
            await self.require(key, user)
            return key
        return own

    async def require(self, key: SheetKey, user: int) -> LiveSheet:
        """A stranger is told the same whether or not there is such a sheet."""
        sheet = await self._sheets.get(key.sheet)
        if key.secret and not (
            sheet and sheet.opens_to_guest(key.secret) and not self._members.is_closed(sheet.chat)
        ):
            raise RuleError("keeper-link-withdrawn")
        if sheet is None:
            raise RuleError("keeper-not-member")
        if not key.secret:
            await self.require_in(
                sheet.chat, user, has_a_part=sheet.is_own(user) or sheet.header.keeper == user
            )
        return sheet

    async def require_in(self, chat: int, user: int, *, has_a_part: bool = False) -> None:
        if chat >= 0:
            is_in = chat == user
        else:
            try:
                is_in = await self._members.is_member(chat, user)
            except MembershipUnknownError:
                if not has_a_part:
                    raise
                await self._require_no_leaver(chat, user)
                is_in = True  # the game goes on while Telegram will not say
        if not is_in:
            raise RuleError("keeper-not-member")

    def actor(self, key: SheetKey, sheet: LiveSheet, user: int) -> Actor:
        """Of someone who has been admitted."""
        return (
            Actor(user) if key.secret else Actor(user, sheet.chat, self._members.is_admin(sheet.chat, user))
        )
