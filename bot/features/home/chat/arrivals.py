"""Greeting a group that the bot has been added to."""

import math

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import Message
from cachetools import LRUCache

from bot.features.tournaments.commands.tournaments import Tournaments
from bot.telegram.context import UpdateContext
from bot.telegram.delivery.calls import Address
from bot.telegram.filters import command
from bot.telegram.screen import Screen

router = Router()  # goes ahead of /start, which the link "Add to group" sends as well

_ARRIVAL_SECONDS = 30


class Greetings:
    """Telegram announces one arrival in several ways, and the group is greeted once."""

    def __init__(self) -> None:
        self._greeted_at: LRUCache[int, float] = LRUCache(1000)

    def is_due(self, chat: int, now: float) -> bool:
        is_due = now >= self._greeted_at.get(chat, -math.inf) + _ARRIVAL_SECONDS
        if is_due:
            self._greeted_at[chat] = now
        return is_due

    async def forget(self, chat: int) -> None:
        self._greeted_at.pop(chat, None)


async def _brings_us(message: Message, context: UpdateContext) -> bool:
    """Not the change of status, which an upgrade to a supergroup sends too."""
    arrived = [member.id for member in message.new_chat_members or ()]
    return bool(message.group_chat_created) or context.client.bot.id in arrived


async def _is_adding_link(message: Message, command: CommandObject) -> bool:
    return message.chat.type != "private" and command.args == "new"


@router.message(_brings_us)
@router.message(command("start"), _is_adding_link)
async def greet(
    message: Message, context: UpdateContext, greetings: Greetings, tournaments: Tournaments
) -> None:
    client, chat = context.client, context.chat
    is_back_mid_game = not message.text and (
        await client.chats.has_open_game(chat, None) or await tournaments.at(chat)
    )
    if greetings.is_due(chat, client.core.clock.monotonic()) and not is_back_mid_game:
        client.sender.send(
            Address(chat, context.topic), Screen(context.t("hello-group", bot=context.mention))
        )
