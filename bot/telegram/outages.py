"""Whether people's taps can reach the bot, and since when they cannot.

A poll that fails says so at once. A poll that hangs says nothing for half a minute, and a webhook never does,
so Telegram is asked when the answer matters, and now and then while a webhook is silent.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from aiogram import Bot
from aiogram.exceptions import AiogramError

from bot.core.core import Core
from bot.core.events import Listeners, Steps
from bot.telegram.delivery.faults import Fault, diagnose
from bot.telegram.delivery.sender import Sender

log = logging.getLogger(__name__)

_HICCUP_SECONDS = 5  # a shorter outage is not worth a commit at every table
_JUST_HEARD_SECONDS = 1
_LONGEST_SILENCE_SECONDS = 60  # of a webhook
_ASK_AGAIN_SECONDS = 2
# These two are of real time.
_ANSWER_SECONDS = 5
_ON_ITS_WAY_SECONDS = 2  # for an update that Telegram says it holds


@dataclass(eq=False)
class _Outage:
    since: float
    on_end: Listeners[[]] = field(default_factory=Listeners)


class Outages:
    def __init__(self, core: Core, bot: Bot, sender: Sender) -> None:
        self.on_outage: Steps[[]] = Steps()  # run once it has outlasted a hiccup
        self._bot = bot
        self._sender = sender
        self._clock = core.clock
        self._deadlines = core.deadlines
        self._outage: _Outage | None = None
        self._heard_at = core.clock.monotonic()
        self._heard = asyncio.Event()
        self._asking = asyncio.Lock()
        if core.settings.webhook_url:
            core.deadlines.every(_LONGEST_SILENCE_SECONDS / 3, partial(self.check, _LONGEST_SILENCE_SECONDS))

    @property
    def seconds_cut_off(self) -> float | None:
        """None while no outage is known of."""
        return None if self._outage is None else self._clock.monotonic() - self._outage.since

    def when_connected(self, callback: Callable[[], None]) -> None:
        """Call it now, or at the end of the outage."""
        if self._outage:
            self._outage.on_end.add(callback)
        else:
            callback()

    async def check(self, unless_heard_within: float = _JUST_HEARD_SECONDS) -> None:
        """Find out whether an outage has begun unnoticed. It takes one call, outside the messages' budget."""
        async with self._asking:
            if self._outage is None and self._clock.monotonic() >= self._heard_at + unless_heard_within:
                await self._ask()

    # What the intake reports.

    def heard(self) -> None:
        """Updates get through."""
        self._heard_at = self._clock.monotonic()
        self._heard.set()
        if ended := self._outage:
            self._outage = None
            ended.on_end.tell()

    def cut_off(self, since: float) -> None:
        if self._outage is None:
            self._outage = _Outage(since)
            wait = since + _HICCUP_SECONDS - self._clock.monotonic()
            self._deadlines.after(max(0, wait), partial(self._tell_if_still, self._outage))

    async def _tell_if_still(self, outage: _Outage) -> None:
        if self._outage is outage:
            await self.on_outage.run()

    async def _ask(self) -> None:
        self._heard.clear()
        if (since := await self._find_start_of_outage()) is None or self._heard.is_set():
            self.heard()
            return
        if self._outage is None:
            log.warning("Updates from Telegram do not get through")
            self.cut_off(since)
        self._deadlines.after(_ASK_AGAIN_SECONDS, partial(self._ask_if_still, self._outage))

    async def _ask_if_still(self, outage: _Outage | None) -> None:
        async with self._asking:
            if self._outage is outage:
                await self._ask()

    async def _find_start_of_outage(self) -> float | None:
        """The last time that all was known to be well; None if it is now."""
        try:
            # It also counts the updates that wait for a bot that polls.
            waiting = (await self._bot.get_webhook_info(request_timeout=_ANSWER_SECONDS)).pending_update_count
        except (AiogramError, UnicodeDecodeError) as error:
            is_unanswered = diagnose(error) is Fault.PASSING
            return max(self._heard_at, self._sender.answered_at) if is_unanswered else None
        if waiting and self._outage is None:
            # Or a player could gain time by a tap sent just as the clock runs out.
            with suppress(TimeoutError):
                await asyncio.wait_for(self._heard.wait(), _ON_ITS_WAY_SECONDS)
        return self._heard_at if waiting else None
