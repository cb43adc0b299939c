"""Long polling. aiogram's own confirms updates before they are handled, and stalls on one it cannot parse."""

import asyncio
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

from bot.clock import Clock
from bot.intake.router import KINDS, UpdateRouter
from bot.settings import SetupError
from bot.support.metrics import API_ERRORS

log = logging.getLogger(__name__)

T = TypeVar("T")

_POLL_SECONDS = 25
_BATCH_SECONDS = 3  # one stuck handler may delay the next updates by this much, and no more
_LONGEST_REST = 10


class _GetRawUpdates(TelegramMethod[list[Any]]):
    __returning__ = list[Any]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int = _POLL_SECONDS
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
    def __init__(self, bot: Bot, router: UpdateRouter, clock: Clock) -> None:
        self._bot = bot
        self._router = router
        self._clock = clock
        self._offset: int | None = None
        self._heard_at = clock.now()

    @property
    def is_healthy(self) -> bool:
        return self._clock.now() < self._heard_at + 4 * _POLL_SECONDS

    async def run(self) -> None:
        await insist(self._bot.delete_webhook, self._clock)
        while True:
            updates = await insist(self._fetch, self._clock)
            self._heard_at = self._clock.now()
            numbered = [
                raw for raw in updates if isinstance(raw, dict) and isinstance(raw.get("update_id"), int)
            ]
            # With nothing left to confirm the offset is dropped: after a quiet week the ids start anew.
            self._offset = max((raw["update_id"] + 1 for raw in numbered), default=None)
            if numbered:
                handled = [
                    self._router.take(raw) for raw in sorted(numbered, key=lambda raw: raw["update_id"])
                ]
                await asyncio.wait(handled, timeout=_BATCH_SECONDS)
            elif updates:
                await self._clock.sleep(1)

    async def confirm(self) -> None:
        """On the way out, confirm the last updates handled, or the next start would get them again."""
        if self._offset is not None:
            try:
                await self._bot(_GetRawUpdates(offset=self._offset, timeout=0), request_timeout=2)
            except AiogramError:
                log.warning("Could not confirm the last updates; they will come again")

    async def _fetch(self) -> list[Any]:
        return await self._bot(_GetRawUpdates(offset=self._offset), request_timeout=_POLL_SECONDS + 10)
