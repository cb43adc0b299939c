"""The commands that act on one table or sheet. Each is typed, or repeated by the answer to "Which table?"."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import TypeAlias, get_args

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.core.errors import GameGoneError
from bot.features.home.chat.buttons import TableCommand, WhichTable
from bot.features.home.chat.which_table import Chooser
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command

# By name. Each is given the words that follow the command.
GameCommands: TypeAlias = Mapping[str, Callable[[UpdateContext, str], Awaitable[None]]]

router = Router()


@router.message(command(*get_args(TableCommand)))
async def typed_command(
    _: Message, command: CommandObject, context: UpdateContext, game_commands: GameCommands
) -> None:
    await game_commands[command.command.lower()](context, command.args or "")


@router.callback_query(WhichTable.filter())
async def table_chosen(
    _: CallbackQuery,
    callback_data: WhichTable,
    context: UpdateContext,
    chooser: Chooser,
    game_commands: GameCommands,
) -> Answer:
    context = replace(context, chosen=callback_data.game_id)
    if not (await chooser.candidates(context)).games:
        raise GameGoneError
    await game_commands[callback_data.command](context, "")
    context.show(None)
    return None
