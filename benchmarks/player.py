"""A simulated person, who knows the bot only by what their chats show."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from random import Random
from typing import TypeVar

from bot.sandbox import Answer, Button, Chat, Message, Sandbox, Tap, User

T = TypeVar("T")

_TRY_AGAIN = ("I could not save", "Not so fast")
_MOST_TRIES = 30
_MOST_PATIENCE = 5  # times the first


class Lookout:
    """Watches each chat on its own, so that a thousand players do not all wake for every message."""

    def __init__(self, sandbox: Sandbox) -> None:
        self._listeners: defaultdict[Chat, list[Callable[[Message], object]]] = defaultdict(list)
        sandbox.subscribe(self._tell)

    def listen(self, chat: Chat, listener: Callable[[Message], object]) -> None:
        self._listeners[chat].append(listener)

    async def until(self, chat: Chat, condition: Callable[[], T | None], within: float | None) -> T | None:
        """The first true value of `condition`, asked whenever the chat changes. None if time runs out."""
        changed = asyncio.Event()
        self.listen(chat, listener := lambda _: changed.set())
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(within):
                    while not (value := condition()):
                        await changed.wait()
                        changed.clear()
                    return value
            return None
        finally:
            self._listeners[chat].remove(listener)

    def _tell(self, message: Message) -> None:
        for listener in self._listeners[message.chat]:
            listener(message)


class Player:
    """Speaks English, and tries again whatever gets no answer within `patience` seconds.

    When the tries run out, it raises TimeoutError.
    """

    def __init__(self, user: User, lookout: Lookout, rng: Random, patience: float = 3) -> None:
        self.user = user
        self.panel: Message | None = None
        self.on_move: list[Callable[[Tap], object]] = []  # given each tap that `play` makes, at once
        self.choose: Callable[[Sequence[Button]], Button] = rng.choice
        self._lookout = lookout
        self._patience = patience
        self._redraws = 0
        lookout.listen(user.private, self._notice)

    async def ask(self, text: str, label: str, chat: Chat | None = None) -> Message:
        """Say something until the chat has a message with such a button."""
        place = chat or self.user.private
        for patience in self._waits():
            self.user.say(text, place)
            if found := await self._lookout.until(place, lambda: self.find(label, place), patience):
                return found
        raise TimeoutError(f"{text!r} brought no button {label!r}")

    async def press(self, message: Message, button: Button | str) -> Answer:
        """Tap a button, or send its data, until the bot has taken it in. A late answer counts too."""
        taps: list[Tap] = []
        for patience in self._waits():
            taps.append(self.user.tap(message, button))
            with suppress(TimeoutError):
                await taps[-1].answered(patience)
            for tap in taps:
                if tap.answer and not tap.answer.text.startswith(_TRY_AGAIN):
                    return tap.answer
            if taps[-1].answer:
                await asyncio.sleep(patience / 3)
        raise TimeoutError(f"{button!r} was not taken in")

    async def play(self, think: Callable[[], float] = lambda: 0) -> None:
        """Tap a styled button whenever the panel has one, after `think()` seconds, until cancelled."""
        while True:
            await self._lookout.until(self.user.private, self._choices, None)
            await asyncio.sleep(think())
            if self.panel and (choices := self._choices()):
                await self._move(self.panel, self.choose(choices))

    def find(self, label: str, chat: Chat | None = None) -> Message | None:
        """The newest message with a button whose label contains this."""
        newest_first = reversed(self.user.sees(chat))
        return next((m for m in newest_first if any(label in button.text for button in m.buttons)), None)

    async def _move(self, panel: Message, button: Button) -> None:
        seen, tap = self._redraws, self.user.tap(panel, button)
        for listener in self.on_move:
            listener(tap)
        await self._lookout.until(self.user.private, lambda: self._redraws > seen, self._patience)

    def _waits(self) -> list[float]:
        """One for each try. They grow, or a crowd that tries again would keep a slow bot from catching up."""
        return [self._patience * min(tries, _MOST_PATIENCE) for tries in range(1, _MOST_TRIES + 1)]

    def _choices(self) -> list[Button]:
        # ✨ would have the strong computer player search for the move.
        buttons = self.panel.buttons if self.panel else []
        return [b for b in buttons if (b.style and "✨" not in b.text) or b.text == "I'm back"]

    def _notice(self, message: Message) -> None:
        if not message.deleted and any(button.text in ("☰", "I'm back") for button in message.buttons):
            self.panel = message
        elif message is self.panel:
            self.panel = None
        else:
            return
        self._redraws += 1
