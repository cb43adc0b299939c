"""What the club's handlers share: they work in groups, and a reply answers the question on a screen."""

from contextlib import suppress
from typing import Any

from aiogram.filters import Filter
from aiogram.types import Message

from bot.delivery.calls import Posted
from bot.handlers.context import UpdateContext
from bot.handlers.filters import replied_to
from bot.screens.club.buttons import RosterAsk, SeasonAsk
from bot.screens.screen import Screen
from engine.errors import RuleError


class Answers(Filter):
    """A reply to a question of that kind. The handler gets it as `asked`, and its `screen`."""

    def __init__(self, kind: type[RosterAsk | SeasonAsk]) -> None:
        self._kind = kind

    async def __call__(self, message: Message, context: UpdateContext) -> bool | dict[str, Any]:
        screen = replied_to(message)
        if screen and screen.reply_markup and screen.from_user and screen.from_user.id == context.app.bot.id:
            with suppress(TypeError, ValueError):
                asked = self._kind.unpack(screen.reply_markup.inline_keyboard[-1][0].callback_data or "")
                return {"asked": asked, "screen": screen} if asked.back else False
        return False


def show_instead(context: UpdateContext, question: Message, screen: Screen) -> None:
    context.app.sender.change(Posted(context.chat, question.message_id, False), screen, context.topic)


def require_group(context: UpdateContext) -> None:
    if context.private:
        raise RuleError("club-in-groups")
