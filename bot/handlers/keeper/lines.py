"""Typed lines, their edits, and /undo."""

from contextlib import suppress

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message, Update

from bot.handlers.context import UpdateContext
from bot.handlers.filters import command, typed
from bot.handlers.keeper.incoming import incoming
from bot.keeper.lines import has_cards, is_chatter
from bot.keeper.sheet import LiveSheet
from bot.screens.keeper.buttons import SheetKey
from bot.store import messages
from engine.errors import RuleError

router = Router()
figures_first = Router()  # ahead of online tables, which would take any line for a misspelt move

_STILL_WARM_SECONDS = 24 * 3600  # until then, /undo reopens a sheet that has ended


async def _without_cards(message: Message) -> bool:
    return not has_cards(message.text or "", least=1)


@figures_first.message(typed, _without_cards)
@router.message(typed)
async def line(message: Message, context: UpdateContext) -> None:
    text = message.text or ""
    if not (context.private or await _answers_us(message, context)):
        raise SkipHandler
    if (sheet := await context.app.sheets.at(*context.place) or await _being_corrected(context)) is None:
        raise SkipHandler
    is_asked = sheet.page.seat is not None and context.user in (sheet.page.opened_by, None)
    wants_words = is_asked or (not sheet.header.started and sheet.may_write(context.user))
    if context.private or wants_words or not is_chatter(text, sheet.paper.names):
        seen = _version_of(message.reply_to_message)
        await context.app.sheets.type_line(sheet, context.actor, incoming(context), text, seen)


async def _answers_us(message: Message, context: UpdateContext) -> bool:
    """Any message of the bot's will do, an old screen or a refusal too, unless it is an online table's."""
    to = message.reply_to_message
    if to is None or to.from_user is None or to.from_user.id != context.app.bot.id or to.forum_topic_created:
        return False
    return not await messages.shows_a_table(context.app.database, context.chat, to.message_id)


async def _being_corrected(context: UpdateContext) -> LiveSheet | None:
    last = await context.app.sheets.last_at(*context.place)
    return last if last and last.page.takes_the_line else None


def _version_of(screen: Message | None) -> int | None:
    for row in screen.reply_markup.inline_keyboard if screen and screen.reply_markup else ():
        with suppress(TypeError, ValueError):
            return SheetKey.unpack(row[0].callback_data or "").version
    return None


@router.edited_message(typed)
async def edited_line(message: Message, event_update: Update, context: UpdateContext) -> None:
    edit = incoming(context, event_update.update_id)
    await context.app.sheets.edit_line(context.chat, context.actor, edit, message.text or "")


@router.message(command("undo"))
async def undo(_: Message, context: UpdateContext) -> None:
    sheets = context.app.sheets
    sheet = await sheets.at(*context.place)
    here = (
        await context.app.tables.of_user(context.chat)
        if context.private
        else await context.app.tables.of_chat(context.chat)
    )
    if sheet is None and any(table.status == "playing" for table in here):
        raise RuleError("no-taking-back")
    sheet = sheet or await sheets.last_at(*context.place)
    if sheet is None or (sheet.ended_at and context.app.clock.now() > sheet.ended_at + _STILL_WARM_SECONDS):
        raise RuleError("keeper-no-sheet", command=f"/score{context.mention}")
    await sheets.undo(sheet, context.actor, incoming(context))
