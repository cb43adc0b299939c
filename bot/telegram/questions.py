"""A question on a screen, which a typed reply answers. Its Back button tells which it is."""

from contextlib import suppress
from typing import Any

from aiogram.filters import Filter
from aiogram.filters.callback_data import CallbackData
from aiogram.types import Message

from bot.telegram.context import UpdateContext
from bot.telegram.delivery.calls import Posted
from bot.telegram.filters import replied_to
from bot.telegram.screen import Screen


class Answers(Filter):
    """A reply to a question of that kind. The handler gets it as `asked`, and its `screen`."""

    def __init__(self, kind: type[CallbackData]) -> None:
        self._kind = kind

    async def __call__(self, message: Message, context: UpdateContext) -> bool | dict[str, Any]:
        screen = replied_to(message)
        if (
            screen
            and screen.reply_markup
            and screen.from_user
            and screen.from_user.id == context.client.bot.id
        ):
            with suppress(TypeError, ValueError):
                asked = self._kind.unpack(screen.reply_markup.inline_keyboard[-1][0].callback_data or "")
                return {"asked": asked, "screen": screen} if asked.model_dump()["back"] else False
        return False


def show_instead(context: UpdateContext, question: Message, screen: Screen) -> None:
    context.client.sender.change(Posted(context.chat, question.message_id, False), screen, context.topic)
