"""The keys of a sheet's message."""

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.features.sheets.chat.buttons import SheetKey
from bot.features.sheets.chat.dialogs import Dialogs
from bot.features.sheets.chat.keys import KeyTap, SheetMovedOnError
from bot.features.sheets.chat.messages import SheetMessages
from bot.features.sheets.chat.updates import opening
from bot.features.sheets.chat.updates.senders import sheet_actor
from bot.features.sheets.commands.claims import Claims
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.telegram.context import Answer, UpdateContext
from locales import number

router = Router()


@router.callback_query(SheetKey.filter())
async def press(
    _: CallbackQuery,
    callback_data: SheetKey,
    context: UpdateContext,
    sheets: Sheets,
    claims: Claims,
    dialogs: Dialogs,
    sheet_messages: SheetMessages,
) -> Answer:
    sheet = await sheets.require(callback_data.sheet, context.actor)
    if callback_data.key == "join":
        person = await context.person()
        await claims.join(sheet.id, person.id, person.name)
        return None
    tap, page = await _key_tap(callback_data, sheet, context, sheets), (await dialogs.of(sheet)).page
    is_ending = tap.is_for_organiser if sheet.header.tournament else tap.answers_ending(page)
    actor = await sheet_actor(context, sheet, is_ending=is_ending)
    opens_another = tap.key in ("new", "both") and page.name == "new"
    # Drafted first, so that words which no longer make a sheet do not end this one.
    words = page.text if opens_another else ""
    draft = await opening.read_draft(sheets, (sheet.chat, sheet.topic), context.actor, words)
    try:
        before, after = await dialogs.take_tap(sheet, actor, tap)
    except SheetMovedOnError:
        sheet_messages.show(sheet)
        raise
    if opens_another:
        await opening.begin(context, sheets, dialogs, draft, beside_own=not context.private)
    if tap.key != "number":
        return None
    # The toast confirms a number at once, while a group's screen may have to wait its turn.
    if after.page.name == "warning":
        return context.own("keeper-warned")
    return f"✓ {before.sheet.names[before.asking.asked]}: {number(int(tap.value))}"


async def _key_tap(key: SheetKey, sheet: LiveSheet, context: UpdateContext, sheets: Sheets) -> KeyTap:
    return KeyTap(
        key.key,
        key.value,
        key.version,
        wrong_card_note=context.t("keeper-wrong-card"),
        last_sheet=await sheets.last_at(sheet.chat, sheet.topic) if key.key == "same" else None,
        saved_rules=await sheets.saved_rules(sheet.chat, sheet.game) if key.key == "rule" else (),
    )
