"""An edited message that a sheet has answered."""

from aiogram import Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.types import Message

from bot.features.sheets.chat.updates.incoming import incoming, sheet_actor
from bot.features.sheets.commands.sheets import Sheets
from bot.telegram.context import UpdateContext
from bot.telegram.edits import FOLLOWS_OWN_EDITS, remembered_checksum, take_message
from bot.telegram.filters import typed

router = Router()


@router.edited_message()
async def edited(message: Message, context: UpdateContext, sheets: Sheets) -> object:
    """A line is corrected on its sheet. A command that was refused is handled again, as if just sent."""
    edit = incoming(context)
    if not (answers := await sheets.answers(context.chat, edit)):
        raise SkipHandler
    noted = await remembered_checksum(message, context)
    before = answers[-1].text if noted is None else noted
    if edit.text == before or any(answer.event >= edit.event for answer in answers):
        return FOLLOWS_OWN_EDITS
    if await typed(message):
        if sheet := await sheets.get(answers[-1].sheet):
            await sheets.edit_line(answers, await sheet_actor(context, sheet), edit, message.text or "")
    elif all(answer.refused for answer in answers) and before is not None:
        await take_message(message, context)
    return FOLLOWS_OWN_EDITS
