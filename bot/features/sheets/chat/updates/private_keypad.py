"""Asking for a group's keypad in private, and the lines that are typed under it."""

from dataclasses import replace
from functools import partial

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import CallbackQuery, Message

from bot.core.ids import small_number
from bot.features.sheets.chat.buttons import PrivateKeypad
from bot.features.sheets.chat.dialog import Incoming, at_keypad
from bot.features.sheets.chat.dialogs import Dialogs
from bot.features.sheets.chat.keypads import Keypads, RequireMember, as_in_group
from bot.features.sheets.chat.messages import SheetMessages
from bot.features.sheets.chat.typed import take_edit, take_line, take_private_line
from bot.features.sheets.chat.updates.lines import key_on, without_cards
from bot.features.sheets.chat.updates.senders import incoming, sheet_actor
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.rights import require_writer
from bot.features.sheets.model.sheet import LiveSheet
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.edits import FOLLOWS_OWN_EDITS
from bot.telegram.filters import StartLink, replied_to, typed
from engine.errors import RuleError

router = Router()  # ahead of the lines for the private chat's own sheet
after_tables = Router()


@router.callback_query(PrivateKeypad.filter())
async def ask(
    _: CallbackQuery, callback_data: PrivateKeypad, context: UpdateContext, sheets: Sheets
) -> Answer:
    """The link opens the private chat, for somebody who has never been there too."""
    sheet = await sheets.require(callback_data.sheet, context.actor)
    require_writer(sheet, await sheets.writer(sheet, await sheet_actor(context, sheet)))
    return Toast(url=context.start_link(f"keypad-{sheet.id}-{sheet.header.invite}"))


@router.message(StartLink("keypad"))
async def follow_link(
    _: Message,
    link: list[str],
    context: UpdateContext,
    sheets: Sheets,
    keypads: Keypads,
    require_member: RequireMember,
    sheet_messages: SheetMessages,
) -> None:
    sheet_id, invite = link if len(link) == 2 else ("", "")
    sheet = await sheets.get(small_number(sheet_id))
    if sheet is None or sheet.chat >= 0 or not sheet.header.started or invite != sheet.header.invite:
        raise RuleError("keeper-bad-link")
    had_it = await keypads.is_in(context, sheet)
    await keypads.give(await as_in_group(context, sheet, require_member), sheet)
    if had_it:
        sheet_messages.show(sheet, context.chat, repost=True)


@router.message(typed, without_cards)
@after_tables.message(typed)
async def line(
    message: Message,
    context: UpdateContext,
    sheets: Sheets,
    dialogs: Dialogs,
    keypads: Keypads,
    require_member: RequireMember,
    sheet_messages: SheetMessages,
) -> object:
    """One that replies to nothing is for the keypad only if no other game stands below it."""
    if not context.private:
        raise SkipHandler
    key = key_on(to := replied_to(message))
    sheet = await (sheets.get(key.sheet if key else None) if to else keypads.at_bottom(context.chat))
    if sheet is None or not await keypads.is_in(context, sheet):
        raise SkipHandler
    if not (to or sheet.is_open or (await dialogs.of(sheet)).page.takes_the_line):
        raise SkipHandler
    actor = await sheet_actor(await as_in_group(context, sheet, require_member), sheet)
    text = message.text or ""
    if to and key:
        seen = at_keypad(sheet.id, to.message_id)
        respond = partial(take_line, text=text, seen_version=key.version, seen_message=seen)
    else:
        screen = await sheet_messages.screen_in(sheet, context.chat)
        respond = partial(take_private_line, text=text, screen=screen and at_keypad(sheet.id, screen))
    await dialogs.take_message(sheet, actor, _incoming(context, sheet), respond, is_in_private=True)
    return FOLLOWS_OWN_EDITS


@router.edited_message(typed)
async def edited(
    message: Message,
    context: UpdateContext,
    dialogs: Dialogs,
    keypads: Keypads,
    require_member: RequireMember,
) -> object:
    for sheet in await keypads.of_user(context.chat) if context.private else ():
        edit = _incoming(context, sheet)
        if not (answers := await dialogs.answers(sheet.chat, edit)):
            continue
        if edit.checksum != answers[-1].text and all(answer.event < edit.event for answer in answers):
            refused_at = answers[-1].version if all(answer.refused for answer in answers) else None
            respond = partial(take_edit, text=message.text or "", refused_at=refused_at)
            actor = await sheet_actor(await as_in_group(context, sheet, require_member), sheet)
            await dialogs.take_message(sheet, actor, edit, respond, is_in_private=True)
        return FOLLOWS_OWN_EDITS
    raise SkipHandler


def _incoming(context: UpdateContext, sheet: LiveSheet) -> Incoming:
    sent = incoming(context)
    return replace(sent, message=at_keypad(sheet.id, sent.message))
