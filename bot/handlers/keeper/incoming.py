"""An update in the terms that a live sheet takes."""

from zlib import crc32

from bot.handlers.context import UpdateContext
from bot.keeper.events import Incoming
from bot.keeper.sheet import LiveSheet
from bot.support.actor import Actor


def incoming(context: UpdateContext, edit: int = 0) -> Incoming:
    """A group's messages are numbered afresh when it becomes a supergroup, so the old ones count down."""
    message = context.message.message_id * (-1 if context.message.chat.type == "group" else 1)
    return Incoming(message, crc32(context.tap.encode()) if context.tap else edit)


async def sheet_actor(context: UpdateContext, sheet: LiveSheet) -> Actor:
    """For ending a sheet, which an admin may do. Its keeper is spared the call that asks Telegram."""
    return context.actor if sheet.may_write(context.user) else await context.actor_with_rights()
