"""What Telegram tells of chats themselves, and whatever no other handler took."""

from aiogram import Router
from aiogram.types import CallbackQuery, ChatMemberUpdated, Message

from bot.delivery.calls import Address
from bot.handlers.context import Answer, UpdateContext
from bot.handlers.services import Services
from bot.screens.screen import Screen
from bot.store.people import is_private
from bot.support.errors import StaleButtonError

router = Router()

_OUT = ("left", "kicked")


@router.my_chat_member()
async def bot_status(change: ChatMemberUpdated, app: Services) -> None:
    chat = change.chat.id
    if change.new_chat_member.status in _OUT:
        await app.chats.lost(chat)
    elif not is_private(chat) and change.chat.type != "channel":
        app.sender.try_photos_again(chat)
        await app.chats.redraw(chat)
        if change.old_chat_member.status in _OUT and not await app.chats.is_in_use(chat):
            t = await app.people.words(chat)
            app.sender.send(Address(chat), Screen(t("hello-group", bot=f"@{app.username}")))


@router.message()
async def other_message(message: Message, context: UpdateContext) -> None:
    chats = context.app.chats
    if message.migrate_to_chat_id:
        await chats.moved(context.chat, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await chats.moved(message.migrate_from_chat_id, context.chat)
    elif message.left_chat_member:
        await chats.member_left(context.chat, message.left_chat_member.id)
    elif message.forum_topic_reopened:
        await chats.redraw(context.chat)
    elif context.private and message.text:
        context.reply(context.t("not-understood"))


@router.callback_query()
async def other_tap(_: CallbackQuery) -> Answer:
    raise StaleButtonError
