"""A group's sheet in its keeper's private chat, where Telegram allows a redraw for every tap."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeAlias

from bot.core.accounts import Accounts
from bot.core.database import Reader
from bot.features.sheets.chat import store
from bot.features.sheets.chat.dialogs import Dialogs
from bot.features.sheets.chat.updates.senders import sheet_actor
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.rights import require_writer
from bot.features.sheets.model.sheet import LiveSheet
from bot.telegram.context import UpdateContext

RequireMember: TypeAlias = Callable[[int, int], Awaitable[None]]  # given a group and a user


class Keypads:
    """A sheet has one at most: whoever asks for it takes it over."""

    def __init__(self, reader: Reader, accounts: Accounts, sheets: Sheets, dialogs: Dialogs) -> None:
        self._reader = reader
        self._accounts = accounts
        self._sheets = sheets
        self._dialogs = dialogs

    async def give(self, context: UpdateContext, sheet: LiveSheet) -> None:
        actor = await sheet_actor(context, sheet)
        require_writer(sheet, await self._sheets.writer(sheet, actor))
        await self._dialogs.move_keypad(sheet, actor.user)

    async def is_to_be_offered(self, sheet: LiveSheet, user: int | None) -> bool:
        """Unasked: only if nobody has it, and the bot may write to the user."""
        if user is None or not sheet.is_open or (await self._dialogs.of(sheet)).private_keypad:
            return False
        return (await self._accounts.person(user)).reachable

    async def is_in(self, context: UpdateContext, sheet: LiveSheet) -> bool:
        """Whether the update comes from the private chat that has the sheet's keypad."""
        if not context.private or sheet.chat >= 0:
            return False
        return (await self._dialogs.of(sheet)).private_keypad == context.user

    async def at_bottom(self, user: int) -> LiveSheet | None:
        return await self._sheets.get(await store.keypad_at_bottom(self._reader, user))

    async def of_user(self, user: int) -> list[LiveSheet]:
        sheets = [await self._sheets.get(place.id) for place in await store.keypads_of(self._reader, user)]
        return [sheet for sheet in sheets if sheet]

    async def member_left(self, chat: int, user: int) -> None:
        for place in await store.keypads_of(self._reader, user):
            sheet = await self._sheets.get(place.id) if place.chat == chat else None
            if sheet and (await self._dialogs.of(sheet)).private_keypad == user:
                await self._dialogs.move_keypad(sheet, None)


async def as_in_group(
    context: UpdateContext, sheet: LiveSheet, require_member: RequireMember
) -> UpdateContext:
    """An update from a private keypad has its sender's rights in the group, while they are in it."""
    await require_member(sheet.chat, context.chat)
    return replace(context, chat=sheet.chat, topic=sheet.topic)
