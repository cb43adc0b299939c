"""Editing many old messages, such as those with a forgotten name, behind everything that is live."""

from collections import deque
from collections.abc import Callable
from functools import partial

from bot.telegram.delivery.queue import Urgency
from bot.telegram.delivery.sender import Draw, Sender
from bot.telegram.screen import Screen
from bot.telegram.store.messages import Slot


class Amendments:
    """A chat has one of them in the queue at a time. After a restart, the rest stay as they were sent."""

    def __init__(self, sender: Sender) -> None:
        self._sender = sender
        self._waiting: dict[int, deque[Callable[[], None]]] = {}  # by chat; the first is under way

    def add(self, slot: Slot, draw: Draw, topic: int) -> None:
        waiting = self._waiting.setdefault(slot.chat, deque())
        waiting.append(partial(self._start, slot, draw, topic))
        if len(waiting) == 1:
            waiting[0]()

    def _start(self, slot: Slot, draw: Draw, topic: int) -> None:
        async def if_still_there() -> Screen | None:
            return await draw() if await self._sender.index.find(slot) else None

        # A message that somebody has deleted is not sent again, unless its game has asked for it since.
        chosen = draw if self._sender.owes(slot) else if_still_there
        self._sender.refresh(slot, chosen, Urgency.BACKLOG, topic=topic, done=partial(self._next, slot.chat))

    def _next(self, chat: int, _: bool) -> None:
        (waiting := self._waiting[chat]).popleft()
        if waiting:
            waiting[0]()
        else:
            del self._waiting[chat]
