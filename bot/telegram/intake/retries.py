"""Someone whose answer was refused tries again, as often in reply to the refusal as to the question."""

from aiogram.types import Message
from cachetools import LRUCache

from bot.telegram.filters import replied_to


class Retries:
    def __init__(self) -> None:
        # What each refused message replied to, by its chat, its sender and the refusal's words.
        self._questions: LRUCache[tuple[int, int, str], Message | None] = LRUCache(1000)

    def note_refusal(self, message: Message, why: str) -> None:
        question = replied_to(message)
        is_answer = bool(question and question.from_user and question.from_user.is_bot)
        # A command answers nothing, so a reply to its refusal is about the command.
        is_line = message.chat.type == "private" and not any(
            e.type == "bot_command" for e in message.entities or ()
        )
        if message.from_user and (is_answer or is_line):
            self._questions[message.chat.id, message.from_user.id, why] = question

    def as_meant(self, message: Message) -> Message:
        """A reply to one's own refusal becomes a reply to whatever the refused message answered."""
        to = replied_to(message)
        if not (to and to.text and to.from_user and to.from_user.is_bot and message.from_user):
            return message
        question = self._questions.get((message.chat.id, message.from_user.id, to.text), to)
        return message if question is to else message.model_copy(update={"reply_to_message": question})
