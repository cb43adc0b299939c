"""/start and /help."""

from aiogram import Router
from aiogram.types import Message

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
) -> None:
    if not context.private:
        await lobbies.offer_games(context)
        return
    if await game_list.offer(context):
        return
    meant = await chooser.candidates(context)
    if meant.sheets or any(table.has_started or not table.venue.is_shared for table in meant.tables):
        if to_app := guide.to_app(context):
            context.reply(Screen(context.t("welcome-back"), [to_app], silent=True))
        await controls.bring_back(context)
    else:
        context.reply(guide.welcome(context))


@router.message(command("help"))
async def help_(_: Message, context: UpdateContext) -> None:
    context.reply(guide.commands(context))
