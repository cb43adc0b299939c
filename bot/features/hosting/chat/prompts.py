"""Questions that are answered by a reply. Nothing is stored: the reply quotes its question."""

from aiogram.types import Message

from bot.telegram.context import UpdateContext
from bot.telegram.filters import replied_to, typed


async def question_answered(message: Message, context: UpdateContext) -> str:
    """The text of the bot's message that this one answers in private, or nothing."""
    asked = replied_to(message)
    is_ours = asked and asked.from_user and asked.from_user.id == context.client.bot.id
    return (asked.text or "") if asked and is_ours and context.private and await typed(message) else ""
