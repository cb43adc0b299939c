"""Every update passes here before anything of it is stored."""

from aiogram.exceptions import AiogramError, TelegramForbiddenError, TelegramMigrateToChat
from aiogram.types import CallbackQuery, ChatMemberUpdated, Message, Update, User

from bot.core.accounts import is_private
from bot.core.membership import is_in_chat
from bot.features.hosting.chat.outsiders import Outsiders
from bot.features.hosting.chat.owner_menus import OwnerMenus
from bot.features.hosting.commands.access import Access
from bot.features.hosting.commands.bans import Bans
from bot.telegram.client import ChatClient
from bot.telegram.context import user_of
from bot.telegram.filters import replied_to
from engine.errors import RuleError


async def ask_telegram(client: ChatClient, group: int, user: int) -> bool | None:
    """Whether the group has the user; None if Telegram does not say."""
    try:
        member = await client.bot.get_chat_member(group, user, request_timeout=5)
    except TelegramMigrateToChat as error:
        await client.chats.moved(group, error.migrate_to_chat_id)
        return await ask_telegram(client, error.migrate_to_chat_id, user)
    except TelegramForbiddenError:  # the bot has been removed from it
        return False
    except AiogramError:
        return None
    return is_in_chat(member)


class Door:
    def __init__(self, client: ChatClient, access: Access, bans: Bans, menus: OwnerMenus) -> None:
        self._client = client
        self._core = client.core
        self._access = access
        self._bans = bans
        self._menus = menus
        self._outsiders = Outsiders(client, bans)

    async def admits(self, update: Update) -> bool:
        if query := update.callback_query:
            return await self._admits_tap(query)
        if message := update.message or update.edited_message:
            return await self._admits_message(message, is_new=update.message is not None)
        return update.my_chat_member is None or await self._admits_status(update.my_chat_member)

    async def _refusal(self, chat: int, sender: User | None, *, is_use: bool) -> RuleError | None:
        """Telegram lets only a group's members write in it, so there the group's invitation is enough."""
        user = user_of(sender)
        if user and is_use and not is_private(chat):
            await self._access.note_use(chat, user)
        try:
            await self._access.require(chat)
        except RuleError as refusal:
            return refusal
        await self._menus.follow(chat)
        return RuleError("banned") if user and self._bans.has(user) else None

    async def _is_known(self, chat: int) -> bool:
        """What befalls such a chat is followed even while it is not served."""
        return (
            is_private(chat)
            or self._access.may_serve(chat)
            or bool((await self._core.accounts.group(chat)).title)
        )

    async def _admits_status(self, change: ChatMemberUpdated) -> bool:
        chat, user = change.chat.id, user_of(change.from_user)
        is_added = not is_in_chat(change.old_chat_member) and change.chat.type != "channel"
        if user and is_added and not is_private(chat):
            await self._access.note_use(chat, user)
        return await self._is_known(chat)

    async def _admits_message(self, message: Message, *, is_new: bool) -> bool:
        chat = message.chat.id
        if message.migrate_to_chat_id or message.migrate_from_chat_id:
            return True
        if message.left_chat_member:
            return await self._is_known(chat)
        for member in message.new_chat_members or ():
            self._access.doubt(member.id)
        is_use = is_new and self._is_for_us(message)
        if (refusal := await self._refusal(chat, message.from_user, is_use=is_use)) is None:
            return True
        if is_use:
            await self._outsiders.answer_message(message, refusal)
        return False

    async def _admits_tap(self, query: CallbackQuery) -> bool:
        message = query.message
        if message is None:  # it gets nowhere, and stores nothing
            return True
        if (refusal := await self._refusal(message.chat.id, query.from_user, is_use=True)) is None:
            return True
        await self._outsiders.answer_tap(query, message, refusal)
        return False

    def _is_for_us(self, message: Message) -> bool:
        bot, first_word = self._client.bot.id, next(iter((message.text or "").split()), "")
        addressee, asked = first_word.partition("@")[2].lower(), replied_to(message)
        return bool(
            is_private(message.chat.id)
            or (first_word.startswith("/") and addressee in ("", self._client.username.lower()))
            or (asked and asked.from_user and asked.from_user.id == bot)
            or message.group_chat_created
            or any(member.id == bot for member in message.new_chat_members or ())
        )
