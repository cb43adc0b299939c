"""The whole bot: put together, run, and stopped without losing a move."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random, SystemRandom
from typing import TypeAlias

from bot.cli.features import Features
from bot.core.backup_folder import BackupFolder
from bot.core.clock import Clock
from bot.core.core import Core
from bot.core.http import monitor_routes, serving
from bot.core.opening import open_database
from bot.core.settings import Settings
from bot.core.uptime import Uptime, saved_uptime
from bot.games import HOSTED, Games
from bot.telegram import fallback
from bot.telegram.client import ChatClient
from bot.telegram.connection import connect
from bot.telegram.intake.inbox import Inbox
from bot.telegram.intake.polling import Poller, insist
from bot.telegram.intake.router import UpdateRouter
from bot.telegram.intake.webhook import Webhook
from bot.web.server import WebServer
from locales import LANGUAGES, words

log = logging.getLogger(__name__)

_STOP_SECONDS = 3  # for each kind of work in flight; the sum stays under Docker's ten
_LAST_WRITES_SECONDS = 0.5

PlugIn: TypeAlias = Callable[[Core, ChatClient, WebServer], object]


class Kozyr:
    def __init__(self, core: Core, chat: ChatClient, games: Games, more_features: Sequence[PlugIn]) -> None:
        self.core = core
        self.chat = chat
        self._web = WebServer(core, chat.bot, chat.username)
        self.features = Features(core, chat, self._web, games)
        for plug_in in more_features:
            plug_in(core, chat, self._web)
        chat.add(last=[fallback.router])
        self._router = UpdateRouter(chat)
        self._inbox = inbox = Inbox(core.database, self._router, chat.taps_never_stored)
        self._intake = (
            Webhook(chat.bot, inbox, chat.outages, core.clock, core.settings)
            if core.settings.webhook_url
            else Poller(chat.bot, inbox, chat.outages, core.clock)
        )
        self._intake_and_clock_loops: list[asyncio.Task[None]] = []
        self._delivery_loops: list[asyncio.Task[None]] = []
        self._listening = AsyncExitStack()

    @property
    def is_still(self) -> bool:
        """Nothing will happen until an update comes or time passes."""
        return all(
            part.is_still for part in (self._inbox, self._router, self.core, self.chat.queue, self._web)
        )

    async def forever(self) -> None:
        """Raises what ends one of the bot's loops, such as a token that was revoked."""
        loops = self._intake_and_clock_loops + self._delivery_loops
        done, _ = await asyncio.wait(loops, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()

    def trouble(self) -> str | None:
        if not self._intake.is_healthy:
            return "no answer from Telegram"
        return None if self.core.uptime.is_running else "cannot write to the database"

    async def start(self) -> None:
        await self.core.erasures.catch_up()
        await self.core.restoring.finish()
        await self.chat.chats.on_start.run()
        await self._inbox.resume()
        await self._serve_app()
        self._intake_and_clock_loops = [
            asyncio.create_task(self._intake.run()),
            asyncio.create_task(self.core.deadlines.run()),
        ]
        self._delivery_loops = [asyncio.create_task(self.chat.queue.run())]

    async def _serve_app(self) -> None:
        settings = self.core.settings
        if not settings.web_url:
            return
        place = settings.web_host, settings.web_port
        if isinstance(self._intake, Webhook) and place == (settings.webhook_host, settings.webhook_port):
            self._intake.routes += self._web.routes()
        else:
            await self._listening.enter_async_context(serving(self._web.routes(), *place))

    async def stop(self) -> None:
        """Take no more updates, finish or store those in flight, and send what can go at once."""
        core, queue = self.core, self.chat.queue
        await asyncio.gather(self._web.stop(_STOP_SECONDS), self._stop_taking_updates())
        await self._listening.aclose()
        await asyncio.gather(self._intake.confirm(), queue.finish(_STOP_SECONDS))
        await _cancel(self._delivery_loops)
        await asyncio.gather(queue.finish(0), core.tasks.finish(0), core.outbox.finish(_LAST_WRITES_SECONDS))
        await self.chat.sender.index.save_fingerprints()
        core.on_stop.tell()

    async def _stop_taking_updates(self) -> None:
        await _cancel(self._intake_and_clock_loops)
        await asyncio.gather(self._inbox.finish(_STOP_SECONDS), self.core.deadlines.finish(_STOP_SECONDS))


async def _cancel(loops: list[asyncio.Task[None]]) -> None:
    for loop in loops:
        loop.cancel()
    await asyncio.gather(*loops, return_exceptions=True)


@asynccontextmanager
async def running(
    settings: Settings,
    clock: Clock | None = None,
    rng: Random | None = None,
    games: Games = HOSTED,
    more_features: Sequence[PlugIn] = (),
) -> AsyncIterator[Kozyr]:
    clock = clock or Clock()
    async with AsyncExitStack() as stack:
        opening = open_database(settings.database_path, clock.now(), BackupFolder(settings))
        database = await stack.enter_async_context(opening)
        bot = await stack.enter_async_context(connect(settings))
        me = await insist(bot.me, clock)
        for language in LANGUAGES:
            words(language)  # reading them takes a moment, which nobody's first tap should pay for
        core = Core(
            settings, database, clock, Uptime(clock, await saved_uptime(database)), rng or SystemRandom()
        )
        chat = ChatClient(core, bot, username=me.username or "", has_main_app=bool(me.has_main_web_app))
        kozyr = Kozyr(core, chat, games, more_features)
        if settings.monitor_port:
            monitor = serving(monitor_routes(kozyr.trouble), settings.monitor_host, settings.monitor_port)
            await stack.enter_async_context(monitor)
        stack.push_async_callback(kozyr.stop)
        await kozyr.start()
        log.info("Kozyr is running as @%s", chat.username)
        yield kozyr
