"""/start and /help."""

from aiogram import Router
from aiogram.types import Message

from bot.features.home.chat.controls import Controls
from bot.features.home.chat.drawing import guide
from bot.features.home.chat.which_table import Chooser
from bot.features.tables.chat.updates.lobbies import Lobbies
from bot.telegram.context import UpdateContext
from bot.telegram.filters import command

router = Router()


@router.message(command("start"))
async def start(
    _: Message, context: UpdateContext, lobbies: Lobbies, chooser: Chooser, controls: Controls
) -> None:
    if not context.private:
        await lobbies.offer_games(context)
        return
    meant = await chooser.candidates(context)
    if meant.sheets or any(table.has_started or not table.venue.is_shared for table in meant.tables):
        await controls.bring_back(context)
    else:
        context.reply(guide.welcome(context.t, context.client.username))


@router.message(command("help"))
async def help_(_: Message, context: UpdateContext) -> None:
    context.reply(guide.commands(context.t, context.client.username, context.mention))
