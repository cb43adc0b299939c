"""The answer to "Which table?", which carries the command that asked."""

from dataclasses import replace

from aiogram import Router
from aiogram.types import CallbackQuery

from bot.core.errors import GameGoneError
from bot.features.home.chat import controls, guide
from bot.features.home.chat import export as archive
from bot.features.home.chat import undo as lines
from bot.features.home.chat.buttons import WhichTable
from bot.features.home.chat.which_table import candidates
from bot.telegram.context import Answer, UpdateContext

router = Router()


@router.callback_query(WhichTable.filter())
async def table_chosen(_: CallbackQuery, callback_data: WhichTable, context: UpdateContext) -> Answer:
    context = replace(context, chosen=callback_data.game_id)
    if not ((meant := await candidates(context)).tables or meant.sheets):
        raise GameGoneError
    match callback_data.command:
        case "table":
            await controls.bring_back(context)
        case "stop":
            await controls.stop(context)
        case "rules":
            await guide.show_rules(context)
        case "export":
            await archive.export(context)
        case "undo":
            await lines.undo(context)
        case presence:
            await controls.change_presence(context, presence)
    context.show(None)
    return None
