"""A webhook. Telegram repeats a delivery until it gets a 200, so that waits until the update is safe."""

import asyncio
import hashlib
import hmac
import json
from functools import partial

from aiogram import Bot
from aiogram.exceptions import TelegramBadRequest
from aiohttp import web

from bot.core.clock import Clock
from bot.core.errors import SetupError
from bot.core.http import serving
from bot.core.settings import Settings
from bot.telegram.intake.inbox import Inbox, is_update
from bot.telegram.intake.polling import insist
from bot.telegram.intake.router import KINDS
from bot.telegram.outages import Outages


class Webhook:
    is_healthy = True

    def __init__(self, bot: Bot, inbox: Inbox, outages: Outages, clock: Clock, settings: Settings) -> None:
        self.routes = [web.post("/{path:.*}", self._receive)]  # others may add theirs before it runs
        self._bot = bot
        self._inbox = inbox
        self._outages = outages
        self._clock = clock
        self._settings = settings
        # Derived from the token: one secret fewer to set, and the same after a restart.
        self._secret = hmac.new(bot.token.encode(), b"webhook", hashlib.sha256).hexdigest()

    async def run(self) -> None:
        settings = self._settings
        async with serving(self.routes, settings.webhook_host, settings.webhook_port):
            await insist(partial(self._announce, settings.webhook_url or ""), self._clock)
            await asyncio.Event().wait()

    async def confirm(self) -> None:
        """Each update was confirmed by its own reply."""

    async def _announce(self, url: str) -> None:
        try:
            await self._bot.set_webhook(url, secret_token=self._secret, allowed_updates=KINDS)
        except TelegramBadRequest as error:
            raise SetupError(f"Telegram refused WEBHOOK_URL: {error.message}") from None

    async def _receive(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not hmac.compare_digest(given.encode(errors="replace"), self._secret.encode()):
            raise web.HTTPForbidden
        try:
            raw = json.loads(await request.read())
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest from None
        if is_update(raw):
            self._outages.heard()
            receipt = self._inbox.take(raw)
            await self._inbox.secure([receipt])
            if not receipt.is_safe:
                raise web.HTTPServiceUnavailable
        return web.Response()
