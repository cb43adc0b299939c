"""Editing many old messages, such as those with a forgotten name, behind the games being played."""

from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from bot.core.database import Transaction
from bot.telegram.delivery.queue import Urgency
from bot.telegram.delivery.sender import Sender
from bot.telegram.screen import Screen
from bot.telegram.store import messages
from bot.telegram.store.messages import Slot


class Amendments:
    """One feature's, in these roles. A chat has one of them in the queue at a time."""

    def __init__(
        self, sender: Sender, roles: Sequence[str], draw: Callable[[Slot], Awaitable[Screen | None]]
    ) -> None:
        self._sender = sender
        self._roles = roles
        self._draw = draw
        self._waiting: dict[int, deque[tuple[Slot, int]]] = {}  # by chat; the first is under way

    async def note(self, transaction: Transaction, game_id: int) -> None:
        """Call in the commit that outdates a game's messages, so that a restart does not lose them."""
        await messages.mark_outdated(transaction, game_id, self._roles)

    def add(self, game_id: int, chat: int, topic: int) -> None:
        """Call after that commit."""
        for role in self._roles:
            self._enqueue(Slot(game_id, role, chat), topic)

    async def resume(self) -> None:
        for slot, topic in (await self._sender.index.outdated(self._roles)).items():
            self._enqueue(slot, topic)

    def _enqueue(self, slot: Slot, topic: int) -> None:
        waiting = self._waiting.setdefault(slot.chat, deque())
        waiting.append((slot, topic))
        if len(waiting) == 1:
            self._start(slot, topic)

    def _start(self, slot: Slot, topic: int) -> None:
        async def if_still_there() -> Screen | None:
            return await self._draw(slot) if await self._sender.index.find(slot) else None

        # A message that somebody has deleted is not sent again, unless its game has asked for it since.
        draw = partial(self._draw, slot) if self._sender.owes(slot) else if_still_there
        self._sender.refresh(slot, draw, Urgency.BACKLOG, topic=topic, done=partial(self._next, slot.chat))

    def _next(self, chat: int, _: bool) -> None:
        slot, _topic = (waiting := self._waiting[chat]).popleft()
        self._sender.index.note_amended(slot)
        if waiting:
            self._start(*waiting[0])
        else:
            del self._waiting[chat]
