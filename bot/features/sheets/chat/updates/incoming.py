"""An update in the terms that a live sheet takes."""

from dataclasses import replace
from zlib import crc32

from aiogram.types import Message

from bot.core.actor import Actor
from bot.features.sheets.model.events import Incoming
from bot.features.sheets.model.sheet import LiveSheet
from bot.telegram.context import UpdateContext


def incoming(context: UpdateContext) -> Incoming:
    """A group's messages are numbered afresh when it becomes a supergroup, so the old ones count down."""
    message = context.message
    number = message.message_id * (-1 if message.chat.type == "group" else 1)
    if context.tap:
        return Incoming(number, crc32(context.tap.encode()))
    text = message.text if isinstance(message, Message) else None
    return Incoming(number, context.event, crc32(text.encode(errors="replace")) if text else None)


async def opener(context: UpdateContext) -> Actor:
    return context.actor if context.user else await context.actor_with_rights()


async def sheet_actor(context: UpdateContext, sheet: LiveSheet, *, is_ending: bool = False) -> Actor:
    """With an admin's rights only where they matter, as in ending a sheet: asking takes a call."""
    keeper = sheet.header.keeper
    if sheet.header.tournament:
        matters = not (sheet.is_kept_by if is_ending else sheet.may_write)(context.actor)
    else:
        matters = sheet.is_kept_by_admins or not (
            sheet.may_write(context.actor) or (context.user and not is_ending)
        )
    if not matters:
        return context.actor
    actor = await context.actor_with_rights()
    if keeper and actor.user is None and actor.is_admin and await context.has_admin(keeper):
        return replace(actor, may_be=keeper)
    return actor
