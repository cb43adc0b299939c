"""The buttons of a sheet's message, and tying a name to an account."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.ids import small_number
from bot.features.sheets.chat.buttons import Claim, SheetKey, WhoIsWho
from bot.features.sheets.chat.drawing import people
from bot.features.sheets.chat.updates import opening
from bot.features.sheets.chat.updates.incoming import sheet_actor
from bot.features.sheets.commands.sheets import SheetMovedOnError
from bot.features.sheets.model.editor import asked
from bot.features.sheets.model.keys import Press
from bot.features.sheets.model.sheet import LiveSheet
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import StartLink
from bot.telegram.screen import Screen
from engine.errors import RuleError
from locales import number

router = Router()


@router.callback_query(SheetKey.filter())
async def press(_: CallbackQuery, callback_data: SheetKey, context: UpdateContext) -> Answer:
    sheets = context.app.sheets
    sheet = await sheets.require(callback_data.sheet, context.actor)
    pressed = Press(callback_data.key, callback_data.value, wrong_card_note=context.t("keeper-wrong-card"))
    if pressed.key == "join":
        person = await context.person()
        await sheets.join(sheet, person.id, person.name)
        return None
    is_ending = pressed.is_organisers if sheet.header.tournament else pressed.answers_ending(sheet.page)
    actor = await sheet_actor(context, sheet, is_ending=is_ending)
    # Drafted first, so that words which no longer make a sheet do not end this one.
    is_replaced = pressed.key in ("new", "both") and sheet.page.name == "new"
    draft = (
        await sheets.draft((sheet.chat, sheet.topic), context.actor, sheet.page.text) if is_replaced else None
    )
    try:
        after = await sheets.press(sheet, actor, callback_data.version, pressed)
    except SheetMovedOnError:
        context.app.sheet_messages.show(sheet)
        raise
    if is_replaced:
        await opening.begin(context, draft, beside_own=not context.private)
    return _confirmation(context, sheet, after, int(pressed.value)) if pressed.key == "number" else None


def _confirmation(context: UpdateContext, before: LiveSheet, after: LiveSheet, value: int) -> str:
    """The toast confirms a number at once, while a group's screen may have to wait its turn."""
    if after.page.name == "warning":
        return context.own("keeper-warned")
    scheduled, step = asked(before)
    return f"✓ {before.paper.names[scheduled.missing(step)[0]]}: {number(value)}"


@router.callback_query(WhoIsWho.filter())
async def who_is_who(_: CallbackQuery, callback_data: WhoIsWho, context: UpdateContext) -> Answer:
    context.reply(await _names(context, await context.app.sheets.require(callback_data.sheet, context.actor)))
    return None


@router.message(StartLink("sheet"))
async def follow_link(_: Message, link: list[str], context: UpdateContext) -> None:
    sheet_id, invite = link if len(link) == 2 else ("", "")
    context.reply(await _names(context, await _invited_to(context, small_number(sheet_id), invite)))


@router.callback_query(Claim.filter())
async def claim(_: CallbackQuery, callback_data: Claim, context: UpdateContext) -> Answer:
    await context.person()  # nobody anonymous has stats
    sheet = await _invited_to(context, callback_data.sheet, callback_data.invite)
    actor = await sheet_actor(context, sheet)
    sheet = await context.app.sheets.claim(sheet, actor, callback_data.seat, mine=callback_data.mine)
    context.show(await _names(context, sheet))
    name = sheet.paper.names[sheet.first_seats.index(callback_data.seat)]
    return context.own("keeper-tied" if callback_data.mine else "keeper-untied", name=name)


async def _invited_to(context: UpdateContext, sheet_id: int, invite: str) -> LiveSheet:
    sheet = await context.app.sheets.get(sheet_id)
    if not (
        sheet and sheet.header.started and sheet.admits(replace(context.actor, chat=None, invite=invite))
    ):
        raise RuleError("keeper-bad-link")
    return sheet


async def _names(context: UpdateContext, sheet: LiveSheet) -> Screen:
    link = context.start_link(f"sheet-{sheet.id}-{sheet.header.invite}")
    return people.who_is_who(await context.app.sheet_messages.context(sheet, context.chat), link)
