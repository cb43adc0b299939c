"""An update and its sender, in the terms that a live sheet takes."""

from dataclasses import replace
from zlib import crc32

from bot.core.actor import Actor
from bot.features.sheets.chat.dialog import Incoming
from bot.features.sheets.model.sheet import LiveSheet
from bot.telegram.context import UpdateContext
from bot.telegram.edits import message_number, text_checksum


def incoming(context: UpdateContext) -> Incoming:
    number = message_number(context.message)
    if context.tap:
        return Incoming(number, crc32(context.tap.encode()))
    return Incoming(number, context.event, text_checksum(context.message))


async def opener(context: UpdateContext) -> Actor:
    """Whoever writes anonymously may open a sheet only as an admin."""
    return context.actor if context.user else await context.actor_with_rights()


async def sheet_actor(context: UpdateContext, sheet: LiveSheet, *, is_ending: bool = False) -> Actor:
    """Asking Telegram who is an admin takes a call, so it is asked only where the answer matters."""
    if not _admin_rights_matter(sheet, context.actor, is_ending=is_ending):
        return context.actor
    actor, keeper = await context.actor_with_rights(), sheet.header.keeper
    if keeper and actor.user is None and actor.is_admin and await context.has_admin(keeper):
        return replace(actor, may_be=keeper)
    return actor


def _admin_rights_matter(sheet: LiveSheet, actor: Actor, *, is_ending: bool) -> bool:
    if sheet.header.tournament:
        return not (sheet.is_kept_by(actor) if is_ending else sheet.may_write(actor))
    # An admin may end anyone's sheet, and an anonymous one may be its keeper.
    return sheet.is_kept_by_admins or (not sheet.may_write(actor) and (is_ending or actor.user is None))
