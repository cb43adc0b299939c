"""/settings."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from bot.core.errors import StaleButtonError
from bot.features.home.chat.buttons import Setting
from bot.features.home.chat.drawing import guide
from bot.features.tables.commands.tables import Tables
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command
from engine.errors import RuleError
from locales import LANGUAGES

router = Router()


@router.message(command("settings"))
async def settings(_: Message, context: UpdateContext) -> None:
    context.reply(guide.settings(context.t, await context.person() if context.private else None))


@router.callback_query(Setting.filter())
async def change_setting(
    _: CallbackQuery, callback_data: Setting, context: UpdateContext, tables: Tables
) -> Answer:
    chats, name, value = context.client.chats, callback_data.name, callback_data.value
    if name.endswith("language") and value in LANGUAGES:
        here = [] if context.private else await tables.all_at(*context.place)
        is_onlooker = here and all(table.index_of(context.user) is None for table in here)
        if is_onlooker and not await context.is_admin():
            raise RuleError("not-seated")
        await chats.set_language(context.chat, value)
    elif context.private and not name.endswith("language"):
        if name == "auto_play":
            await tables.choose_auto_play(context.chat, on=value == "on")
        else:
            await context.accounts.update(context.chat, **{name: value == "on"})
        await chats.redraw(context.chat)
    else:
        raise StaleButtonError
    t = await context.accounts.words(context.chat)
    if name == "welcome_language":
        context.show(guide.welcome(t, context.client.username))
    else:
        context.show(guide.settings(t, await context.person() if context.private else None))
    return None
