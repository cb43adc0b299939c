"""The one way out to Telegram for every message."""

import logging
import math
import sqlite3
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Protocol, TypeAlias, TypeVar

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest, TelegramMigrateToChat, TelegramRetryAfter
from aiogram.methods import TelegramMethod
from aiogram.types import InputFile
from cachetools import LRUCache

from bot.core.clock import Clock
from bot.core.metrics import API_ERRORS
from bot.core.pictures import PaintError, Picture
from bot.telegram.delivery import calls, overflow
from bot.telegram.delivery.calls import Address, Posted
from bot.telegram.delivery.faults import Fault, diagnose
from bot.telegram.delivery.message_index import MessageIndex
from bot.telegram.delivery.queue import Attempt, Job, Queue, Urgency
from bot.telegram.delivery.uploads import Uploads
from bot.telegram.screen import Document, Screen
from bot.telegram.store.messages import Slot

log = logging.getLogger(__name__)

T = TypeVar("T")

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
class _Request:
    to: Address
    draw: Callable[[], Awaitable[Screen | Document | None]]
    slot: Slot | None = None
    over: Posted | None = None  # the message to change, where no slot remembers it
    repost: bool = False
    done: list[Done] = field(default_factory=list)
    insists: bool = False  # it is tried for as long as an outage lasts
    on_sent: Callable[[int], Awaitable[None]] | None = None  # told the new message's id
    as_text: bool = False
    is_too_old: bool = False  # Telegram will not delete it any more
    refusals: int = 0
    losses: int = 0  # times that the message to change, or the uploaded picture, turned out to be gone

    def inherit(self, failed: "_Request") -> None:
        """Take on what was asked of an earlier request for the same slot."""
        if failed is not self:
            self.to = replace(self.to, tap=self.to.tap or failed.to.tap)
            self.repost |= failed.repost
            self.done += failed.done


class Sender:
    def __init__(self, bot: Bot, queue: Queue, index: MessageIndex, clock: Clock, news: ChatNews) -> None:
        self.index = index
        self.answered_at = -math.inf  # when a call last got through
        self._news = news
        self.deleted_topics: LRUCache[int, int] = LRUCache(1000)  # by chat, the latest found
        self._bot = bot
        self._queue = queue
        self._clock = clock
        self.uploads = Uploads()
        self._stale: dict[Slot, _Request] = {}  # waiting for their turn
        self._no_photos_until: LRUCache[int, float] = LRUCache(5000)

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
        request = self._stale.get(slot)
        if request is None:
            request = self._stale[slot] = _Request(Address(slot.chat, topic, viewer=slot.viewer), draw, slot)
        request.draw = draw
        request.repost |= repost
        request.to = replace(request.to, tap=tap) if tap else request.to
        request.done += [done] if done else []
        self._queue.add(slot.chat, slot, urgency, partial(self._attempt_slot, slot))

    def owes(self, slot: Slot) -> bool:
        """Whether the slot may be out of date: it waits for its turn, or nothing gets through to its chat."""
        return self._queue.holds(slot.chat, slot) or self.seconds_stalled(slot.chat) is not None

    def seconds_stalled(self, chat: int) -> float | None:
        return self._queue.seconds_stalled(chat)

    @property
    def is_busy(self) -> bool:
        return self._queue.is_busy

    @property
    def calls_a_minute(self) -> float:
        """To one group."""
        return self._queue.group_rate

    def calls_left(self, group: int) -> float:
        """How many the group's minute allows at once."""
        return self._queue.calls_left(group)

    def reserve(self, slot: Slot, *, is_on: bool) -> None:
        """Keep its group's last calls for a slot that must never lag, or stop keeping them."""
        self._queue.reserve(slot.chat, slot, is_on=is_on)

    def is_running_out(self, group: int) -> bool:
        return self._queue.is_running_out(group)

    def is_crowded(self, group: int) -> bool:
        """Whether its tables have more to show than its budget allows."""
        return self._queue.is_crowded(group)

    def try_photos_again(self, chat: int) -> None:
        self._no_photos_until.pop(chat, None)

    def send(
        self,
        to: Address,
        content: Screen | Document,
        key: Hashable = None,
        done: Done | None = None,
        *,
        on_sent: Callable[[int], Awaitable[None]] | None = None,
    ) -> None:
        """Send a message that nobody keeps up to date. Those with one `key` merge while they wait."""
        request = _Request(to, _just(content), done=[done] if done else [], on_sent=on_sent)
        if self._queue.backlog(to.chat) < _MOST_WAITING_REPLIES:
            self._post(key or object(), Urgency.NOW, request)
        else:
            _tell(request.done, delivered=False)

    def insist(
        self,
        to: Address,
        draw: Callable[[], Awaitable[Screen | Document | None]],
        done: Done,
        urgency: Urgency = Urgency.NOW,
    ) -> None:
        """Send one that must get there, however long an outage lasts. It is drawn when its turn comes."""
        self._post(object(), urgency, _Request(to, draw, done=[done], insists=True))

    def change(self, posted: Posted, screen: Screen | None, topic: int = 0) -> None:
        """Turn a message that has no slot into another screen, or delete it."""
        request = _Request(Address(posted.chat, topic, viewer=posted.viewer), _just(screen), over=posted)
        self._post((posted.id, posted.viewer), Urgency.NOW, request)

    def amend(self, posted: Posted, draw: Draw, done: Done) -> None:
        """Edit an old message that has no slot, behind the games being played.

        It is never sent again, and where `draw` gives None it stays as it is.
        """

        async def if_still_there() -> Screen | None:
            screen = await draw() if request.over and not request.repost else None
            request.over = request.over if screen else None
            return screen

        request = _Request(Address(posted.chat), if_still_there, over=posted, done=[done])
        self._post(object(), Urgency.BACKLOG, request)

    def _post(self, key: Hashable, urgency: Urgency, request: _Request) -> None:
        self._queue.add(request.to.chat, key, urgency, partial(self._attempt, request))

    async def _attempt_slot(self, slot: Slot, job: Job) -> Attempt:
        request = self._stale.pop(slot, None)
        if request is None:  # it was asked for just as its last turn began, and that turn has served it
            return Attempt(called=False)
        attempt = await self._attempt(request, job)
        if attempt.again_in is not None:
            self._stale.setdefault(slot, request).inherit(request)
        return attempt

    async def _attempt(self, request: _Request, job: Job) -> Attempt:
        try:
            called = await self._deliver(request)
        except (AiogramError, PaintError, UnicodeDecodeError, sqlite3.Error) as error:
            return await self._recover(request, job, error)
        except Exception:
            _tell(request.done, delivered=False)
            raise
        if called:
            self.answered_at = self._clock.monotonic()
        _tell(request.done, delivered=True)
        return Attempt(called)

    async def _deliver(self, request: _Request) -> bool:
        """Make the chat show the request's latest screen, and say whether that took a call."""
        slot, content, rest = request.slot, await self._content(request), None
        if isinstance(content, Screen):
            content, rest = overflow.split(content, ephemeral=bool(request.to.viewer))
        posted = await self.index.find(slot) if slot else request.over
        is_edit = isinstance(content, Screen) and posted and posted.can_become(content) and not request.repost
        is_continued = slot and await self._is_filled_or_due(slot.continuation)
        called = await self._show(request, content, posted)
        if rest or is_continued:
            self._continue(request, rest, repost=not is_edit)
        return called

    async def _is_filled_or_due(self, slot: Slot) -> bool:
        return slot in self._stale or await self.index.find(slot) is not None

    def _continue(self, request: _Request, rest: Screen | None, *, repost: bool) -> None:
        """Whoever waits for the screen is told when its last part has got there."""
        to, done = request.to, partial(_tell, request.done)
        request.done = []
        if request.slot:
            slot = request.slot.continuation
            self.refresh(slot, _just(rest), Urgency.NOW, topic=to.topic, repost=repost, tap=to.tap, done=done)
        else:
            self._post(object(), Urgency.NOW, _Request(to, _just(rest), done=[done], insists=request.insists))

    async def _show(
        self, request: _Request, content: Screen | Document | None, posted: Posted | None
    ) -> bool:
        slot = request.slot
        if content is None:
            if posted:
                await self._remove(posted, request)
            await self._forget(request)
            return posted is not None
        if posted and not request.repost and isinstance(content, Screen) and posted.can_become(content):
            if posted.showing(content) == posted:
                return False
            is_new = content.picture and content.picture.fingerprint != posted.picture
            await self.index.before_edit(slot, posted)
            try:
                await self._call(partial(calls.edit, posted, content), content.picture if is_new else None)
            except TelegramBadRequest as error:
                if diagnose(error) is not Fault.ALREADY_SO:
                    raise
            self.index.note(slot, posted.showing(content))
            return True
        if request.to.viewer and not request.to.tap:  # it cannot be sent anew, and must not stay as it is
            return await self._show(request, None, posted)
        picture = content.picture if isinstance(content, Screen) else None
        message = await self._call(partial(calls.send, content, request.to), picture)
        message_id = message.ephemeral_message_id or message.message_id
        if request.on_sent:
            await request.on_sent(message_id)
        if posted and posted.id != message_id:
            self._post(object(), Urgency.RESULT, _Request(request.to, _just(None), over=posted))
        if slot and isinstance(content, Screen):
            sent = Posted(slot.chat, message_id, bool(content.picture), slot.viewer)
            await self.index.save(slot, sent.showing(content))
        return True

    async def _remove(self, posted: Posted, request: _Request) -> None:
        """A message too old to delete at least loses its buttons."""
        try:
            await self._bot(calls.remove_buttons(posted) if request.is_too_old else calls.delete(posted))
        except TelegramBadRequest as error:
            if not (request.is_too_old and diagnose(error) in (Fault.ALREADY_SO, Fault.REFUSED)):
                raise

    async def _call(
        self, make: Callable[[str | InputFile | None], TelegramMethod[T]], picture: Picture | None
    ) -> T:
        picture = picture and await self.uploads.completed(picture)
        async with self.uploads.source(picture) as photo:
            try:
                reply = await self._bot(make(photo))
            except TelegramBadRequest as error:
                if picture and diagnose(error) is Fault.FILE_GONE:
                    self.uploads.forget(picture)
                raise
            if picture and (file_id := calls.file_id(reply)):
                self.uploads.remember(picture, file_id)
            return reply

    async def _content(self, request: _Request) -> Screen | Document | None:
        content = await request.draw()
        if isinstance(content, Document) and request.as_text:
            return Screen(content.instead) if content.instead else None
        if not isinstance(content, Screen):
            return content
        if request.as_text or (self._no_photos_until.get(request.to.chat) or 0) > self._clock.monotonic():
            content = calls.without_picture(content)
        return calls.without_markup(content) if request.refusals > 1 else content

    async def _recover(self, request: _Request, job: Job, error: Exception) -> Attempt:
        fault, chat = diagnose(error), request.to.chat
        API_ERRORS.labels(fault.name.lower()).inc()
        # Only the kind is logged: an error's text can quote the message, and a panel holds a hand.
        log.info("Chat %s: %s (%s)", chat, fault.name.lower(), type(error.__cause__ or error).__name__)
        job.failures += 1
        rest = min(_LONGEST_REST, 2 ** min(job.failures, 10) / 4)
        match fault:
            case Fault.FLOOD if isinstance(error, TelegramRetryAfter):
                return Attempt(again_in=error.retry_after)
            case Fault.PASSING if request.slot or request.insists or job.failures < _FAILURES_OF_A_REPLY:
                request.as_text |= job.failures >= _FAILURES_OF_A_PICTURE
                return Attempt(again_in=rest)
            case Fault.NO_PHOTOS | Fault.NO_FILES | Fault.NO_PICTURE if not request.as_text:
                request.as_text = True
                if fault is Fault.NO_PHOTOS:
                    self._no_photos_until[chat] = self._clock.monotonic() + _PHOTO_BAN_SECONDS
                return Attempt(called=fault is not Fault.NO_PICTURE, again_in=0)
            case Fault.MESSAGE_GONE if request.losses < _MOST_REFUSALS:
                request.losses += 1
                await self._forget(request)
                return Attempt(again_in=0)
            case Fault.TOO_OLD_TO_DELETE if not (request.is_too_old or request.to.viewer):
                request.is_too_old = True
                return Attempt(again_in=0)
            case Fault.FILE_GONE if request.losses < _MOST_REFUSALS:
                request.losses += 1
                return Attempt(again_in=0)
            case Fault.TOPIC_GONE if request.to.topic:
                self.deleted_topics[chat] = request.to.topic
                request.to = replace(request.to, topic=0)
                return Attempt(again_in=0)
            case Fault.REFUSED if request.refusals < _MOST_REFUSALS and not request.to.viewer:
                # First a new message instead of an edit, then no markup, then no picture.
                request.refusals += 1
                request.repost = True
                request.as_text |= request.refusals == _MOST_REFUSALS
                return Attempt(again_in=0)
            case Fault.CHAT_MOVED | Fault.CHAT_GONE:
                try:
                    await self._pass_on(request, error)
                except sqlite3.Error:
                    return Attempt(again_in=rest)  # Telegram will say it again, when it may be saved
            case Fault.REFUSED:
                log.warning("Chat %s: Telegram refused a message, and it was given up", chat)
        if request.to.viewer:
            await self._forget(request)
        _tell(request.done, delivered=False)
        return Attempt()

    async def _pass_on(self, request: _Request, error: Exception) -> None:
        """Tell the features what has become of a chat."""
        if isinstance(error, TelegramMigrateToChat):
            await self._news.moved(request.to.chat, error.migrate_to_chat_id)
            if not (request.slot or request.over):
                to = replace(request.to, chat=error.migrate_to_chat_id, reply_to=None)
                again = _Request(to, request.draw, done=request.done, insists=request.insists)
                request.done = []
                self._post(object(), Urgency.NOW, again)
        else:
            await self._news.lost(request.to.chat)

    async def _forget(self, request: _Request) -> None:
        request.over = None
        if request.slot:
            await self.index.save(request.slot, None)


def _just(content: T) -> Callable[[], Awaitable[T]]:
    async def draw() -> T:
        return content

    return draw


def _tell(waiting: list[Done], delivered: bool) -> None:
    for done in waiting:
        done(delivered)
