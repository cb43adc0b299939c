"""/undo: which sheet it means, and why an online game has none."""

from aiogram.types import Message

from bot.core.clock import Clock
from bot.features.home.chat.which_table import Candidates, Chooser, the_one
from bot.features.sheets.chat.sheet_chat import SheetChat
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.tables.commands.tables import Tables
from bot.telegram.context import UpdateContext
from engine.errors import RuleError

_REOPENING_SECONDS = 24 * 3600  # until then, /undo reopens a sheet that has ended


class Undo:
    def __init__(
        self, chooser: Chooser, tables: Tables, sheets: Sheets, sheet_chat: SheetChat, clock: Clock
    ) -> None:
        self._chooser = chooser
        self._tables = tables
        self._sheets = sheets
        self._sheet_chat = sheet_chat
        self._clock = clock

    async def undo(self, context: UpdateContext, words: str = "") -> None:
        sheets, message = self._sheets, context.message
        sheet = (
            await self._sheet_chat.replied_to(context, message)
            if not context.tap and isinstance(message, Message)
            else None
        )
        meant = await self._chooser.candidates(context, words)
        if not (sheet or words or context.chosen or context.private):
            sheet = await self._own_that_has_ended(context, meant)
        sheet = sheet or the_one(context, meant.sheets, "undo")
        here = (
            await self._tables.of_user(context.chat)
            if context.private
            else await self._tables.of_chat(context.chat)
        )
        if sheet is None and any(table.status == "playing" for table in here):
            raise RuleError("no-taking-back")
        sheet = sheet or await sheets.last_at(*context.place)
        if sheet is None or self._ended_long_ago(sheet):
            raise RuleError("keeper-no-sheet", command=f"/score{context.mention}")
        await self._sheet_chat.undo(context, sheet)

    async def _own_that_has_ended(self, context: UpdateContext, meant: Candidates) -> LiveSheet | None:
        """For a sender who has gone on to no other game. It comes before other people's open sheets."""
        user = context.user
        if any(each.is_own(user) for each in meant.sheets) or any(
            user in each.players for each in meant.tables
        ):
            return None
        last = await self._sheets.last_used_at(*context.place, user=user)
        return last if last and last.is_own(user) and not self._ended_long_ago(last) else None

    def _ended_long_ago(self, sheet: LiveSheet) -> bool:
        return sheet.ended_at is not None and self._clock.now() > sheet.ended_at + _REOPENING_SECONDS
