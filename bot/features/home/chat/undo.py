"""/undo: which sheet it means, and why an online game has none."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import Message

from bot.features.home.chat.which_table import Candidates, candidates, the_one
from bot.features.sheets.model.sheet import LiveSheet
from bot.telegram.context import UpdateContext
from bot.telegram.filters import command
from engine.errors import RuleError

router = Router()

_STILL_WARM_SECONDS = 24 * 3600  # until then, /undo reopens a sheet that has ended


@router.message(command("undo"))
async def undo_command(message: Message, command: CommandObject, context: UpdateContext) -> None:
    await undo(context, await context.app.sheet_chat.replied_to(context, message), command.args or "")


async def undo(context: UpdateContext, sheet: LiveSheet | None = None, words: str = "") -> None:
    sheets = context.app.sheets
    meant = await candidates(context, words)
    if not (sheet or words or context.chosen or context.private):
        sheet = await _own_that_has_ended(context, meant)
    sheet = sheet or the_one(context, meant.sheets, "undo")
    here = (
        await context.app.tables.of_user(context.chat)
        if context.private
        else await context.app.tables.of_chat(context.chat)
    )
    if sheet is None and any(table.status == "playing" for table in here):
        raise RuleError("no-taking-back")
    sheet = sheet or await sheets.last_at(*context.place)
    if sheet is None or _is_cold(sheet, context):
        raise RuleError("keeper-no-sheet", command=f"/score{context.mention}")
    await context.app.sheet_chat.undo(context, sheet)


async def _own_that_has_ended(context: UpdateContext, meant: Candidates) -> LiveSheet | None:
    """For a sender who has gone on to no other game. It comes before other people's open sheets."""
    user = context.user
    if any(each.is_own(user) for each in meant.sheets) or any(user in each.players for each in meant.tables):
        return None
    last = await context.app.sheets.last_used_at(*context.place, user=user)
    return last if last and last.is_own(user) and not _is_cold(last, context) else None


def _is_cold(sheet: LiveSheet, context: UpdateContext) -> bool:
    return sheet.ended_at is not None and context.app.clock.now() > sheet.ended_at + _STILL_WARM_SECONDS
