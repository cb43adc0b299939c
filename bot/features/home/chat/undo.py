"""/undo: which sheet it means, and why an online game has none."""

from collections.abc import Sequence

from aiogram.types import Message

from bot.core.clock import Clock
from bot.features.archive.store.archive import Archive
from bot.features.home.chat.which_table import JUST_ENDED_SECONDS, Candidates, Chooser, ask_which, the_one
from bot.features.sheets.chat.sheet_chat import SheetChat
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.telegram.context import UpdateContext
from engine.errors import RuleError

_REOPENING_SECONDS = 24 * 3600  # until then, /undo reopens a sheet that has ended


class Undo:
    def __init__(
        self,
        chooser: Chooser,
        tables: Tables,
        sheets: Sheets,
        sheet_chat: SheetChat,
        archive: Archive,
        clock: Clock,
    ) -> None:
        self._chooser = chooser
        self._tables = tables
        self._sheets = sheets
        self._sheet_chat = sheet_chat
        self._archive = archive
        self._clock = clock

    async def undo(self, context: UpdateContext, words: str = "") -> None:
        sheet = None
        if isinstance(context.message, Message) and not context.tap:
            sheet = await self._sheet_chat.replied_to(context, context.message)
        sheet = sheet or await self._sheet_meant(context, await self._chooser.candidates(context, words))
        if sheet is None or self._ended_long_ago(sheet):
            raise RuleError("keeper-no-sheet", command=f"/score{context.mention}")
        await self._sheet_chat.undo(context, sheet)

    async def _sheet_meant(self, context: UpdateContext, meant: Candidates) -> LiveSheet | None:
        if meant.whose != "named" and await self._is_online(await self._chooser.game_answered(context)):
            raise RuleError("no-taking-back")
        if meant.sheets and (meant.whose != "others" or context.private):
            return the_one(context, meant.sheets, "undo")
        if meant.whose == "named" or (meant.whose == "own" and any(map(_is_real_game, meant.tables))):
            raise RuleError("no-taking-back")
        if ended := await self._own_that_has_ended(context):
            return ended
        return await self._other_peoples(context, meant.tables)

    async def _own_that_has_ended(self, context: UpdateContext) -> LiveSheet | None:
        last = await self._sheets.last_used_at(*context.place, user=context.user)
        return last if last and last.is_own(context.user) and not self._ended_long_ago(last) else None

    async def _other_peoples(self, context: UpdateContext, tables: Sequence[AnyTable]) -> LiveSheet | None:
        """Anyone may write on a shared sheet. But whoever has another game in this chat may mean that one."""
        sheets, has_game = await self._sheets.all_at(*context.place), await self._has_game(context)
        if sheets and has_game:
            ask_which(context, sheets, "undo")
        if sheets:
            return the_one(context, sheets, "undo")
        last = await self._sheets.last_at(*context.place)
        is_playing = any(table.status == "playing" for table in tables)
        if (last is None and is_playing) or (not context.private and (is_playing or has_game)):
            raise RuleError("no-taking-back")
        return last

    async def _has_game(self, context: UpdateContext) -> bool:
        """In a lobby, in another topic, or just over."""
        if context.user is None:
            return False
        tables = await self._tables.of_user(context.user)
        sheets = await self._sheets.all_at(context.chat, None)
        since = self._clock.now() - JUST_ENDED_SECONDS
        just_over = await self._archive.latest_of_user(context.chat, context.user, (), since)
        return (
            any(table.venue.chat == context.chat for table in tables)
            or any(sheet.is_own(context.user) for sheet in sheets)
            or await self._is_online(just_over)
        )

    async def _is_online(self, game_id: int | None) -> bool:
        entry = await self._archive.get(game_id)
        return entry is not None and not entry.live

    def _ended_long_ago(self, sheet: LiveSheet) -> bool:
        return sheet.ended_at is not None and self._clock.now() > sheet.ended_at + _REOPENING_SECONDS


def _is_real_game(table: AnyTable) -> bool:
    return table.has_started and not table.venue.is_lesson
