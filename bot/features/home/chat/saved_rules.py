"""Rules that a chat keeps under a name: their card, and the link that brings them to another chat."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from bot.features.house_rules.chat import saved_rules as screens
from bot.features.house_rules.chat.saved_rules import Saved
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.sheets.chat.sheet_chat import SheetChat
from bot.features.tables.chat.updates.lobbies import Lobbies
from bot.telegram.context import Answer, UpdateContext
from bot.telegram.filters import command

router = Router()

_LINK = "rules-"


@router.callback_query(Saved.filter())
async def saved_button(
    _: CallbackQuery,
    callback_data: Saved,
    context: UpdateContext,
    rulebook: Rulebook,
    lobbies: Lobbies,
    sheet_chat: SheetChat,
) -> Answer:
    t = context.t
    saved = await rulebook.require(context.chat, callback_data.id)
    match callback_data.do:
        case "card":
            context.reply(screens.card(saved, t, context.client.username))
        case "play":
            await lobbies.play_by(context, saved)
            context.show(None)
        case "score":
            await sheet_chat.open_with(context, saved)
            context.show(None)
        case "ask_to_delete":
            context.show(screens.ask_to_delete(saved, t))
        case "delete":
            context.show(None)
            await rulebook.delete(context.chat, saved.id)
            return context.own("saved-deleted")
    return None


async def _is_rules_link(_: Message, command: CommandObject) -> bool:
    return (command.args or "").startswith(_LINK)


@router.message(command("start"), _is_rules_link)
async def follow_link(_: Message, command: CommandObject, context: UpdateContext, rulebook: Rulebook) -> None:
    """In private, or in the group that the link has added the bot to."""
    saved = await rulebook.copy_from_link(context.chat, (command.args or "").removeprefix(_LINK))
    context.reply(screens.card(saved, context.t, context.client.username, news=context.t("saved-arrived")))
