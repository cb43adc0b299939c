"""/start and /help."""

from aiogram import Router
from aiogram.types import Message

from bot.features.coach.commands.puzzles import Puzzles
from bot.features.home.chat.controls import Controls
from bot.features.home.chat.drawing import guide
from bot.features.home.chat.own_games import GameList
from bot.features.home.chat.which_table import Chooser
from bot.features.tables.chat.updates.lobbies import Lobbies
from bot.telegram.context import UpdateContext
from bot.telegram.filters import command
from bot.telegram.screen import Screen

router = Router()


@router.message(command("start"))
async def start(
    _: Message,
    context: UpdateContext,
    *,
    lobbies: Lobbies,
    chooser: Chooser,
    controls: Controls,
    game_list: GameList,
    puzzles: Puzzles,
) -> None:
    if not context.private:
        await lobbies.offer_games(context)
        return
    due = await puzzles.count_due(context.chat)
    if await game_list.offer(context, due):
        return
    meant = await chooser.candidates(context)
    if meant.sheets or any(table.has_started or not table.venue.is_shared for table in meant.tables):
        if shortcuts := guide.shortcuts(context, due):
            context.reply(Screen(context.t("welcome-back"), shortcuts, silent=True))
        await controls.bring_back(context)
    else:
        context.reply(guide.welcome(context, due))


@router.message(command("help"))
async def help_(_: Message, context: UpdateContext) -> None:
    context.reply(guide.commands(context))
