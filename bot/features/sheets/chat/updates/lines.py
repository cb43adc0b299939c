"""Typed lines and their edits, each for the sheet whose screen it answers."""

from contextlib import suppress
from functools import partial

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message

from bot.features.people.model.typed_names import has_cards
from bot.features.sheets.chat.buttons import SheetKey
from bot.features.sheets.chat.dialog import Page
from bot.features.sheets.chat.dialogs import Dialogs
from bot.features.sheets.chat.messages import SheetMessages
from bot.features.sheets.chat.typed import take_edit, take_line, take_private_line
from bot.features.sheets.chat.updates.senders import incoming, sheet_actor
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.model.typed.lines import is_chatter
from bot.telegram.context import NotTakenError, UpdateContext
from bot.telegram.edits import FOLLOWS_OWN_EDITS, message_number, remembered_checksum, take_message
from bot.telegram.filters import replied_to, typed
from engine.errors import RuleError
from locales.typed.tokens import MOST_CHARACTERS

router = Router()  # ahead of online tables, which would take any line for a misspelt move
after_tables = Router()  # a line with cards is for a sheet only if no table has taken it as a move


async def without_cards(message: Message) -> bool:
    return not has_cards(message.text or "", least=1)


@router.message(typed, without_cards)
@after_tables.message(typed)
async def line(
    message: Message, context: UpdateContext, sheets: Sheets, dialogs: Dialogs, sheet_messages: SheetMessages
) -> object:
    text, to = message.text or "", replied_to(message)
    if not (context.private or await _may_answer_a_sheet(message, context, sheet_messages)):
        raise SkipHandler
    # In a group only replies count, so this is one whose target Telegram has left out as deleted.
    is_orphan = to is None and not context.private
    sheet = await sheet_shown_by(to, context, sheets, sheet_messages)
    sheet = sheet or await _sheet_in_use(context, sheets, dialogs, text, is_orphan=is_orphan)
    if sheet is None:
        raise SkipHandler
    dialog = await dialogs.of(sheet)
    is_talk = not context.private and is_chatter(text, sheet.names)
    if is_talk and to and len(text) <= MOST_CHARACTERS:
        is_talk = is_chatter((await sheets.nicknames(sheet.chat)).spelled_out(text, sheet), sheet.names)
    if is_talk and not await _wants_words(context, sheet, dialog.page):
        raise NotTakenError if to else SkipHandler
    if is_orphan and not await _was_a_reply(message, context, is_talk=is_talk):
        raise SkipHandler
    if to or is_orphan:
        key = key_on(to)
        seen = dialog.version - 1 if is_orphan else key.version if key and key.sheet == sheet.id else None
        respond = partial(
            take_line, text=text, seen_version=seen, seen_message=message_number(to) if to else None
        )
    else:
        screen = await sheet_messages.screen_in(sheet, context.chat)
        respond = partial(take_private_line, text=text, screen=screen)
    await dialogs.take_message(sheet, await sheet_actor(context, sheet), incoming(context), respond)
    return FOLLOWS_OWN_EDITS


@router.edited_message()
async def edited(message: Message, context: UpdateContext, sheets: Sheets, dialogs: Dialogs) -> object:
    """A line is corrected on its sheet. A command that was refused is handled again, as if just sent."""
    edit = incoming(context)
    if not (answers := await dialogs.answers(context.chat, edit)):
        raise SkipHandler
    last, was_never_taken = answers[-1], all(answer.refused for answer in answers)
    remembered = await remembered_checksum(message, context)
    before = last.text if remembered is None else remembered
    if edit.checksum == before or any(answer.event >= edit.event for answer in answers):
        return FOLLOWS_OWN_EDITS
    if not await typed(message):
        if was_never_taken and before is not None:
            await take_message(message, context)
    elif sheet := await sheets.get(last.sheet):
        respond = partial(
            take_edit,
            text=message.text or "",
            refused_at=last.version if was_never_taken else None,
            may_be_unchanged=last.text is None,
        )
        await dialogs.take_message(sheet, await sheet_actor(context, sheet), edit, respond)
    return FOLLOWS_OWN_EDITS


async def sheet_shown_by(
    message: Message | None, context: UpdateContext, sheets: Sheets, messages: SheetMessages
) -> LiveSheet | None:
    if message is None:
        return None
    if key := key_on(message):
        sheet = await sheets.get(key.sheet)
        return sheet if sheet and sheet.admits(context.actor) else None
    return await sheets.get(await messages.sheet_shown(context.chat, message.message_id))


async def _may_answer_a_sheet(message: Message, context: UpdateContext, messages: SheetMessages) -> bool:
    """Any message of the bot's will do, an old screen or a refusal too, unless it is an online table's."""
    if context.ephemeral:
        return False
    if (to := replied_to(message)) is None:
        # In a supergroup every reply has a thread.
        return message.chat.type == "group" or message.message_thread_id is not None
    if to.from_user is None or to.from_user.id != context.client.bot.id:
        return False
    return not await messages.shows_online_table(context.chat, to.message_id)


async def _was_a_reply(message: Message, context: UpdateContext, *, is_talk: bool) -> bool:
    """Telegram leaves a deleted target out. In privacy mode, though, nothing but a reply reaches the bot."""
    if message.message_thread_id and message.reply_to_message is None and not is_talk:
        return True
    bot = context.client.bot
    return not ((await bot.me()).can_read_all_group_messages or await context.has_admin(bot.id))


async def _wants_words(context: UpdateContext, sheet: LiveSheet, page: Page) -> bool:
    """Whether the sheet waits for a name or a note from this sender."""
    if not sheet.header.started:
        return sheet.is_open and sheet.may_write(await sheet_actor(context, sheet))
    return page.takes_words and context.user in (page.opened_by, None)


async def _sheet_in_use(
    context: UpdateContext, sheets: Sheets, dialogs: Dialogs, text: str, *, is_orphan: bool
) -> LiveSheet | None:
    """The sender's open one, unless another has just had a correction opened or its screen deleted."""
    meant = await sheets.meant_by(context.actor, *context.place)
    if len(meant) > 1 and not context.private:
        if is_chatter(text, [name for sheet in meant for name in sheet.names]):
            return None
        raise RuleError("keeper-which-sheet")
    if last := await sheets.last_used_at(*context.place):
        is_anothers = meant and meant[0].is_own(context.user) and not last.is_own(context.user)
        has_just_ended = is_orphan and last.header.started
        if not is_anothers and (
            last.is_open or has_just_ended or (await dialogs.of(last)).page.takes_the_line
        ):
            return last
    return meant[-1] if meant else None


def key_on(screen: Message | None) -> SheetKey | None:
    for row in screen.reply_markup.inline_keyboard if screen and screen.reply_markup else ():
        with suppress(TypeError, ValueError):
            return SheetKey.unpack(row[0].callback_data or "")
    return None
