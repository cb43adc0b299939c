"""The way from a group to the live table, for a bot with no Main Mini App: through the private chat."""

from aiogram import Router
from aiogram.types import Message

from bot.core.errors import GameGoneError
from bot.core.ids import small_number
from bot.features.tables.chat.drawing import app_buttons as live_table
from bot.telegram.context import UpdateContext
from bot.telegram.filters import StartLink

router = Router()


@router.message(StartLink("app"))
async def offer_live_table(_: Message, link: list[str], context: UpdateContext) -> None:
    """The answer tells nothing of the table. Who may see it is checked when the page connects."""
    app = context.app
    table = await app.tables.require(small_number("-".join(link)))
    if (address := app.table_screens.app_links.page(table)) is None:
        raise GameGoneError
    if table.is_open and table.has_started and context.user in table.players:
        app.table_messages.panels.show(table, context.chat, repost=True)
    else:
        context.reply(live_table.invitation(context.t, address))
