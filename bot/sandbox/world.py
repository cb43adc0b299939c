"""What the sandbox's users, chats and Bot API methods share."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import TYPE_CHECKING

from bot.sandbox.files import Files
from bot.sandbox.messages import Message, Tap
from bot.sandbox.updates import Updates

if TYPE_CHECKING:
    from bot.sandbox.chats import Chat
    from bot.sandbox.users import User

TAP_SECONDS = 15  # to answer a tap, or to send an ephemeral message on the strength of it


class World:
    def __init__(self, now: Callable[[], float]) -> None:
        self.now = now
        self.users: dict[int, User] = {}
        self.chats: dict[int, Chat] = {}  # an upgraded group is here under both its ids
        self.files = Files()
        self.updates = Updates(now)
        self.listeners: list[Callable[[Message], object]] = []
        self.first_message_id = 1
        self.may_join_groups = True
        self.has_privacy_mode = True
        self.has_private_topics = False
        self.main_app: str | None = None  # its address
        self._taps: dict[str, Tap] = {}
        self._tap_ids = count(1)

    def announce(self, message: Message) -> None:
        for listener in tuple(self.listeners):
            listener(message)

    def new_tap(self, user: User, message: Message, data: str) -> Tap:
        while self._taps and not self.fresh_tap(oldest := next(iter(self._taps))):
            del self._taps[oldest]
        tap = Tap(f"{self.first_message_id}{next(self._tap_ids):09}", user, message, data, self.now())
        self._taps[tap.id] = tap
        return tap

    def fresh_tap(self, tap_id: str | None) -> Tap | None:
        tap = self._taps.get(tap_id or "")
        return tap if tap and self.now() - tap.time <= TAP_SECONDS else None
