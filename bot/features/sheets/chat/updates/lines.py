"""Typed lines and /undo, each for the sheet whose screen it answers."""

from contextlib import suppress

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message

from bot.features.home.chat.which_table import candidates
from bot.features.people.model.typed_names import has_cards
from bot.features.sheets.chat.buttons import SheetKey
from bot.features.sheets.chat.updates.incoming import incoming, sheet_actor
from bot.features.sheets.model.lines import is_chatter
from bot.features.sheets.model.sheet import LiveSheet
from bot.telegram.context import NotTakenError, UpdateContext
from bot.telegram.edits import FOLLOWS_OWN_EDITS
from bot.telegram.filters import replied_to, typed
from bot.telegram.store import messages
from engine.errors import RuleError

router = Router()
figures_first = Router()  # ahead of online tables, which would take any line for a misspelt move


async def _without_cards(message: Message) -> bool:
    return not has_cards(message.text or "", least=1)


@figures_first.message(typed, _without_cards)
@router.message(typed)
async def line(message: Message, context: UpdateContext) -> object:
    text, sheets, to = message.text or "", context.app.sheets, replied_to(message)
    if not (context.private or await _may_answer_a_sheet(message, context)):
        raise SkipHandler
    is_orphan = to is None and not context.private  # a reply to a screen that has been deleted
    sheet = await sheet_answered(to, context) or await _sheet_in_use(context, text, is_orphan=is_orphan)
    if sheet is None:
        raise SkipHandler
    is_talk = not context.private and is_chatter(text, sheet.paper.names)
    if is_talk and to:
        is_talk = is_chatter((await sheets.nicknames(sheet.chat)).spelled_out(text, sheet), sheet.paper.names)
    if is_talk and not await _wants_words(context, sheet):
        if to is None:
            raise SkipHandler
        raise NotTakenError
    if is_orphan and not await _was_a_reply(message, context, is_talk=is_talk):
        raise SkipHandler
    key = _key_on(to)
    seen = sheet.header.version - 1 if is_orphan else key.version if key and key.sheet == sheet.id else None
    await sheets.type_line(sheet, await sheet_actor(context, sheet), incoming(context), text, seen)
    return FOLLOWS_OWN_EDITS


async def _may_answer_a_sheet(message: Message, context: UpdateContext) -> bool:
    """Any message of the bot's will do, an old screen or a refusal too, unless it is an online table's."""
    if context.ephemeral:
        return False
    if (to := replied_to(message)) is None:
        # In a supergroup every reply has a thread.
        return message.chat.type == "group" or message.message_thread_id is not None
    if to.from_user is None or to.from_user.id != context.app.bot.id:
        return False
    game = await messages.game_shown(context.app.database, context.chat, to.message_id)
    return game is None or bool(game["live"])


async def _was_a_reply(message: Message, context: UpdateContext, *, is_talk: bool) -> bool:
    """Telegram leaves a deleted target out. In privacy mode, though, nothing but a reply reaches the bot."""
    if message.message_thread_id and message.reply_to_message is None and not is_talk:
        return True
    bot = context.app.bot
    return not ((await bot.me()).can_read_all_group_messages or await context.has_admin(bot.id))


async def _wants_words(context: UpdateContext, sheet: LiveSheet) -> bool:
    if not sheet.header.started:
        return sheet.is_open and sheet.may_write(await sheet_actor(context, sheet))
    return sheet.page.takes_words and context.user in (sheet.page.opened_by, None)


async def sheet_answered(to: Message | None, context: UpdateContext) -> LiveSheet | None:
    if to is None:
        return None
    if key := _key_on(to):
        sheet = await context.app.sheets.get(key.sheet)
        return sheet if sheet and sheet.admits(context.actor) else None
    game = await messages.game_shown(context.app.database, context.chat, to.message_id)
    return await context.app.sheets.get(game["id"]) if game and game["live"] else None


async def _sheet_in_use(context: UpdateContext, text: str, *, is_orphan: bool) -> LiveSheet | None:
    """The sender's open one, unless another has just had a correction opened or its screen deleted."""
    meant = list((await candidates(context)).sheets)
    # An organiser who plays at one table writes for the others too.
    here = await context.app.sheets.all_at(*context.place)
    meant += [sheet for sheet in here if sheet not in meant and sheet.is_kept_by(context.actor)]
    if len(meant) > 1 and not context.private:
        if is_chatter(text, [name for sheet in meant for name in sheet.names]):
            return None
        raise RuleError("keeper-which-sheet")
    last = await context.app.sheets.last_used_at(*context.place)
    is_anothers = last and meant and meant[0].is_own(context.user) and not last.is_own(context.user)
    if (
        last
        and not is_anothers
        and (last.is_open or last.page.takes_the_line or (is_orphan and last.header.started))
    ):
        return last
    return meant[-1] if meant else None


def _key_on(screen: Message | None) -> SheetKey | None:
    for row in screen.reply_markup.inline_keyboard if screen and screen.reply_markup else ():
        with suppress(TypeError, ValueError):
            return SheetKey.unpack(row[0].callback_data or "")
    return None
