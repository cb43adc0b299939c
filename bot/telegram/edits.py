"""Edited messages. Telegram reports a reaction as an edit too, so only a changed text is a new request."""

import sqlite3
from contextlib import suppress
from dataclasses import replace
from zlib import crc32

from aiogram.types import InaccessibleMessage, Message

from bot.core.database import Reader
from bot.telegram.context import NotTakenError, UpdateContext
from bot.telegram.filters import typed
from bot.telegram.store import editable_messages
from engine.errors import RuleError

# A message's handler returns this if its feature remembers the text, and deals with any edit, itself.
FOLLOWS_OWN_EDITS = object()


def message_number(message: Message | InaccessibleMessage) -> int:
    """A group's messages are numbered afresh when it becomes a supergroup, so the old ones are negated."""
    return message.message_id * (-1 if message.chat.type == "group" else 1)


def text_checksum(message: Message | InaccessibleMessage) -> int | None:
    text = message.text if isinstance(message, Message) else None
    return crc32(text.encode(errors="replace")) if text else None


async def take_message(message: Message, context: UpdateContext) -> None:
    """Handle it, and remember how it read if an edit could yet make something of it.

    That is so if it was refused or not taken, or was a line typed in private, such as the draft of a move.
    """
    try:
        answer = await context.client.dispatch("message", message, context=context)
    except NotTakenError:
        await _remember(message, context)
    except RuleError:
        await _remember(message, context)
        raise
    else:
        if context.private and answer is not FOLLOWS_OWN_EDITS and await typed(message):
            await _remember(message, context)
        elif context.event:
            async with context.client.core.database.transaction() as transaction:
                await editable_messages.forget(transaction, context.chat, message_number(message))


async def take_edit(message: Message, context: UpdateContext, update_id: int) -> None:
    """Unless a feature takes it as a correction, a remembered message is handled as if just sent."""
    if not (message.message_id and message.text):
        return
    context = replace(context, event=update_id)
    if await context.client.dispatch("edited_message", message, context=context) is FOLLOWS_OWN_EDITS:
        return
    if await is_rewritten(message, context.client.core.database):
        await take_message(message, context)


async def is_rewritten(edited: Message, reader: Reader) -> bool:
    """Whether it is a remembered message, and reads otherwise now."""
    before = await editable_messages.text(reader, edited.chat.id, message_number(edited))
    return before not in (None, text_checksum(edited))


async def remembered_checksum(message: Message, context: UpdateContext) -> int | None:
    return await editable_messages.text(context.client.core.database, context.chat, message_number(message))


async def _remember(message: Message, context: UpdateContext) -> None:
    core, checksum = context.client.core, text_checksum(message)
    if message.message_id and checksum is not None:
        with suppress(sqlite3.Error):  # the refusal matters more
            async with core.database.transaction() as transaction:
                await editable_messages.save(
                    transaction, context.chat, message_number(message), checksum, core.clock.now()
                )
