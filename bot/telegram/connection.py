"""The aiogram client, spared the work that would slow a move."""

import json
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any

from aiogram import Bot, methods, types
from aiogram.client.default import DefaultBotProperties
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import PRODUCTION, TelegramAPIServer
from aiohttp import JsonPayload

from bot.core.settings import Settings

_REQUEST_SECONDS = 15
_OK = re.compile(r'\{\s*"ok":\s*true')
_EDITED = methods.Response[Any](ok=True, result=True)
# aiogram holds a reply's model by a weak reference, so every full garbage collection would have it rebuilt.
_REPLY_MODELS = (
    methods.Response[bool],
    methods.Response[types.Message],
    methods.Response[list[Any]],
    methods.Response[Any],
)


class _Session(AiohttpSession):
    def build_form_data(self, bot: Bot, method: methods.TelegramMethod[Any]) -> Any:
        """A call with nothing to upload goes as JSON. Encoding it as a form took an eighth of a move."""
        files: dict[str, types.InputFile] = {}
        given = ((name, value) for name, value in method if value is not None)
        fields = {name: text for name, value in given if (text := self.prepare_value(value, bot, files))}
        return super().build_form_data(bot, method) if files else JsonPayload(fields)

    def check_response(
        self, bot: Bot, method: methods.TelegramMethod[Any], status_code: int, content: str
    ) -> methods.Response[Any]:
        """An edit's reply repeats the message, and making a model of it took a tenth of a move."""
        if status_code == 200 and method.__api_method__.startswith("edit") and _OK.match(content):
            has_photo = isinstance(method, methods.EditMessageMedia)
            return methods.Response[Any](**json.loads(content)) if has_photo else _EDITED
        return super().check_response(bot, method, status_code, content)

    async def close(self) -> None:
        """Without aiogram's quarter of a second for TLS to shut down: aiohttp waits for that itself."""
        if self._session:
            await self._session.close()


@asynccontextmanager
async def connect(settings: Settings) -> AsyncIterator[Bot]:
    server = TelegramAPIServer.from_base(settings.bot_api_url) if settings.bot_api_url else PRODUCTION
    # No cap on connections: the queue limits sends, and a poll must never wait behind them.
    async with _Session(api=server, limit=0, timeout=_REQUEST_SECONDS) as session:
        defaults = DefaultBotProperties(parse_mode="HTML", link_preview_is_disabled=True)
        yield Bot(settings.bot_token.get_secret_value(), session, defaults)
