"""A picture that several messages show is drawn and uploaded once, and then sent by its `file_id`."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Any

from aiogram.types import BufferedInputFile, InputFile
from cachetools import LRUCache

from bot.core.pictures import Picture, paint

_LONGEST_WAIT = 1  # seconds for another chat's upload, so that a slow chat holds up only itself


class Uploads:
    def __init__(self) -> None:
        self.lookups: dict[type, Callable[[Any], Awaitable[Hashable]]] = {}  # by the kind of what is pending
        self._file_ids: LRUCache[bytes, str] = LRUCache(1000)
        self._under_way: dict[bytes, asyncio.Event] = {}

    @asynccontextmanager
    async def source(self, picture: Picture | None) -> AsyncIterator[str | InputFile | None]:
        """What to send for a picture. Make the call inside the block, and `remember` its file id there."""
        if picture is None:
            yield None
            return
        key = picture.fingerprint
        if other := self._under_way.get(key):
            with suppress(TimeoutError):
                await asyncio.wait_for(other.wait(), _LONGEST_WAIT)
        if file_id := self._file_ids.get(key):
            yield file_id
            return
        self._under_way[key] = ended = asyncio.Event()
        try:
            content = await paint(picture)
            yield BufferedInputFile(content, "kozyr.png" if content.startswith(b"\x89PNG") else "kozyr.jpg")
        finally:
            ended.set()
            self._under_way.pop(key, None)

    async def completed(self, picture: Picture) -> Picture:
        """With what was pending looked up. Call it first, so that an outdated upload is not sent again."""
        if picture.pending is None:
            return picture
        found = await self.lookups[type(picture.pending)](picture.pending)
        return replace(picture, arguments=(*picture.arguments, found), pending=None)

    def remember(self, picture: Picture, file_id: str) -> None:
        self._file_ids[picture.fingerprint] = file_id

    def forget(self, picture: Picture) -> None:
        self._file_ids.pop(picture.fingerprint, None)
