"""The whole bot: put together, run, and stopped without losing a move."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from random import Random, SystemRandom

from aiogram import Bot

from bot.clock import Clock
from bot.clubs import roster
from bot.clubs.seasons.seasons import Seasons
from bot.clubs.tournaments.director import Director
from bot.clubs.tournaments.tournaments import Tournaments
from bot.delivery.client import connect
from bot.delivery.message_index import MessageIndex
from bot.delivery.queue import Queue
from bot.delivery.sender import Sender
from bot.games import HOSTED, Games
from bot.handlers import command_menu, description
from bot.handlers.services import Services
from bot.intake.inbox import Inbox
from bot.intake.polling import Poller, insist
from bot.intake.router import UpdateRouter
from bot.intake.webhook import Webhook
from bot.keeper.sheets import Sheets
from bot.messages.app_links import AppLinks
from bot.messages.chats import Chats
from bot.messages.next_game import NextGame
from bot.messages.reviews import Reviews
from bot.messages.season_messages import SeasonMessages
from bot.messages.sheet_messages import SheetMessages
from bot.messages.table_messages import TableMessages
from bot.messages.table_screens import TableScreens
from bot.messages.tournament_messages import TournamentMessages
from bot.records.archive import Archive
from bot.settings import Settings
from bot.store import tables as table_rows
from bot.store.database import Database, open_database
from bot.store.people import People
from bot.support.concurrency import Tasks
from bot.support.http import monitor_routes, serving
from bot.tables.computer_pool import ComputerPool
from bot.tables.tables import Tables
from bot.tables.timekeeper import Timekeeper
from bot.tables.uptime import Uptime
from bot.web.server import WebServer
from locales import LANGUAGES, words

log = logging.getLogger(__name__)

_STOP_SECONDS = 3  # for each kind of work in flight; the sum stays under Docker's ten
_UPDATES_KEPT_SECONDS = 24 * 3600  # by Telegram, for a bot that is down


class App:
    def __init__(
        self,
        *,
        settings: Settings,
        games: Games,
        clock: Clock,
        uptime: Uptime,
        rng: Random,
        database: Database,
        bot: Bot,
        username: str,
        has_main_app: bool = False,
    ) -> None:
        self._tasks = tasks = Tasks()
        self._queue = Queue(settings, clock)
        people = People(database, settings.default_language)
        self._index = MessageIndex(database, clock)
        sender = Sender(bot, self._queue, self._index, clock)
        computers = ComputerPool(settings.workers, rng)
        tables = Tables(database, games.engines, settings, clock, uptime, rng)
        nicknames = partial(roster.nicknames, database)
        sheets = Sheets(database, games.engines, games.forms, people, clock, settings.max_tables, nicknames)
        self._seasons = seasons = Seasons(database, clock)
        seasons.on_end.append(SeasonMessages(seasons, people, sender, tasks).announce)
        app_links = AppLinks(
            web_url=settings.web_url, username=username, has_main_app=has_main_app, games=games.web_views
        )
        table_screens = TableScreens(games, database, people, sender.index, clock, username, app_links)
        table_messages = TableMessages(games, database, tables, table_screens, sender, tasks, people, clock)
        sheet_messages = SheetMessages(games, database, sheets, people, sender, tasks)
        archive = Archive(database, games.engines)
        next_game = NextGame(database, tables, people, sender, tasks, clock, username)
        tournaments = Tournaments(
            database=database,
            engines=games.engines,
            tables=tables,
            people=people,
            clock=clock,
            rng=rng,
            pace=settings.pace,
        )
        tournament_messages = TournamentMessages(database, tournaments, people, sender, tasks, next_game)
        self._director = Director(
            reader=database,
            tournaments=tournaments,
            tables=tables,
            sheets=sheets,
            archive=archive,
            people=people,
            clock=clock,
        )
        sender.news = chats = Chats(
            database=database,
            people=people,
            sender=sender,
            tables=tables,
            sheets=sheets,
            table_messages=table_messages,
            sheet_messages=sheet_messages,
            tournaments=tournaments,
            tournament_messages=tournament_messages,
            next_game=next_game,
            tasks=tasks,
        )
        self.services = Services(
            settings=settings,
            clock=clock,
            games=games,
            bot=bot,
            username=username,
            sender=sender,
            database=database,
            people=people,
            archive=archive,
            tables=tables,
            sheets=sheets,
            seasons=seasons,
            computers=computers,
            table_screens=table_screens,
            table_messages=table_messages,
            sheet_messages=sheet_messages,
            tournaments=tournaments,
            tournament_messages=tournament_messages,
            next_game=next_game,
            reviews=Reviews(
                games=games, archive=archive, computers=computers, people=people, sender=sender, tasks=tasks
            ),
            chats=chats,
        )
        self._web = WebServer(self.services, uptime)
        self._timekeeper = Timekeeper(database, tables, self._web.viewers, computers, clock, uptime)
        self._router = router = UpdateRouter(self.services)
        self._inbox = inbox = Inbox(database, router)
        self._intake = (
            Webhook(bot, inbox, clock, settings) if settings.webhook_url else Poller(bot, inbox, clock)
        )
        self._loops: list[asyncio.Task[None]] = []
        self._listening = AsyncExitStack()

    @property
    def is_still(self) -> bool:
        """Nothing will happen until an update comes or time passes."""
        parts = (
            self._inbox,
            self._router,
            self._timekeeper,
            self._seasons,
            self._director,
            self._index,
            self._queue,
            self._web,
        )
        return not self._tasks and all(part.is_still for part in parts)

    def set_rates(self, settings: Settings) -> None:
        """Keep to other limits from now on."""
        self._queue.set_rates(settings)

    async def forever(self) -> None:
        """Raises what ends one of the bot's loops, such as a token that was revoked."""
        done, _ = await asyncio.wait(self._loops, return_when=asyncio.FIRST_COMPLETED)
        for task in done:
            task.result()

    def trouble(self) -> str | None:
        if not self._intake.is_healthy:
            return "no answer from Telegram"
        return None if self._timekeeper.can_write else "cannot write to the database"

    async def start(self) -> None:
        app = self.services
        await app.chats.redraw_after_start()
        if await table_rows.seconds_down(app.database, app.clock.now()) > _UPDATES_KEPT_SECONDS:
            self._tasks.spawn(app.table_messages.after_start.look_for_upgrades())
        await self._inbox.resume()
        await self._serve_live_table()
        loops = (
            self._intake.run(),
            self._timekeeper.run(),
            self._timekeeper.keep_uptime(),
            self._seasons.run(),
            self._director.run(),
            self._index.keep_fingerprints(),
            self._web.viewers.hand_back_to_chat(),
            self._queue.run(),
        )
        self._loops = [asyncio.create_task(loop) for loop in loops]
        self._tasks.spawn(command_menu.publish(app.bot, app.games.engines, app.settings.default_language))
        self._tasks.spawn(description.publish(app.bot, app.settings.default_language))

    async def _serve_live_table(self) -> None:
        settings = self.services.settings
        if not settings.web_url:
            return
        place = settings.web_host, settings.web_port
        if isinstance(self._intake, Webhook) and place == (settings.webhook_host, settings.webhook_port):
            self._intake.routes += self._web.routes()
        else:
            await self._listening.enter_async_context(serving(self._web.routes(), *place))

    async def stop(self) -> None:
        """Take no more updates, finish or store those in flight, and send what can go at once."""
        await asyncio.gather(self._web.stop(_STOP_SECONDS), self._stop_taking_updates())
        await self._listening.aclose()
        await asyncio.gather(self._intake.confirm(), self._queue.finish(_STOP_SECONDS))
        await _cancel(self._loops)
        await asyncio.gather(self._queue.finish(0), self._tasks.finish(0))
        await self._index.save_fingerprints()
        self.services.computers.close()

    async def _stop_taking_updates(self) -> None:
        await _cancel(self._loops[:-1])
        await asyncio.gather(self._inbox.finish(_STOP_SECONDS), self._timekeeper.finish(_STOP_SECONDS))


async def _cancel(loops: list[asyncio.Task[None]]) -> None:
    for loop in loops:
        loop.cancel()
    await asyncio.gather(*loops, return_exceptions=True)


@asynccontextmanager
async def running(
    settings: Settings, clock: Clock | None = None, rng: Random | None = None, games: Games = HOSTED
) -> AsyncIterator[App]:
    clock = clock or Clock()
    async with AsyncExitStack() as stack:
        database = await stack.enter_async_context(open_database(settings.database_path))
        bot = await stack.enter_async_context(connect(settings))
        me = await insist(bot.me, clock)
        username = me.username or ""
        for language in LANGUAGES:
            words(language)  # parsing takes a moment, which nobody's first tap should pay for
        app = App(
            settings=settings,
            games=games,
            clock=clock,
            uptime=Uptime(clock, await table_rows.uptime(database)),
            rng=rng or SystemRandom(),
            database=database,
            bot=bot,
            username=username,
            has_main_app=bool(me.has_main_web_app),
        )
        if settings.monitor_port:
            monitor = serving(monitor_routes(app.trouble), settings.monitor_host, settings.monitor_port)
            await stack.enter_async_context(monitor)
        stack.push_async_callback(app.stop)
        await app.start()
        log.info("Kozyr is running as @%s", username)
        yield app
