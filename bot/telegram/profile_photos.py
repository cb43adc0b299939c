"""A user's profile photo, from the Bot API. These calls send no message, so they do not wait in the queue."""

import logging
from io import BytesIO
from typing import Any

from aiogram import Bot
from aiogram.exceptions import AiogramError, TelegramBadRequest, TelegramRetryAfter
from aiohttp import ClientError

from bot.core.clock import Clock
from bot.core.photos import PhotoUnavailableError

log = logging.getLogger(__name__)

MOST_BYTES = 256 * 1024  # the smallest size that Telegram keeps, 160 pixels a side, takes about 10 kB
_SECONDS = 5  # for each call


class _TooLargeError(Exception):
    pass


class _SmallFile(BytesIO):
    """Telegram need not tell a file's size beforehand."""

    def write(self, chunk: Any, /) -> int:
        if self.tell() > MOST_BYTES - len(chunk):
            raise _TooLargeError
        return super().write(chunk)


class ProfilePhotos:
    def __init__(self, bot: Bot, clock: Clock) -> None:
        self._bot = bot
        self._clock = clock
        self._not_before = 0.0

    async def download(self, user: int) -> bytes | None:
        """None if they have no photo, or if their privacy settings hide it from the bot."""
        if self._clock.monotonic() < self._not_before:
            raise PhotoUnavailableError
        try:
            return await self._download(user)
        except (TelegramBadRequest, _TooLargeError):
            return None
        except (AiogramError, ClientError, TimeoutError) as error:
            if isinstance(error, TelegramRetryAfter):
                self._not_before = self._clock.monotonic() + error.retry_after
            # Only its kind: the error's text may hold the file's address, and that holds the token.
            log.info("A profile photo was not fetched: %s", type(error).__name__)
            raise PhotoUnavailableError from None

    async def _download(self, user: int) -> bytes | None:
        found = await self._bot.get_user_profile_photos(user, limit=1, request_timeout=_SECONDS)
        if not (found.photos and found.photos[0]):
            return None
        smallest = min(found.photos[0], key=lambda size: size.width)
        file = await self._bot.get_file(smallest.file_id, request_timeout=_SECONDS)
        await self._bot.download_file(file.file_path or "", content := _SmallFile(), timeout=_SECONDS)
        return content.getvalue()
