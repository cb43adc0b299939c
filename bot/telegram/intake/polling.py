"""Long polling. aiogram's own confirms updates before they are handled, and stalls on one it cannot parse."""

import logging
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from aiogram import Bot
from aiogram.exceptions import (
    AiogramError,
    TelegramConflictError,
    TelegramNotFound,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiogram.methods import TelegramMethod

from bot.core.clock import Clock
from bot.core.errors import SetupError
from bot.core.metrics import API_ERRORS
from bot.telegram.intake.inbox import Inbox, Receipt, is_update
from bot.telegram.intake.router import KINDS
from bot.telegram.outages import Outages

log = logging.getLogger(__name__)

T = TypeVar("T")

_POLL_SECONDS = 25
_CONFIRMING_SECONDS = 5  # Telegram holds a call for three if it repeats the offset of one just made
_FULL_BATCH = 100
_LONGEST_REST = 10


class _GetRawUpdates(TelegramMethod[list[Any]]):
    __returning__ = list[Any]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int
    allowed_updates: list[str] = KINDS


async def insist(call: Callable[[], Awaitable[T]], clock: Clock) -> T:
    """Repeat a call until Telegram answers it. Only a rejected token is final."""
    rest = 0.25
    while True:
        try:
            return await call()
        except (TelegramUnauthorizedError, TelegramNotFound):
            raise SetupError(
                "Telegram rejected BOT_TOKEN. Copy it again from @BotFather, or try `kozyr demo` without one."
            ) from None
        except TelegramConflictError:
            log.error("Conflict: another program is polling with the same BOT_TOKEN. Stop one of the two.")
            rest = _LONGEST_REST / 2
        except TelegramRetryAfter as error:
            rest = error.retry_after
        except (AiogramError, UnicodeDecodeError) as error:
            log.warning("Cannot reach Telegram (%s); trying again", type(error).__name__)
        API_ERRORS.labels("updates").inc()
        await clock.sleep(rest)
        rest = min(rest * 2, _LONGEST_REST)


class Poller:
    def __init__(self, bot: Bot, inbox: Inbox, outages: Outages, clock: Clock) -> None:
        self._bot = bot
        self._inbox = inbox
        self._outages = outages
        self._clock = clock
        self._batch: list[Receipt] = []  # fetched, and not confirmed yet
        self._is_behind = True  # updates may have piled up while the bot was down or cut off
        self._heard_at = clock.monotonic()

    @property
    def is_healthy(self) -> bool:
        return self._clock.monotonic() < self._heard_at + 4 * _POLL_SECONDS

    async def run(self) -> None:
        await insist(self._bot.delete_webhook, self._clock)
        while True:
            fetched = await insist(self._fetch, self._clock)
            self._heard_at = self._clock.monotonic()
            self._outages.heard()
            updates = sorted(filter(is_update, fetched), key=lambda update: update["update_id"])
            self._batch = [self._inbox.take(update, has_waited=self._is_behind) for update in updates]
            self._is_behind &= len(fetched) >= _FULL_BATCH
            await self._inbox.secure(self._batch)
            if fetched and not updates:
                await self._clock.sleep(1)

    async def confirm(self) -> None:
        """On the way out, confirm the last updates, or the next start would get them again."""
        if self._batch:
            try:
                call = _GetRawUpdates(offset=self._offset(), timeout=0)
                await self._bot(call, request_timeout=_CONFIRMING_SECONDS)
            except (AiogramError, UnicodeDecodeError):
                log.warning("Could not confirm the last updates; they will come again")

    def _offset(self) -> int | None:
        """An offset confirms all earlier updates. None with none: ids restart after a quiet week."""
        unsafe = [receipt.update["update_id"] for receipt in self._batch if not receipt.is_safe]
        after_all = max((receipt.update["update_id"] + 1 for receipt in self._batch), default=None)
        offset: int | None = min(unsafe, default=after_all)
        return offset

    async def _fetch(self) -> list[Any]:
        call = _GetRawUpdates(offset=self._offset(), timeout=0 if self._is_behind else _POLL_SECONDS)
        began = self._clock.monotonic()
        try:
            return await self._bot(call, request_timeout=_POLL_SECONDS + 10)
        except Exception:
            self._is_behind = True
            # A poll that hung may have been dead from its start.
            now = self._clock.monotonic()
            self._outages.cut_off(since=began if now > began + _POLL_SECONDS else now)
            raise
