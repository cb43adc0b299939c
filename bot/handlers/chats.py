"""What Telegram tells of chats themselves, and whatever no other handler took."""

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, ChatMemberUpdated, Message

from bot.delivery.calls import Address
from bot.handlers.context import Answer, NotTakenError, UpdateContext
from bot.handlers.filters import command
from bot.handlers.services import Services
from bot.screens.screen import Screen
from bot.store.people import is_private
from bot.support.errors import StaleButtonError

router = Router()
arrivals = Router()  # ahead of /start, which the link "Add to group" sends as well

_OUT = ("left", "kicked")


@router.my_chat_member()
async def bot_status(change: ChatMemberUpdated, app: Services) -> None:
    chat = change.chat.id
    if change.new_chat_member.status in _OUT:
        await app.chats.lost(chat)
    elif not is_private(chat) and change.chat.type != "channel":
        app.sender.try_photos_again(chat)
        await app.chats.redraw(chat)


async def _brings_us(message: Message, context: UpdateContext) -> bool:
    """Not the change of status, which an upgrade to a supergroup sends too."""
    arrived = [member.id for member in message.new_chat_members or ()]
    return bool(message.group_chat_created) or context.app.bot.id in arrived


async def _is_adding_link(message: Message, command: CommandObject) -> bool:
    return message.chat.type != "private" and command.args == "new"


@arrivals.message(_brings_us)
@arrivals.message(command("start"), _is_adding_link)
async def greet(message: Message, context: UpdateContext) -> None:
    app = context.app
    is_back_mid_game = not message.text and await app.chats.is_in_use(context.chat)
    if app.chats.is_greeting_due(context.chat, app.clock.now()) and not is_back_mid_game:
        app.sender.send(
            Address(context.chat, context.topic), Screen(context.t("hello-group", bot=context.mention))
        )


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
        raise NotTakenError
    elif message.text and message.text.startswith("/"):
        raise NotTakenError


@router.callback_query()
async def other_tap(_: CallbackQuery) -> Answer:
    raise StaleButtonError
