"""Which part of its chat a message is in: a topic, or the comments under a channel's post."""

from aiogram.types import InaccessibleMessage, Message
from cachetools import LRUCache

from bot.telegram.client import ChatClient
from bot.telegram.store import messages


class Topics:
    def __init__(self, client: ChatClient) -> None:
        self._client = client
        self._posts: LRUCache[tuple[int, int], bool] = LRUCache(5000)  # only a direct comment shows its post

    async def of(self, message: Message | InaccessibleMessage) -> int:
        """0 for none. An ordinary thread of replies has a thread id too, but is no place of its own."""
        chat = message.chat.id
        if isinstance(message, InaccessibleMessage):
            game = await messages.game_shown(self._client.core.database, chat, message.message_id)
            return int(game["topic"]) if game else 0
        thread = message.message_thread_id or 0
        if message.reply_to_message and message.reply_to_message.is_automatic_forward:
            self._posts[chat, thread] = True
        if message.is_topic_message or self._posts.get((chat, thread)):
            return thread
        # The games of a deleted topic go on in the main one, and are meant unless it has its own.
        deleted = self._client.sender.deleted_topics.get(chat)
        has_game = self._client.chats.has_open_game
        if deleted and await has_game(chat, deleted) and not await has_game(chat, 0):
            return deleted
        return 0

    async def are_in_use(self, message: Message | InaccessibleMessage) -> bool:
        """Whether each topic of the chat has games of its own. No update says when that changes."""
        if message.chat.is_forum or (isinstance(message, Message) and message.is_topic_message):
            return True
        return message.chat.type == "private" and bool((await self._client.bot.me()).has_topics_enabled)
