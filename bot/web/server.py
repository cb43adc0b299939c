"""A socket's life: its launch data, its table, its requests, and the limits on all of them."""

import asyncio
import time
from types import SimpleNamespace
from typing import Any

from aiogram import Bot
from aiohttp import web
from yarl import URL

from bot.core.accounts import Person
from bot.core.budget import Bucket
from bot.core.concurrency import Recent, Tasks
from bot.core.core import Core
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.refusals import explain
from bot.features.tables.app.reference import page_words
from bot.features.tables.app.requests import Commands
from bot.features.tables.app.viewers import Viewer, Viewers
from bot.features.tables.model.table import AnyTable
from bot.web import frames, socket
from bot.web.admission import Admission, Launch, check_launch
from bot.web.assets import page_routes
from bot.web.process_mark import new_mark
from bot.web.socket import Socket
from engine.errors import NotYourTurnError
from locales import Words, language_for, words

HELLO_SECONDS = 10
MOST_SOCKETS = 20_000
FRAMES_A_TAP = 3  # RATE_USER counts taps; a page also says what it shows, and sends its heartbeat
_BURST_SECONDS = 2


class _FloodError(Exception):
    pass


class WebServer:
    def __init__(self, core: Core, bot: Bot, username: str) -> None:
        # TEMPORARY: the features fill this in.
        self._app: Any = SimpleNamespace(**vars(core), core=core, bot=bot, username=username)
        self._tasks = Tasks()
        self.viewers: Viewers
        self._admission: Admission
        self._commands: Commands
        self._budgets: Recent[int, Bucket] = Recent(MOST_SOCKETS)
        self._sockets: dict[Socket, asyncio.Event] = {}  # each with the news of its end
        self._is_stopping = False

    @property
    def is_still(self) -> bool:
        return not self._tasks

    def routes(self) -> list[web.RouteDef]:
        """A proxy may pass on the path in WEB_URL, or strip it."""
        address = URL(self._app.settings.web_url or "")
        own = [*page_routes(address, new_mark(self._app.bot.token)), web.get("/socket", self._accept)]
        prefixes = dict.fromkeys(("", address.path.rstrip("/")))
        return [web.get(prefix + route.path, route.handler) for prefix in prefixes for route in own]

    async def stop(self, patience: float) -> None:
        """Commands in flight end first. What was not answered, the pages send again."""
        self._is_stopping = True
        for each in self._sockets:
            each.drop()
        for ended in tuple(self._sockets.values()):
            self._tasks.spawn(ended.wait())
        await self._tasks.finish(patience)

    async def _accept(self, request: web.Request) -> web.StreamResponse:
        if self._is_stopping or len(self._sockets) >= MOST_SOCKETS:
            raise web.HTTPServiceUnavailable
        return await socket.serve(request, self._talk)

    async def _talk(self, opened: Socket) -> None:
        self._sockets[opened] = asyncio.Event()
        t, viewer = words(self._app.settings.default_language), None
        try:
            if (hello := await opened.receive(HELLO_SECONDS)) is None or self._is_stopping:
                return
            if not isinstance(hello, frames.Hello):
                raise frames.BadFrameError
            t = _words(hello.language) or t
            launch = check_launch(self._app.bot.token, hello.launch, self._app.clock.now())
            self._charge(launch.user)
            person = await self._app.accounts.person(launch.user)
            t = _words(person.language or launch.language) or t
            table = await self._admission.table_for(launch.user, hello.table or launch.table)
            viewer = await self._welcome(opened, person, launch, table)
            t = viewer.t
            await self.viewers.show(table.id)
            while frame := await opened.receive():
                self._charge(viewer.user)
                await self._take(viewer, frame)
        except _FloodError:
            await opened.close_for_flooding()
        except Exception as error:
            await opened.close_for_good(explain(error, t))
        finally:
            if viewer:
                self.viewers.remove(viewer)
            self._sockets.pop(opened).set()

    async def _welcome(self, opened: Socket, person: Person, launch: Launch, table: AnyTable) -> Viewer:
        t = _words(person.language or launch.language) or await self._app.accounts.words(table.venue.chat)
        welcome = frames.Welcome(
            words=page_words(t),
            language=t.language,
            four_colour=person.four_colour,
            auto_play=person.auto_play,
        )
        await opened.send(welcome)
        viewer = Viewer(opened, person.id, table.id, t)
        self.viewers.add(viewer, table)
        return viewer

    def _charge(self, user: int) -> None:
        """All of a user's sockets share one budget, so connecting again does not refill it."""
        rate, now = self._app.settings.rate_user * FRAMES_A_TAP, time.monotonic()
        budget = self._budgets.get(user) or self._budgets.put(user, Bucket(rate, rate * _BURST_SECONDS))
        if budget.ready_at() > now:
            raise _FloodError
        budget.spend(now)

    async def _take(self, viewer: Viewer, frame: frames.Incoming) -> None:
        # A seat can be taken over, and a watcher can leave the group.
        await self._admission.require(await self._app.tables.require(viewer.table), viewer.user)
        match frame:
            case frames.Hello():
                raise frames.BadFrameError
            case frames.Ping():
                await viewer.socket.send(frames.Pong())
            case frames.Shown():
                await self.viewers.has_shown(viewer, frame)
            case frames.Search():  # slow, and a move must not wait behind it
                self._tasks.spawn(self._answer(viewer, frame))
            case _:
                await self._answer(viewer, frame)

    async def _answer(self, viewer: Viewer, request: frames.AnyRequest) -> None:
        """The view goes first, so that the page never hears of a move that it cannot show."""
        answer: frames.Ok | frames.Refused
        try:
            answer = frames.Ok(id=request.id, data=await self._commands.run(viewer, request))
        except Exception as error:
            is_stale = isinstance(error, StaleButtonError | NotYourTurnError | GameGoneError)
            answer = frames.Refused(id=request.id, text=explain(error, viewer.t), is_stale=is_stale)
        await self.viewers.show(viewer.table)
        await viewer.socket.send(answer)


def _words(language_code: str) -> Words | None:
    return words(language) if (language := language_for(language_code)) else None
