"""The whole bot: put together, run, and stopped without losing a move."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from random import Random, SystemRandom

from aiogram import Bot

from bot import profile
from bot.client import connect
from bot.clock import Clock
from bot.concurrency import Tasks
from bot.delivery.calls import Address
from bot.delivery.courier import Courier
from bot.delivery.queue import Queue
from bot.delivery.register import Register
from bot.intake.polling import Poller, insist
from bot.intake.reception import Reception
from bot.intake.webhook import Webhook
from bot.keeper.easel import Easel
from bot.keeper.sheets import Sheets
from bot.screens.screen import Screen
from bot.services import Services
from bot.serving import monitor_routes, serving
from bot.settings import Settings
from bot.store import messages
from bot.store import tables as stored
from bot.store.database import Database, open_database
from bot.store.people import People
from bot.tables.chats import Chats
from bot.tables.painter import Painter
from bot.tables.stage import Stage
from bot.tables.sweeper import Sweeper
from bot.tables.tables import Tables
from bot.thinker import Thinker
from locales import LANGUAGES, words

log = logging.getLogger(__name__)

_STOP_SECONDS = 3  # for each kind of work in flight; the sum stays under Docker's ten


class App:
    def __init__(
        self,
        settings: Settings,
        clock: Clock,
        rng: Random,
        database: Database,
        bot: Bot,
        username: str,
        uptime: float,
    ) -> None:
        self._tasks = Tasks()
        self._queue = Queue(settings, clock)
        people = People(database, settings.default_language)
        courier = Courier(bot, self._queue, Register(database), clock)
        tables = Tables(database, settings, clock, uptime, rng)
        painter = Painter(tables, people, courier.register, username)
        stage = Stage(tables, courier, painter, self._tasks)
        chats = courier.news = Chats(database, people, tables, stage)
        thinker = Thinker(settings.workers, rng)
        sheets = Sheets(database, clock)
        easel = Easel(database, sheets, people, courier, self._tasks)
        chats.on_move.append(easel.redraw)
        self.services = Services(
            *(settings, clock, bot, username, database, people, courier),
            *(tables, painter, stage, chats, thinker, sheets, easel),
        )
        self._sweeper = Sweeper(database, tables, stage, thinker, clock)
        self._reception = reception = Reception(self.services)
        self._intake = (
            Webhook(bot, reception, clock, settings)
            if settings.webhook_url
            else Poller(bot, reception, clock)
        )
        self._loops: list[asyncio.Task[None]] = []
        tables.on_damage.append(lambda chat: self._tasks.spawn(self._apologise(chat)))

    @property
    def is_still(self) -> bool:
        """Nothing will happen until an update comes or time passes."""
        return not self._tasks and all(
            part.is_still for part in (self._reception, self._sweeper, self._queue)
        )

    async def forever(self) -> None:
        """Raises what ends one of the bot's loops, such as a token that was revoked."""
        done, _ = await asyncio.wait(self._loops, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()

    def trouble(self) -> str | None:
        if not self._intake.is_healthy:
            return "no answer from Telegram"
        return None if self._sweeper.can_write else "cannot write to the database"

    async def start(self) -> None:
        app = self.services
        for table_id in await stored.every(app.database):
            if table := await app.tables.get(table_id):
                app.stage.redraw(table, await messages.roles(app.database, table_id))
        await app.easel.redraw_all()
        loops = (self._intake.run(), self._sweeper.run(), self._sweeper.keep_uptime(), self._queue.run())
        self._loops = [asyncio.create_task(loop) for loop in loops]
        self._tasks.spawn(profile.publish(app.bot, app.settings.default_language))

    async def stop(self) -> None:
        """Take no more updates, finish the moves in flight, and send what can go at once."""
        await _cancel(self._loops[:-1])
        await asyncio.gather(self._reception.finish(_STOP_SECONDS), self._sweeper.finish(_STOP_SECONDS))
        await asyncio.gather(self._intake.confirm(), self._queue.finish(_STOP_SECONDS))
        await _cancel(self._loops)
        await asyncio.gather(self._queue.finish(0), self._tasks.finish(0))
        self.services.thinker.close()

    async def _apologise(self, chat: int) -> None:
        t = await self.services.people.words(chat)
        self.services.courier.send(Address(chat), Screen(t("table-damaged")))


async def _cancel(loops: list[asyncio.Task[None]]) -> None:
    for loop in loops:
        loop.cancel()
    await asyncio.gather(*loops, return_exceptions=True)


@asynccontextmanager
async def running(
    settings: Settings, clock: Clock | None = None, rng: Random | None = None
) -> AsyncIterator[App]:
    clock = clock or Clock()
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database_path))
        bot = await stack.enter_async_context(connect(settings))
        username = (await insist(bot.me, clock)).username or ""
        for language in LANGUAGES:
            words(language)  # parsing takes a moment, which nobody's first tap should pay for
        app = App(
            settings, clock, rng or SystemRandom(), database, bot, username, await stored.uptime(database)
        )
        if settings.monitor_port:
            monitor = serving(monitor_routes(app.trouble), settings.monitor_host, settings.monitor_port)
            await stack.enter_async_context(monitor)
        stack.push_async_callback(app.stop)
        await app.start()
        log.info("Kozyr is running as @%s", username)
        yield app
