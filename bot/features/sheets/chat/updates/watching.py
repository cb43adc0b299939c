"""The links that show a sheet: in the app, or in the chat if the bot has none."""

import re

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.ids import small_number
from bot.features.sheets.chat.buttons import LookAgain
from bot.features.sheets.chat.links import app_button
from bot.features.sheets.chat.messages import SheetMessages
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.view.links import SheetLinks
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import StartLink
from bot.telegram.screen import Screen
from engine.errors import RuleError

router = Router()

_KEY = re.compile(r"[A-Za-z0-9_-]{1,58}")


@router.message(StartLink("watch"))
async def follow_link(
    _: Message,
    link: list[str],
    context: UpdateContext,
    sheets: Sheets,
    sheet_links: SheetLinks,
    sheet_messages: SheetMessages,
) -> None:
    """The button to the app tells nothing of the sheet. Who may see it is checked when the page connects."""
    if not _KEY.fullmatch(key := "-".join(link)):
        raise RuleError("keeper-bad-link")
    if button := app_button(sheet_links, key, context.t, in_group=False):
        context.reply(Screen(context.t("keeper-app-invitation"), [button]))
    else:
        sheet = await _opened_by(context, sheets, small_number(link[0]), "-".join(link[1:]))
        context.reply(await sheet_messages.for_guest(sheet, context.chat))


@router.callback_query(LookAgain.filter())
async def look_again(
    _: CallbackQuery,
    callback_data: LookAgain,
    context: UpdateContext,
    sheets: Sheets,
    sheet_messages: SheetMessages,
) -> Answer:
    sheet = await _opened_by(context, sheets, callback_data.sheet, callback_data.secret)
    context.show(await sheet_messages.for_guest(sheet, context.chat))
    return None


async def _opened_by(context: UpdateContext, sheets: Sheets, sheet_id: int, secret: str) -> LiveSheet:
    sheet = await sheets.get(sheet_id)
    if not (sheet and sheet.opens_to_guest(secret)) or context.accounts.is_closed(sheet.chat):
        raise RuleError("keeper-link-withdrawn")
    return sheet
