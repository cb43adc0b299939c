"""The way from a group to the app, for a bot with no Main Mini App: through the private chat."""

from aiogram import Router
from aiogram.types import Message

from bot.core.errors import GameGoneError
from bot.core.ids import small_number
from bot.features.tables.chat.drawing import app_buttons
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.commands.tables import Tables
from bot.telegram.context import UpdateContext
from bot.telegram.filters import StartLink

router = Router()


@router.message(StartLink("app"))
async def offer_app(
    _: Message,
    link: list[str],
    context: UpdateContext,
    tables: Tables,
    table_screens: TableScreens,
    table_messages: TableMessages,
) -> None:
    """The answer tells nothing of the table. Who may see it is checked when the page connects."""
    table = await tables.require(small_number("-".join(link)))
    if (address := table_screens.app_links.page(table)) is None:
        raise GameGoneError
    if table.is_open and table.has_started and context.user in table.players:
        table_messages.panels.show(table, context.chat, repost=True)
    else:
        context.reply(app_buttons.invitation(context.t, address))
