"""A socket's life: it signs in, subscribes and makes requests, within the limits on all three."""

import asyncio
import sqlite3
import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from aiogram import Bot
from aiohttp import web
from cachetools import LRUCache
from yarl import URL

from bot.core.budget import Bucket
from bot.core.concurrency import Tasks
from bot.core.core import Core
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.events import Steps
from bot.core.metrics import SOCKETS
from bot.core.refusals import explain
from bot.web import frames, socket
from bot.web.assets import Page
from bot.web.launch import check_launch
from bot.web.members import GroupMembers
from bot.web.photos import serve_photo
from bot.web.process_mark import new_mark
from bot.web.socket import Socket
from bot.web.topics import Subscription, Topic, Viewer
from engine.errors import NotYourTurnError, RuleError
from locales import Words, language_for, words

HELLO_SECONDS = 10
MOST_SOCKETS = 20_000
MOST_SOCKETS_A_USER = 4
MOST_SUBSCRIPTIONS = 8  # of one socket
FRAMES_A_TAP = 3  # RATE_USER counts taps; a page also says what it shows, and sends its heartbeat
_BURST_SECONDS = 2


class _FloodError(Exception):
    pass


class WebServer:
    """The app as a client: where a feature plugs in its topics and their screens."""

    def __init__(self, core: Core, bot: Bot, username: str) -> None:
        self.username = username
        self.page = Page()
        self.members = GroupMembers(bot, core.clock, core.accounts.is_closed)
        self.tasks = Tasks()  # a stop waits for these
        self.guards: Steps[[int]] = Steps()  # each may refuse a user, at sign-in and at every frame
        self._core = core
        self._token = bot.token
        self._topics: dict[str, Topic[Any]] = {}
        self._budgets: LRUCache[int, Bucket] = LRUCache(MOST_SOCKETS)  # by user
        self._sockets: dict[Socket, asyncio.Event] = {}  # each with the event that is set at its end
        self._viewers: dict[int, list[Viewer]] = {}  # by user, the oldest first
        self._is_stopping = False

    def add(self, name: str, topic: Topic[Any], screen: Path) -> None:
        """`screen` is a folder, whose screen.js draws the topic. The link `?NAME=KEY` opens it."""
        assert name not in self._topics
        self._topics[name] = topic
        self.page.add_screen(name, screen)

    @property
    def is_still(self) -> bool:
        return not self.tasks

    def routes(self) -> list[web.RouteDef]:
        """A proxy may pass on the path in WEB_URL, or strip it."""
        address = URL(self._core.settings.web_url or "")
        own = [
            *self.page.routes(address, new_mark(self._token)),
            web.get("/socket", self._accept),
            web.get("/photo/{key}", partial(serve_photo, self._core.photos)),
        ]
        prefixes = dict.fromkeys(("", address.path.rstrip("/")))
        routes = [web.get(prefix + route.path, route.handler) for prefix in prefixes for route in own]
        return routes + [web.get(prefix, _add_slash) for prefix in prefixes if prefix]

    async def stop(self, patience: float) -> None:
        """Commands in flight end first. What was not answered, the pages send again."""
        self._is_stopping = True
        for each in self._sockets:
            each.drop()
        for ended in tuple(self._sockets.values()):
            self.tasks.spawn(ended.wait())
        await self.tasks.finish(patience)

    async def check_again(self, user: int | None) -> None:
        """Close at once what a user, or with None anyone, has lost the right to."""
        for viewer in [
            each for copies in self._viewers.values() for each in copies if user in (None, each.user)
        ]:
            try:
                await self.guards.run(viewer.user)
            except RuleError as error:
                self.tasks.spawn(viewer.socket.close_for_good(frames.Closed(text=explain(error, viewer.t))))
            else:
                await _recheck(viewer)

    # Signing in.

    async def _accept(self, request: web.Request) -> web.StreamResponse:
        if self._is_stopping or len(self._sockets) >= MOST_SOCKETS:
            raise web.HTTPServiceUnavailable
        return await socket.serve(request, self._talk)

    async def _talk(self, opened: Socket) -> None:
        self._sockets[opened] = asyncio.Event()
        t, viewer = words(self._core.settings.default_language), None
        try:
            if (hello := await opened.receive(HELLO_SECONDS)) is None or self._is_stopping:
                return
            if not isinstance(hello, frames.Hello):
                raise frames.BadFrameError
            t = _words(hello.language) or t
            viewer = await self._sign_in(opened, hello, t)
            await self.guards.run(viewer.user)
            if hello.version == self.page.version:
                await self._serve(viewer)
            else:
                await opened.close_for_good(frames.Outdated(text=viewer.t("error-web-bad-frame")))
        except _FloodError:
            await opened.close_for_flooding()
        except Exception as error:
            await opened.close_for_good(frames.Closed(text=explain(error, viewer.t if viewer else t)))
        finally:
            self._sockets.pop(opened).set()

    async def _sign_in(self, opened: Socket, hello: frames.Hello, fallback: Words) -> Viewer:
        launch = check_launch(self._token, hello.launch, self._core.clock.now())
        self._charge(launch.user)
        person = await self._core.accounts.person(launch.user)
        own = _words(person.language or launch.language)
        t = (own or fallback).with_ranks(person.latin_ranks)
        return Viewer(opened, launch, t, own is not None, person.four_colour, person.latin_ranks)

    async def _serve(self, viewer: Viewer) -> None:
        self._enter(viewer)
        try:
            await viewer.welcome()
            while frame := await viewer.socket.receive():
                self._charge(viewer.user)
                await self.guards.run(viewer.user)
                await self._take(viewer, frame)
        finally:
            for subscription in tuple(viewer.subscriptions.values()):
                subscription.close()
            self._leave(viewer)

    def _enter(self, viewer: Viewer) -> None:
        if len(copies := self._viewers.get(viewer.user, [])) >= MOST_SOCKETS_A_USER:
            self._leave(oldest := copies[0])
            why = frames.Closed(text=oldest.t("error-web-many-copies", most=MOST_SOCKETS_A_USER))
            self.tasks.spawn(oldest.socket.close_for_good(why))
        self._viewers.setdefault(viewer.user, []).append(viewer)
        SOCKETS.inc()

    def _leave(self, viewer: Viewer) -> None:
        if viewer in (copies := self._viewers.get(viewer.user, [])):
            copies.remove(viewer)
            if not copies:
                del self._viewers[viewer.user]
            SOCKETS.dec()

    def _charge(self, user: int) -> None:
        """All of a user's sockets share one budget, so connecting again does not refill it."""
        if (budget := self._budgets.get(user)) is None:
            rate = self._core.settings.rate_user * FRAMES_A_TAP
            budget = self._budgets[user] = Bucket(rate, rate * _BURST_SECONDS)
        if budget.ready_at() > (now := time.monotonic()):
            raise _FloodError
        budget.spend(now)

    # Subscriptions and their requests.

    async def _take(self, viewer: Viewer, frame: frames.Incoming) -> None:
        await _recheck(viewer)
        match frame:
            case frames.Request():
                await self._take_request(viewer, frame)
            case frames.Ping():
                await viewer.socket.send(frames.Pong())
            case frames.Subscribe():
                await self._subscribe(viewer, frame)
            case frames.Unsubscribe():
                if closing := viewer.subscriptions.get(frame.subscription):
                    closing.close()
            case frames.Hello():
                raise frames.BadFrameError

    async def _subscribe(self, viewer: Viewer, frame: frames.Subscribe) -> None:
        if (topic := self._topics.get(frame.topic)) is None or frame.subscription in viewer.subscriptions:
            raise frames.BadFrameError
        number = frame.subscription
        try:
            key = await topic.admit(viewer, frame.key)
            _require_room(viewer, topic, key)
            subscription = Subscription(viewer, number, topic, key, self._core.uptime)
            viewer.subscriptions[number] = subscription
            await topic.subscribe(subscription)
        except Exception as error:
            viewer.subscriptions.pop(number, None)
            await viewer.socket.send(frames.Ended(subscription=number, text=explain(error, viewer.t)))
        else:
            await subscription.refresh()

    async def _take_request(self, viewer: Viewer, frame: frames.Request) -> None:
        subscription = viewer.subscriptions.get(frame.subscription)
        if subscription is None or subscription.key != frame.key:
            if frame.id is not None:
                await viewer.socket.send(_refusal(frame.id, StaleButtonError(), viewer.t))
            return
        request = frames.parse_data(subscription.topic.requests, frame.data)
        if request.is_slow:
            self.tasks.spawn(_answer(subscription, frame.id, request))
        else:
            await _answer(subscription, frame.id, request)


async def _recheck(viewer: Viewer) -> None:
    """Every subscription, or a page could keep a view that it has lost the right to by talking of another."""
    for subscription in tuple(viewer.subscriptions.values()):
        try:
            await subscription.topic.recheck(subscription)
        except Exception as error:
            await subscription.end(explain(error, viewer.t))


def _require_room(viewer: Viewer, topic: Topic[Any], key: str) -> None:
    """Nothing is open twice on one socket, so a limit on subscribers is a limit on sockets."""
    held = viewer.subscriptions.values()
    if len(held) >= MOST_SUBSCRIPTIONS or any(each.topic is topic and each.key == key for each in held):
        raise RuleError("web-many-subscriptions")


async def _answer(subscription: Subscription, request_id: int | None, request: frames.RequestData) -> None:
    """The view goes first, so that the page never hears of a move that it cannot show."""
    topic, viewer = subscription.topic, subscription.viewer
    if not subscription.is_open:  # a slow request starts late; the page has given its answer up
        return
    if request_id is None:
        with suppress(RuleError, sqlite3.OperationalError):  # nobody waits to be told
            await topic.answer(subscription, request)
        return
    answer: frames.Ok | frames.Refused
    try:
        answer = frames.Ok(id=request_id, data=await topic.answer(subscription, request))
    except Exception as error:
        answer = _refusal(request_id, error, viewer.t)
    await subscription.refresh()
    await viewer.socket.send(answer)


def _refusal(request_id: int, error: Exception, t: Words) -> frames.Refused:
    is_stale = isinstance(error, StaleButtonError | NotYourTurnError | GameGoneError)
    return frames.Refused(id=request_id, text=explain(error, t), is_stale=is_stale)


def _words(language_code: str) -> Words | None:
    return words(language) if (language := language_for(language_code)) else None


async def _add_slash(request: web.Request) -> web.StreamResponse:
    """The page's own addresses are relative, so they are right only under the slash."""
    raise web.HTTPPermanentRedirect(request.rel_url.with_path(f"{request.path}/", keep_query=True))
