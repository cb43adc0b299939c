"""The sandbox itself: the HTTP server, and the handles that a test holds it by."""

import asyncio
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TypeVar

from aiohttp import web

from bot.sandbox.chats import Chat, Group
from bot.sandbox.errors import ApiError, TooManyRequestsError
from bot.sandbox.faults import Failure, Fault, FloodWait
from bot.sandbox.files import MAX_DOCUMENT_BYTES
from bot.sandbox.flood import FloodControl, Limits
from bot.sandbox.messages import Message
from bot.sandbox.messaging import Messaging
from bot.sandbox.methods import Methods
from bot.sandbox.profile import Profile
from bot.sandbox.users import User
from bot.sandbox.wire import BOT_USERNAME, TOKEN, Json, Parameters, Upload, read_parameters
from bot.sandbox.world import World

_T = TypeVar("_T")
_TELEGRAM_LIMITS = Limits()


@dataclass(slots=True)
class Call:
    time: float
    method: str
    chat: int | None
    parameters: Json  # without uploads
    status: int = 0  # while, or if, there is no reply
    error: str | None = None


class Sandbox:
    """`now` dates everything that Telegram times; `delay` is each call's round trip in real seconds."""

    token = TOKEN
    username = BOT_USERNAME

    def __init__(
        self,
        limits: Limits | None = _TELEGRAM_LIMITS,
        now: Callable[[], float] = time.time,
        delay: float = 0.0,
        log_calls: bool = True,
    ) -> None:
        self.url = ""  # known once started
        self.delay = delay
        self.calls: list[Call] = []
        self.profile = Profile()
        self.app = web.Application(client_max_size=2 * MAX_DOCUMENT_BYTES)
        self.app.router.add_route("*", "/bot{token}/{method}", self._serve)
        self.app.router.add_get(f"/file/bot{TOKEN}/{{path}}", self._download)
        self._log_calls = log_calls
        self._world = World(now)
        self._flood = FloodControl(limits, now)
        self._methods = Methods(self._world, Messaging(self._world, self._flood), self.profile)
        self._faults: list[Fault] = []
        # Long polls and hangs end when their client leaves, and never hold up a stop.
        self._runner = web.AppRunner(
            self.app, access_log=None, handler_cancellation=True, shutdown_timeout=0.01
        )

    async def start(self, port: int = 0) -> None:
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", port).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def stop(self) -> None:
        await self._runner.cleanup()
        await self._world.updates.delete_webhook()

    # People.

    def add_user(self, name: str, language: str | None = "en", username: str | None = None) -> User:
        """Someone who has not opened the bot yet. Ids follow the order of adding."""
        return User(self._world, name, language, username)

    def add_group(
        self,
        title: str,
        members: Iterable[User] = (),
        admins: Iterable[User] = (),
        forum: bool = False,
        supergroup: bool = True,
    ) -> Group:
        return Group(self._world, title, members, admins, forum, supergroup)

    def number_from(self, first_id: int) -> None:
        """Number the next updates, and the messages of chats added from now on, from here."""
        self._world.first_message_id = self._world.updates.next_id = first_id

    def disable_groups(self) -> None:
        """The owner's switch in BotFather that keeps the bot from being added to any more groups."""
        self._world.may_join_groups = False

    def disable_privacy_mode(self) -> None:
        """The owner's switch in BotFather that lets the bot hear every message in a group."""
        self._world.has_privacy_mode = False

    def enable_private_topics(self) -> None:
        """The owner's switch in BotFather that gives private chats topics."""
        self._world.has_private_topics = True

    def set_main_app(self, address: str) -> None:
        """The owner's setting in BotFather that makes `t.me/BOT?startapp=...` links open a Mini App."""
        self._world.main_app = address

    # Watching.

    def subscribe(self, listener: Callable[[Message], object]) -> Callable[[], None]:
        """Be called with every message that is posted, edited or deleted. Returns the way to stop."""
        self._world.listeners.append(listener)
        return lambda: self._world.listeners.remove(listener)

    async def until(self, condition: Callable[[], _T | None], within: float | None = 60) -> _T:
        """The first true value of `condition`, asked again whenever a message changes."""
        changed = asyncio.Event()
        unsubscribe = self.subscribe(lambda _: changed.set())
        try:
            async with asyncio.timeout(within):
                while not (value := condition()):
                    await changed.wait()
                    changed.clear()
                return value
        finally:
            unsubscribe()

    @property
    def idle(self) -> bool:
        """Every update is confirmed, and the bot is parked in a long poll or has a webhook."""
        return self._world.updates.idle.is_set()

    async def until_idle(self, within: float | None = 60) -> None:
        async with asyncio.timeout(within):
            while not self.idle:
                await self._world.updates.idle.wait()

    @property
    def webhook(self) -> str | None:
        return self._world.updates.webhook

    # Trouble.

    @property
    def last_update(self) -> Json:
        return self._world.updates.last

    def push(self, update: Json) -> None:
        """Queue any update as it is. It gets the next `update_id` unless it has one."""
        self._world.updates.push(update)

    def fail(
        self, kind: Failure, method: str | None = None, chat: Chat | None = None, times: float = 1
    ) -> None:
        """Spoil the next matching calls. Without `method`, any but getUpdates matches."""
        self._faults.append(Fault(kind, method, chat, times))

    def set_limits(self, limits: Limits | None) -> None:
        """Enforce other limits, or none, counting from now."""
        self._flood.set_limits(limits)

    def recover(self) -> None:
        """Call off the failures that are still to come."""
        self._faults.clear()

    # Serving.

    async def _download(self, request: web.Request) -> web.Response:
        try:
            return web.Response(body=self._world.files.to_download(request.match_info["path"]).upload.data)
        except ApiError:
            raise web.HTTPNotFound from None

    async def _serve(self, request: web.Request) -> web.Response:
        call = Call(self._world.now(), request.match_info["method"], None, {})
        try:
            parameters = await read_parameters(request)
            await self._travel()
            call.time, call.chat = self._world.now(), parameters.get("chat_id")
            if self._log_calls:
                call.parameters = {k: v for k, v in parameters.items() if not isinstance(v, Upload)}
                self.calls.append(call)
            if request.match_info["token"] != self.token:
                raise ApiError(401, "Unauthorized")
            response = await self._carry_out(call, parameters)
        except ApiError as error:
            call.error = error.description
            response = web.json_response(error.to_json(), status=error.code)
        if response is None:
            if request.transport:
                request.transport.abort()
            return web.Response()
        call.status = response.status
        await self._travel()
        return response

    async def _carry_out(self, call: Call, parameters: Parameters) -> web.Response | None:
        """The reply, or none if the connection is to break."""
        failure = self._next_failure(call)
        match failure:
            case ApiError():
                raise failure.with_traceback(None)
            case FloodWait(seconds):
                if call.chat is not None:
                    self._flood.ban(call.chat, seconds)
                raise TooManyRequestsError(seconds)
            case "500":
                raise ApiError(500, "Internal Server Error")
            case "502":
                return web.Response(status=502, text="<h1>502 Bad Gateway</h1>", content_type="text/html")
            case "hang":
                await asyncio.Event().wait()
            case "drop":
                return None
        result = await self._methods.call(call.method, parameters)
        return None if failure == "lost" else web.json_response({"ok": True, "result": result})

    def _next_failure(self, call: Call) -> Failure | None:
        for fault in self._faults:
            if fault.strikes(call.method, call.chat):
                fault.times -= 1
                self._faults = [each for each in self._faults if each.times > 0]
                return fault.kind
        return None

    async def _travel(self) -> None:
        if self.delay:
            await asyncio.sleep(self.delay / 2)
