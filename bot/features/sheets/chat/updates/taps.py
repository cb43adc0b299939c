"""The keys of a sheet's message, and tying a name to an account."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.ids import small_number
from bot.features.sheets.chat.buttons import Claim, SheetKey, WhoIsWho
from bot.features.sheets.chat.dialogs import Dialogs
from bot.features.sheets.chat.drawing import people
from bot.features.sheets.chat.keys import KeyTap, SheetMovedOnError
from bot.features.sheets.chat.messages import SheetMessages
from bot.features.sheets.chat.updates import opening
from bot.features.sheets.chat.updates.senders import sheet_actor
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.view import LiveSheetView
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import StartLink
from bot.telegram.screen import Screen
from engine.errors import RuleError
from locales import number

router = Router()


@router.callback_query(SheetKey.filter())
async def press(
    _: CallbackQuery,
    callback_data: SheetKey,
    context: UpdateContext,
    sheets: Sheets,
    dialogs: Dialogs,
    sheet_messages: SheetMessages,
) -> Answer:
    sheet = await sheets.require(callback_data.sheet, context.actor)
    if callback_data.key == "join":
        person = await context.person()
        await sheets.join(sheet, person.id, person.name)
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


@router.callback_query(WhoIsWho.filter())
async def who_is_who(
    _: CallbackQuery, callback_data: WhoIsWho, context: UpdateContext, sheets: Sheets
) -> Answer:
    context.reply(_names(context, await sheets.require(callback_data.sheet, context.actor)))
    return None


@router.message(StartLink("sheet"))
async def follow_link(_: Message, link: list[str], context: UpdateContext, sheets: Sheets) -> None:
    sheet_id, invite = link if len(link) == 2 else ("", "")
    context.reply(_names(context, await _invited_to(context, sheets, small_number(sheet_id), invite)))


@router.callback_query(Claim.filter())
async def claim(_: CallbackQuery, callback_data: Claim, context: UpdateContext, sheets: Sheets) -> Answer:
    await context.person()  # refuses an anonymous sender, who has no stats
    sheet = await _invited_to(context, sheets, callback_data.sheet, callback_data.invite)
    actor = await sheet_actor(context, sheet)
    sheet = await sheets.claim(sheet, actor, callback_data.seat, mine=callback_data.mine)
    context.show(_names(context, sheet))
    name = sheet.names[sheet.first_seats.index(callback_data.seat)]
    return context.own("keeper-tied" if callback_data.mine else "keeper-untied", name=name)


async def _invited_to(context: UpdateContext, sheets: Sheets, sheet_id: int, invite: str) -> LiveSheet:
    sheet, guest = await sheets.get(sheet_id), replace(context.actor, chat=None, invite=invite)
    if not (sheet and sheet.header.started and sheet.admits(guest)):
        raise RuleError("keeper-bad-link")
    return sheet


def _names(context: UpdateContext, sheet: LiveSheet) -> Screen:
    invite = sheet.header.invite
    link = context.start_link(f"sheet-{sheet.id}-{invite}")
    return people.who_is_who(LiveSheetView(sheet), context.t, invite, link)
