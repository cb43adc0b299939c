"""Answering each message once, however often Telegram delivers it."""

from collections.abc import Callable
from zlib import crc32

from bot.handlers.visit import Visit
from bot.keeper.pencil import Pencil
from bot.keeper.sheet import LiveSheet
from bot.store import sheets as stored
from bot.store.sheets import Heard
from engine.errors import RuleError


def heard(visit: Visit, edit: int = 0) -> Heard:
    """A group's messages are numbered afresh when it becomes a supergroup, so the old ones count down."""
    message = visit.message.message_id * (-1 if visit.message.chat.type == "group" else 1)
    return Heard(message, crc32(visit.tap.encode()) if visit.tap else edit)


async def is_repeated(visit: Visit, this: Heard) -> bool:
    earlier = await stored.hearings(visit.app.database, visit.chat, this.message)
    return any(event == this.event for _, event, _ in earlier)


async def hear(
    visit: Visit, found: LiveSheet, this: Heard, act: Callable[[Pencil], None], *, admin: bool = False
) -> None:
    """Act on a message. A refusal goes on the sheet's own screen, and is as final as an entry."""
    since = found.cover.since
    is_older = this.message * since > 0 and abs(this.message) < abs(since)
    if is_older or await is_repeated(visit, this):
        return
    async with visit.app.sheets.edit(found.id, this) as sheet:
        sheet.amend(prompts=0)
        try:
            if not admin:
                await require_pencil(visit, sheet)
            act(Pencil(sheet, visit.user, this.message))
        except RuleError as error:
            sheet.refusal = error.with_traceback(None)


async def require_pencil(visit: Visit, sheet: LiveSheet) -> None:
    if not sheet.may_write(visit.user):
        keeper = await visit.app.people.person(sheet.cover.keeper or 0)
        raise RuleError("keeper-not-you", name=keeper.name)


async def overrules(visit: Visit, sheet: LiveSheet) -> bool:
    """A chat's admin can end a sheet whose keeper has gone. Asking Telegram takes a call."""
    return not sheet.may_write(visit.user) and await visit.is_admin()
