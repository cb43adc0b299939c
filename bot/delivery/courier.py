"""The one way out to Telegram for every message."""

import logging
import sqlite3
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol, TypeAlias

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest, TelegramMigrateToChat, TelegramRetryAfter

from bot.clock import Clock
from bot.concurrency import Recent
from bot.delivery import calls
from bot.delivery.calls import Address, PaintError, Posted
from bot.delivery.faults import Fault, diagnose
from bot.delivery.queue import Attempt, Job, Queue, Urgency
from bot.delivery.register import Register
from bot.metrics import API_ERRORS
from bot.screens.screen import Document, Screen
from bot.store.messages import Slot

log = logging.getLogger(__name__)

Draw: TypeAlias = Callable[[], Awaitable[Screen | None]]  # None takes the message away
Done: TypeAlias = Callable[[bool], None]  # told whether the screen got there

_MOST_WAITING_REPLIES = 40  # to one chat; a flood of commands must not fill the memory
_MOST_REFUSALS = 3
_FAILURES_OF_A_PICTURE = 6  # about half a minute; on a bad line, text may get through where it does not
_FAILURES_OF_A_REPLY = 10  # about three minutes, after which nobody is waiting for it
_LONGEST_REST = 30
_PHOTO_BAN_SECONDS = 600  # before pictures are tried again in a chat that denied them


class ChatNews(Protocol):
    """What a failed call can reveal about a chat."""

    async def moved(self, old: int, new: int) -> None: ...

    async def lost(self, chat: int) -> None: ...


@dataclass(eq=False, slots=True)
class _Parcel:
    to: Address
    draw: Callable[[], Awaitable[Screen | Document | None]]
    slot: Slot | None = None
    over: Posted | None = None  # the message to change, where no slot remembers it
    repost: bool = False
    done: list[Done] = field(default_factory=list)
    as_text: bool = False
    refusals: int = 0
    losses: int = 0  # of the message that it was to change

    def inherit(self, failed: "_Parcel") -> None:
        """Take on what was asked of an earlier parcel for the same slot."""
        if failed is not self:
            self.to = replace(self.to, tap=self.to.tap or failed.to.tap)
            self.repost |= failed.repost
            self.done += failed.done


class Courier:
    def __init__(self, bot: Bot, queue: Queue, register: Register, clock: Clock) -> None:
        self.register = register
        self.news: ChatNews | None = None
        self._bot = bot
        self._queue = queue
        self._clock = clock
        self._stale: dict[Slot, _Parcel] = {}  # waiting for their turn
        self._no_photos_until: Recent[int, float] = Recent(5000)

    def refresh(
        self,
        slot: Slot,
        draw: Draw,
        urgency: Urgency,
        *,
        topic: int = 0,
        repost: bool = False,
        tap: str | None = None,
        done: Done | None = None,
    ) -> None:
        """Mark a slot stale. `draw` is called when its turn comes, so changes in between cost one call.

        `repost` brings the message to the bottom of the chat; an ephemeral one needs its viewer's `tap`.
        """
        parcel = self._stale.get(slot)
        if parcel is None:
            parcel = self._stale[slot] = _Parcel(Address(slot.chat, topic, viewer=slot.viewer), draw, slot)
        parcel.draw = draw
        parcel.repost |= repost
        parcel.to = replace(parcel.to, tap=tap) if tap else parcel.to
        parcel.done += [done] if done else []
        self._post(slot, urgency, parcel)

    def owes(self, slot: Slot) -> bool:
        """Whether the slot may be out of date: it waits for its turn, or nothing gets through to its chat."""
        return self._queue.holds(slot.chat, slot) or self._queue.is_stalled(slot.chat)

    def try_photos_again(self, chat: int) -> None:
        self._no_photos_until.drop(chat)

    def send(self, to: Address, content: Screen | Document, key: Hashable = None) -> None:
        """Send a message that nobody keeps up to date. Those with one `key` merge while they wait."""
        if self._queue.backlog(to.chat) < _MOST_WAITING_REPLIES:
            self._post(key or object(), Urgency.NOW, _Parcel(to, _just(content)))

    def change(self, posted: Posted, screen: Screen | None, topic: int = 0) -> None:
        """Turn such a message into another screen, or delete it."""
        parcel = _Parcel(Address(posted.chat, topic, viewer=posted.viewer), _just(screen), over=posted)
        self._post((posted.id, posted.viewer), Urgency.NOW, parcel)

    def _post(self, key: Hashable, urgency: Urgency, parcel: _Parcel) -> None:
        self._queue.add(parcel.to.chat, key, urgency, partial(self._attempt, parcel))

    async def _attempt(self, parcel: _Parcel, job: Job) -> Attempt:
        if parcel.slot:
            self._stale.pop(parcel.slot, None)
        try:
            called = await self._deliver(parcel)
        except (AiogramError, PaintError, UnicodeDecodeError, sqlite3.Error) as error:
            attempt = await self._recover(parcel, job, error)
            if parcel.slot and attempt.again_in is not None:
                self._stale.setdefault(parcel.slot, parcel).inherit(parcel)
            return attempt
        _tell(parcel, delivered=True)
        return Attempt(called)

    async def _deliver(self, parcel: _Parcel) -> bool:
        """Make the chat show the parcel's latest screen, and say whether that took a call."""
        slot, content = parcel.slot, await self._content(parcel)
        posted = await self.register.find(slot) if slot else parcel.over
        if content is None:
            if posted:
                await self._bot(calls.delete(posted))
            await self._forget(parcel)
            return posted is not None
        if posted and not parcel.repost and isinstance(content, Screen) and posted.can_become(content):
            if posted.showing(content) == posted:
                return False
            call = await calls.edit(posted, content)
            # If the reply is lost, nobody knows what the message shows.
            self.register.note(slot, replace(posted, words=None, picture=None))
            try:
                await self._bot(call)
            except TelegramBadRequest as error:
                if diagnose(error) is not Fault.ALREADY_SO:
                    raise
            self.register.note(slot, posted.showing(content))
            return True
        if parcel.to.viewer and not parcel.to.tap:
            return False
        message = await self._bot(await calls.send(content, parcel.to))
        message_id = message.ephemeral_message_id or message.message_id
        if posted and posted.id != message_id:
            self._post(object(), Urgency.RESULT, _Parcel(parcel.to, _just(None), over=posted))
        if slot and isinstance(content, Screen):
            sent = Posted(slot.chat, message_id, bool(content.picture), slot.viewer)
            await self.register.save(slot, sent.showing(content))
        return True

    async def _content(self, parcel: _Parcel) -> Screen | Document | None:
        content = await parcel.draw()
        if not isinstance(content, Screen):
            return content
        if parcel.as_text or (self._no_photos_until.get(parcel.to.chat) or 0) > self._clock.now():
            content = calls.without_picture(content)
        return calls.without_markup(content) if parcel.refusals > 1 else content

    async def _recover(self, parcel: _Parcel, job: Job, error: Exception) -> Attempt:
        fault, chat = diagnose(error), parcel.to.chat
        API_ERRORS.labels(fault.name.lower()).inc()
        # Only the kind is logged: an error's text can quote the message, and a panel holds a hand.
        log.info("Chat %s: %s (%s)", chat, fault.name.lower(), type(error.__cause__ or error).__name__)
        job.failures += 1
        rest = min(_LONGEST_REST, 2 ** min(job.failures, 10) / 4)
        match fault:
            case Fault.FLOOD if isinstance(error, TelegramRetryAfter):
                return Attempt(again_in=error.retry_after)
            case Fault.PASSING if parcel.slot or job.failures < _FAILURES_OF_A_REPLY:
                parcel.as_text |= job.failures >= _FAILURES_OF_A_PICTURE
                return Attempt(again_in=rest)
            case Fault.NO_PHOTOS | Fault.NO_PICTURE if not parcel.as_text:
                parcel.as_text = True
                if fault is Fault.NO_PHOTOS:
                    self._no_photos_until.put(chat, self._clock.now() + _PHOTO_BAN_SECONDS)
                return Attempt(called=fault is Fault.NO_PHOTOS, again_in=0)
            case Fault.MESSAGE_GONE if parcel.losses < _MOST_REFUSALS:
                parcel.losses += 1
                await self._forget(parcel)
                return Attempt(again_in=0)
            case Fault.TOPIC_GONE if parcel.to.topic:
                parcel.to = replace(parcel.to, topic=0)
                return Attempt(again_in=0)
            case Fault.REFUSED if parcel.refusals < _MOST_REFUSALS and not parcel.to.viewer:
                # First a new message instead of an edit, then no markup, then no picture.
                parcel.refusals += 1
                parcel.repost = True
                parcel.as_text |= parcel.refusals == _MOST_REFUSALS
                return Attempt(again_in=0)
            case Fault.CHAT_MOVED | Fault.CHAT_GONE:
                try:
                    await self._pass_on(parcel, error)
                except sqlite3.Error:
                    return Attempt(again_in=rest)  # Telegram will say it again, when it may be saved
            case Fault.REFUSED:
                log.warning("Chat %s: Telegram refused a message, and it was given up", chat)
        if parcel.to.viewer:
            await self._forget(parcel)
        _tell(parcel, delivered=False)
        return Attempt()

    async def _pass_on(self, parcel: _Parcel, error: Exception) -> None:
        """Tell the tables what has become of a chat."""
        if self.news and isinstance(error, TelegramMigrateToChat):
            await self.news.moved(parcel.to.chat, error.migrate_to_chat_id)
            if not (parcel.slot or parcel.over):
                to = replace(parcel.to, chat=error.migrate_to_chat_id, reply_to=None)
                self._post(object(), Urgency.NOW, _Parcel(to, parcel.draw))
        elif self.news:
            await self.news.lost(parcel.to.chat)

    async def _forget(self, parcel: _Parcel) -> None:
        parcel.over = None
        if parcel.slot:
            await self.register.save(parcel.slot, None)


def _just(content: Screen | Document | None) -> Callable[[], Awaitable[Screen | Document | None]]:
    async def draw() -> Screen | Document | None:
        return content

    return draw


def _tell(parcel: _Parcel, *, delivered: bool) -> None:
    for done in parcel.done:
        done(delivered)
