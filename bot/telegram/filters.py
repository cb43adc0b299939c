"""Filters. All are coroutines: aiogram sends a plain function, `F` included, through a thread."""

import re
from typing import Any

from aiogram.filters import Command, Filter
from aiogram.types import Message

from engine.errors import RuleError
from engine.typed_cards import read_cards


def command(*names: str) -> Command:
    return Command(*names, ignore_case=True)


class StartLink(Filter):
    """`/start` in private with a payload `KIND-...`. The handler gets its other parts as `link`."""

    def __init__(self, kind: str) -> None:
        self._kind = kind

    async def __call__(self, message: Message) -> bool | dict[str, Any]:
        start, _, payload = (message.text or "").partition(" ")
        kind, *link = payload.strip().split("-")
        return (
            {"link": link}
            if message.chat.type == "private" and (start, kind) == ("/start", self._kind)
            else False
        )


async def typed(message: Message) -> bool:
    """Text that is not a command. A placement with nothing on top starts with a slash too: `/JdKc / As`."""
    if message.text is None:
        return False
    if not (found := re.match(r"/([A-Za-z_]{3,})(@\w+)?(\s|$)", message.text)):
        return True
    try:
        return bool(read_cards(found[1]))
    except RuleError:
        return False


def replied_to(message: Message) -> Message | None:
    """In a topic, a message that replies to nothing replies to the topic."""
    to = message.reply_to_message
    return None if to is None or to.forum_topic_created else to
