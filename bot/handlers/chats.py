"""What Telegram tells of chats themselves, and whatever no other handler took."""

from aiogram import Router
from aiogram.types import CallbackQuery, ChatMemberUpdated, Message

from bot.delivery.calls import Address
from bot.handlers.visit import Answer, Visit
from bot.screens.screen import Screen
from bot.services import Services
from bot.store.people import is_private
from engine.errors import RuleError

router = Router()

_OUT = ("left", "kicked")


@router.my_chat_member()
async def bot_status(change: ChatMemberUpdated, app: Services) -> None:
    chat = change.chat.id
    if change.new_chat_member.status in _OUT:
        await app.chats.lost(chat)
    elif not is_private(chat) and change.chat.type != "channel":
        app.courier.try_photos_again(chat)
        await app.chats.regained(chat)
        await app.easel.redraw(chat)
        in_use = await app.tables.of_chat(chat) or await app.sheets.at(chat, 0)
        if change.old_chat_member.status in _OUT and not in_use:
            t = await app.people.words(chat)
            app.courier.send(Address(chat), Screen(t("hello-group", bot=f"@{app.username}")))


@router.message()
async def other_message(message: Message, visit: Visit) -> None:
    chats = visit.app.chats
    if message.migrate_to_chat_id:
        await chats.moved(visit.chat, message.migrate_to_chat_id)
    elif message.migrate_from_chat_id:
        await chats.moved(message.migrate_from_chat_id, visit.chat)
    elif message.left_chat_member:
        await chats.member_left(visit.chat, message.left_chat_member.id)
    elif message.forum_topic_reopened:
        await chats.regained(visit.chat)
        await visit.app.easel.redraw(visit.chat)
    elif visit.private and message.text:
        visit.reply(visit.t("not-understood"))


@router.callback_query()
async def other_tap(_: CallbackQuery) -> Answer:
    raise RuleError("stale-button")
