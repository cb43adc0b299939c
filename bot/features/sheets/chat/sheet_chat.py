"""What the chat's general commands, such as /undo and /table, can do with a sheet."""

from functools import partial

from aiogram.types import Message

from bot.features.house_rules.model.saved import SavedRules
from bot.features.sheets.chat import exchange
from bot.features.sheets.chat.dialog import Page
from bot.features.sheets.chat.dialogs import Dialogs
from bot.features.sheets.chat.drawing import people
from bot.features.sheets.chat.messages import SheetMessages
from bot.features.sheets.chat.updates import lines, opening
from bot.features.sheets.chat.updates.senders import incoming, sheet_actor
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.view.sheet import LiveSheetView
from bot.telegram.context import UpdateContext
from bot.telegram.filters import replied_to


class SheetChat:
    def __init__(self, sheets: Sheets, dialogs: Dialogs, messages: SheetMessages) -> None:
        self._sheets = sheets
        self._dialogs = dialogs
        self._messages = messages

    async def replied_to(self, context: UpdateContext, message: Message) -> LiveSheet | None:
        return await lines.sheet_shown_by(replied_to(message), context, self._sheets, self._messages)

    async def undo(self, context: UpdateContext, sheet: LiveSheet) -> None:
        await self._dialogs.take_message(
            sheet, await sheet_actor(context, sheet), incoming(context), exchange.undo
        )

    async def ask_to_stop(self, context: UpdateContext, sheet: LiveSheet) -> None:
        actor = await sheet_actor(context, sheet, is_ending=True)
        ask = partial(exchange.ask_to_finish, question=Page("finish"))
        await self._dialogs.take_message(sheet, actor, incoming(context), ask)

    async def bring_down(self, sheet: LiveSheet) -> None:
        self._messages.bring_down(sheet)
        await self._dialogs.attend_to(sheet)

    async def show_rules(self, context: UpdateContext, sheet: LiveSheet) -> None:
        context.reply(people.house_rules(LiveSheetView(sheet), context.t))

    async def open_with(self, context: UpdateContext, saved: SavedRules) -> None:
        await opening.open_with(context, self._sheets, self._dialogs, saved)
