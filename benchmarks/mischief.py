"""All that goes wrong in a chaos run, apart from the kills."""

import asyncio
import math
import sqlite3
from collections import Counter, deque
from collections.abc import Awaitable, Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from time import monotonic
from typing import TypeVar

from benchmarks.party import Party
from benchmarks.phone import Phone
from benchmarks.promise import Sent, Tapped
from bot.core.concurrency import Tasks
from bot.sandbox import FloodWait, Sandbox, Tap
from bot.sandbox.faults import Failure

_OUTAGES: tuple[Failure, ...] = ("drop", "lost", "lost", "500", "502", FloodWait(2))
LONGEST_DELAY = 1.5  # seconds, before an update comes again or a block is lifted
_LOCK_SECONDS = 2.5  # longer than the bot waits for a lock
_PHONE_LOCK_SECONDS = 10  # longer than it waits for a turn to be shown


@dataclass(frozen=True)
class _Scene:
    """A move has just been tapped."""

    party: Party
    tap: Tap


@dataclass(frozen=True)
class _AppScene:
    """A move has just been sent through a socket."""

    party: Party
    phone: Phone
    move: Sent


_SceneT = TypeVar("_SceneT", _Scene, _AppScene)


class Mischief:
    """Strikes after a share `rate` of all moves. `slow` adds the faults that take seconds to play out."""

    def __init__(self, sandbox: Sandbox, database: Path, rate: float, *, slow: bool) -> None:
        self.done: Counter[str] = Counter()
        self.tasks = Tasks()
        self._sandbox = sandbox
        self._database = database
        self._rate = rate
        self._recent: deque[Tap] = deque(maxlen=200)
        self._weights: dict[Callable[[_Scene], Awaitable[None]], float] = {
            self._double_tap: 20,
            self._old_button: 10,
            self._foreign_button: 10,
            self._repeated_update: 10,
            self._garbled_update: 3,
            self._failed_send: 15,
            self._failed_answer: 5,
            self._failed_poll: 0.3 if slow else 1,
            self._deleted_message: 5,
            self._hand_in_group: 3,
            self._upgrade: 3,
            self._kick: 2,
            self._photos_denied: 2,
            self._block: 2,
            self._hung_call: 0.3 * slow,
            self._locked_database: 0.1 * slow,
        }
        self._app_weights: dict[Callable[[_AppScene], Awaitable[None]], float] = {
            self._socket_cut: 10,
            self._move_sent_twice: 5,
            self._old_move_sent_again: 5,
            self._app_closed: 3 * slow,
            self._phone_locked: 1 * slow,
        }

    def follow(self, party: Party) -> None:
        def tapped(tap: Tap) -> None:
            self._recent.append(tap)
            self._strike(self._weights, _Scene(party, tap))

        def sent(phone: Phone, move: Sent) -> None:
            self._strike(self._app_weights, _AppScene(party, phone, move))

        for player in party.players:
            player.on_move.append(tapped)
        for phone in party.phones:
            phone.on_move.append(partial(sent, phone))

    def _strike(self, weights: dict[Callable[[_SceneT], Awaitable[None]], float], scene: _SceneT) -> None:
        if scene.party.rng.random() < self._rate:
            (fault,) = scene.party.rng.choices(list(weights), list(weights.values()))
            self.tasks.spawn(self._commit(fault, scene))

    async def _commit(self, fault: Callable[[_SceneT], Awaitable[None]], scene: _SceneT) -> None:
        with suppress(_NoChanceError):
            await fault(scene)
            self.done[fault.__name__.strip("_").replace("_", " ")] += 1

    # Updates.

    async def _double_tap(self, scene: _Scene) -> None:
        scene.party.remember(scene.tap.user.tap(scene.tap.message, scene.tap.data))

    async def _old_button(self, scene: _Scene) -> None:
        own = (each.attempts[scene.tap.user.id] for each in scene.party.testimonies.values())
        _require(
            taps := [attempt.tap for attempts in own for attempt in attempts if isinstance(attempt, Tapped)]
        )
        old = scene.party.rng.choice(taps)
        scene.party.remember(old.user.tap(old.message, old.data))

    async def _foreign_button(self, scene: _Scene) -> None:
        other = scene.party.rng.choice(self._recent)
        _require(other.user is not scene.tap.user)
        _require(testimonies := list(scene.party.testimonies.values()))
        testimonies[-1].forgeries.append(scene.tap.user.tap(scene.tap.message, other.data))

    async def _repeated_update(self, scene: _Scene) -> None:
        """Late, and so out of order, and now and then to the next process."""
        update = self._sandbox.last_update
        await self._a_while(scene)
        self._sandbox.push(update)

    async def _garbled_update(self, scene: _Scene) -> None:
        kind = scene.party.rng.choice(["message", "callback_query", "a_kind_from_the_future"])
        self._sandbox.push({kind: {"id": None}})

    # Calls.

    async def _failed_send(self, scene: _Scene) -> None:
        rng, party = scene.party.rng, scene.party
        chat = rng.choice([party.group, *(player.user.private for player in party.players)])
        self._sandbox.fail(rng.choice(_OUTAGES), chat=chat, times=rng.choice([1, 1, 2]))

    async def _failed_answer(self, scene: _Scene) -> None:
        self._sandbox.fail(scene.party.rng.choice(_OUTAGES[:-1]), "answerCallbackQuery")

    async def _failed_poll(self, scene: _Scene) -> None:
        self._sandbox.fail(scene.party.rng.choice(_OUTAGES[:-1]), "getUpdates")

    async def _hung_call(self, scene: _Scene) -> None:
        self._sandbox.fail("hang", chat=scene.tap.user.private)

    # Chats.

    async def _deleted_message(self, scene: _Scene) -> None:
        party, user = scene.party, scene.tap.user
        _require(user.private.state == "open")
        posts = [message for message in user.sees(party.group) if message.from_bot]
        message = party.rng.choice([scene.tap.message, *posts[:1]])
        _require(not message.deleted and not any("Rematch" in button.text for button in message.buttons))
        _require("champion" not in message.text)
        message.chat.delete(message)
        if message.chat is user.private:
            user.say("/table")

    async def _hand_in_group(self, scene: _Scene) -> None:
        if (table := scene.party.players[0].find("My hand", scene.party.group)) is None:
            raise _NoChanceError
        scene.tap.user.tap(table, table.button("My hand"))

    async def _upgrade(self, scene: _Scene) -> None:
        _require(not scene.party.group.supergroup)
        scene.party.group.upgrade()

    async def _kick(self, scene: _Scene) -> None:
        _require((group := scene.party.group).bot_status == "member")
        group.kick_bot(ban=scene.party.rng.random() < 0.5)
        await self._a_while(scene)
        group.add_bot()

    async def _photos_denied(self, scene: _Scene) -> None:
        _require(scene.party.group.takes_photos)
        scene.party.group.deny_photos()

    async def _block(self, scene: _Scene) -> None:
        _require((user := scene.tap.user).private.state == "open")
        scene.party.left_at.setdefault(user.id, monotonic())
        user.block()
        await self._a_while(scene)
        user.unblock()
        user.say("/start")

    # Sockets.

    async def _socket_cut(self, scene: _AppScene) -> None:
        scene.phone.cut()

    async def _move_sent_twice(self, scene: _AppScene) -> None:
        await scene.phone.repeat(scene.move)

    async def _old_move_sent_again(self, scene: _AppScene) -> None:
        """Late enough to meet another turn, or the next round."""
        await asyncio.sleep(scene.party.rng.uniform(0, LONGEST_DELAY))
        _require(not scene.party.is_over)
        await scene.phone.repeat(scene.party.rng.choice(scene.phone.moves))

    async def _app_closed(self, scene: _AppScene) -> None:
        """For a while, or for good, and then the chat has to take over."""
        scene.phone.close_for(scene.party.rng.choice([1, 5, math.inf]))

    async def _phone_locked(self, scene: _AppScene) -> None:
        scene.phone.lock_for(_PHONE_LOCK_SECONDS)

    # Storage.

    async def _locked_database(self, _: _Scene) -> None:
        with closing(sqlite3.connect(self._database, check_same_thread=False)) as other:
            try:
                await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
            except sqlite3.OperationalError:
                raise _NoChanceError from None
            await asyncio.sleep(_LOCK_SECONDS)

    @staticmethod
    async def _a_while(scene: _Scene) -> None:
        await asyncio.sleep(scene.party.rng.uniform(0, LONGEST_DELAY))


class _NoChanceError(Exception):
    """This fault cannot happen here and now."""


def _require(condition: object) -> None:
    if not condition:
        raise _NoChanceError
