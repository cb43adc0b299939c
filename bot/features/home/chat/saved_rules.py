"""Rules that a chat keeps under a name: their card, and the link that brings them to another chat."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.features.house_rules.chat import saved_rules as screens
from bot.features.house_rules.chat.saved_rules import Saved
from bot.features.house_rules.commands import saved as saved_rules
from bot.features.house_rules.store import saved as rows
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command

router = Router()

_LINK = "rules-"


@router.callback_query(Saved.filter())
async def saved_button(_: CallbackQuery, callback_data: Saved, context: UpdateContext) -> Answer:
    app, t = context.app, context.t
    saved = await saved_rules.require(app.database, context.chat, app.engines, callback_data.id)
    match callback_data.do:
        case "card":
            context.reply(screens.card(saved, t, app.username))
        case "play":
            await app.lobbies.play_by(context, saved)
            context.show(None)
        case "score":
            await app.sheet_chat.open_with(context, saved)
            context.show(None)
        case "ask_to_delete":
            context.show(screens.ask_to_delete(saved, t))
        case "delete":
            context.show(None)
            async with app.database.transaction() as transaction:
                await rows.delete(transaction, context.chat, saved.id)
            return context.own("saved-deleted")
    return None


async def _is_rules_link(_: Message, command: CommandObject) -> bool:
    return (command.args or "").startswith(_LINK)


@router.message(command("start"), _is_rules_link)
async def follow_link(_: Message, command: CommandObject, context: UpdateContext) -> None:
    """In private, or in the group that the link has added the bot to."""
    app, link = context.app, (command.args or "").removeprefix(_LINK)
    given = await saved_rules.by_link(app.database, link, app.engines)
    async with app.database.transaction() as transaction:
        saved = await saved_rules.copy(transaction, context.chat, given)
    context.reply(screens.card(saved, context.t, app.username, news=context.t("saved-arrived")))
