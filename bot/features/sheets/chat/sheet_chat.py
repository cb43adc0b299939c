"""What the chat's general commands, such as /undo and /table, can do with a sheet."""

from aiogram.types import Message

from bot.features.house_rules.model.saved import SavedRules
from bot.features.sheets.chat.drawing import people
from bot.features.sheets.chat.messages import SheetMessages
from bot.features.sheets.chat.updates import lines, opening
from bot.features.sheets.chat.updates.incoming import incoming, sheet_actor
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.telegram.context import UpdateContext
from bot.telegram.filters import replied_to


class SheetChat:
    def __init__(self, sheets: Sheets, messages: SheetMessages) -> None:
        self._sheets = sheets
        self._messages = messages

    async def replied_to(self, context: UpdateContext, message: Message) -> LiveSheet | None:
        return await lines.sheet_answered(replied_to(message), context)

    async def undo(self, context: UpdateContext, sheet: LiveSheet) -> None:
        await self._sheets.undo(sheet, await sheet_actor(context, sheet), incoming(context))

    async def ask_to_stop(self, context: UpdateContext, sheet: LiveSheet, *, only_writers: bool) -> bool:
        """False, with nothing done, if it is `only_writers` and the sender may not write on the sheet."""
        actor = await sheet_actor(context, sheet, is_ending=True)
        if only_writers and not sheet.may_write(actor):
            return False
        await self._sheets.ask_to_stop(sheet, actor, incoming(context))
        return True

    async def bring_down(self, sheet: LiveSheet) -> None:
        self._messages.bring_down(sheet)
        await self._sheets.attend_to(sheet)

    async def show_rules(self, context: UpdateContext, sheet: LiveSheet) -> None:
        context.reply(people.house_rules(await self._messages.context(sheet, context.chat)))

    async def open_with(self, context: UpdateContext, saved: SavedRules) -> None:
        await opening.keep_by(context, saved)
