"""What Telegram tells of chats themselves, and whatever no feature took."""

from aiogram import Router
from aiogram.types import CallbackQuery, ChatMemberUpdated, Message

from bot.core.accounts import is_private
from bot.core.errors import StaleButtonError
from bot.core.membership import is_in_chat
from bot.telegram.client import ChatClient
from bot.telegram.context import Answer, NotTakenError, UpdateContext
from bot.telegram.screen import CLOSE

router = Router()


@router.my_chat_member()
async def bot_status(change: ChatMemberUpdated, client: ChatClient) -> None:
    chat = change.chat.id
    if not is_in_chat(change.new_chat_member):
        await client.chats.lost(chat)
    elif not is_private(chat) and change.chat.type != "channel":
        client.sender.try_photos_again(chat)
        await client.chats.redraw(chat)


@router.message()
async def other_message(message: Message, context: UpdateContext) -> None:
    chats = context.client.chats
    if message.migrate_to_chat_id:
        await chats.moved(context.chat, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await chats.moved(message.migrate_from_chat_id, context.chat)
    elif message.left_chat_member:
        await chats.on_member_left.run(context.chat, message.left_chat_member.id)
    elif message.forum_topic_reopened:
        await chats.redraw(context.chat)
    elif context.private and message.text:
        context.reply(context.t("not-understood"))
        raise NotTakenError
    elif message.text and message.text.startswith("/"):
        raise NotTakenError


@router.callback_query()
async def other_tap(query: CallbackQuery, context: UpdateContext) -> Answer:
    if query.data != CLOSE:
        raise StaleButtonError
    context.show(None)
    return None
