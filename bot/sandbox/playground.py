"""A browser's window on the sandbox: one group and its people, with no knowledge of any game."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import asdict, dataclass
from importlib.resources import files
from pathlib import PurePath
from typing import Literal, TypeAlias
from urllib.parse import quote

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import BaseModel
from yarl import URL

from bot.sandbox.chats import Chat
from bot.sandbox.errors import ApiError
from bot.sandbox.faces import drawn_face
from bot.sandbox.flood import Limits
from bot.sandbox.messages import Message
from bot.sandbox.mini_apps import THEMES
from bot.sandbox.server import Sandbox
from bot.sandbox.users import User
from bot.sandbox.wire import BOT, Json, Upload, is_loopback
from bot.sandbox.world import TAP_SECONDS

SetLanguage: TypeAlias = Callable[[int, str], Awaitable[object]]  # given a chat and a language

_FIRST_USERS = 4
_CONTENT_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-src http://127.0.0.1:*; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_POLL_SECONDS = 20


@dataclass(frozen=True)
class Wording:
    """The playground in one language."""

    title: str  # of the language
    group: str
    people: Sequence[str]
    page: Mapping[str, str]


class _Action(BaseModel):
    """Who does something on the page, where, and to which message."""

    user: int
    chat: int
    message: int | None = None
    text: str = ""  # what was typed, a button's data, or a link


class _Launch(_Action):
    theme: Literal["light", "dark"]


class _Switch(BaseModel):
    language: str


class _LimitsSwitch(BaseModel):
    on: bool


class Playground:
    """Adds the page, at `sandbox.url`, to a sandbox that is empty and not yet started."""

    def __init__(self, sandbox: Sandbox, wordings: Mapping[str, Wording], language: str) -> None:
        # The bot's database outlives the sandbox, so message ids grow from run to run, within 32 bits.
        self._run = int(time.time() * 4) % 2_000_000_000 + 1
        sandbox.number_from(self._run)
        self.language, self._wordings = language, wordings
        self.users = [sandbox.add_user(name, language) for name in self._wording.people[:_FIRST_USERS]]
        self.group = sandbox.add_group(self._wording.group, self.users, admins=self.users[:1])
        for number, user in enumerate(self.users[:-1]):  # the last has no photo, and has not opened the bot
            user.set_photo(drawn_face(number))
            user.say("/start")

        self._sandbox = sandbox
        self._set_language: SetLanguage | None = None
        self._set_limits: Callable[[bool], object] | None = None
        self._has_limits = False
        self._using_the_bot = asyncio.Lock()
        self._chats: list[Chat] = [self.group, *(user.private for user in self.users)]
        self._changes = 0
        self._changed = asyncio.Event()
        sandbox.subscribe(lambda _: self._note_change())
        sandbox.app.middlewares.append(_guard)
        sandbox.app.add_routes(
            [
                *_page_routes(),
                web.get("/api/state", self._state),
                web.get("/api/menu", self._menu),
                web.get("/api/file", self._file),
                web.post("/api/say", self._say),
                web.post("/api/attach", self._attach),
                web.post("/api/edit", self._edit),
                web.post("/api/tap", self._tap),
                web.post("/api/open", self._open),
                web.post("/api/launch", self._launch),
                web.post("/api/user", self._add_user),
                web.post("/api/language", self._switch_language),
                web.post("/api/limits", self._switch_limits),
            ]
        )

    @property
    def _wording(self) -> Wording:
        return self._wordings[self.language]

    @asynccontextmanager
    async def attached(
        self, set_language: SetLanguage, set_limits: Callable[[bool], object] | None = None
    ) -> AsyncIterator[None]:
        """The page calls on the bot only inside this block, which ends once the last call has."""
        self._set_language, self._set_limits = set_language, set_limits
        try:
            yield
        finally:
            async with self._using_the_bot:
                self._set_language = self._set_limits = None

    async def _state(self, request: web.Request) -> web.Response:
        """Everything on show, as soon as it differs from the version that the page has."""
        if request.query.get("seen") == self._version():
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), _POLL_SECONDS)
        descriptions = self._sandbox.profile.descriptions
        state = {
            "version": self._version(),
            "language": self.language,
            "languages": {code: wording.title for code, wording in self._wordings.items()},
            "words": self._wording.page,
            "limits": self._has_limits,
            "hasRoom": len(self.users) < len(self._wording.people),
            "themes": THEMES,
            "bot": {
                "name": BOT["first_name"],
                "username": self._sandbox.username,
                "description": descriptions.get(self.language) or descriptions.get("", ""),
            },
            "group": {"id": self.group.id, "name": self.group.title},
            "users": [{"id": user.id, "name": user.name} for user in self.users],
            "messages": {chat.id: [self._shown(m) for m in chat.messages.values()] for chat in self._chats},
        }
        return web.json_response(state)

    async def _menu(self, request: web.Request) -> web.Response:
        action = _Action.model_validate(dict(request.query))
        return web.json_response(list(self._sandbox.profile.menu(*self._scene(action)).items()))

    async def _file(self, request: web.Request) -> web.Response:
        message = self._message(_Action.model_validate(dict(request.query)))
        if message.photo:
            kind = "image/png" if message.photo.startswith(b"\x89PNG") else "image/jpeg"
            return web.Response(body=message.photo, content_type=kind)
        if message.document:
            disposition = f"attachment; filename*=UTF-8''{quote(message.document.name, safe='')}"
            return web.Response(body=message.document.data, headers={"Content-Disposition": disposition})
        raise LookupError("the message has no file")

    async def _say(self, request: web.Request) -> web.Response:
        action = _Action.model_validate_json(await request.read())
        user, chat = self._scene(action)
        user.say(action.text, chat, reply_to=self._message(action) if action.message else None)
        return web.json_response({})

    async def _attach(self, request: web.Request) -> web.Response:
        """The body is the file. As in Telegram, a picture goes as a photo."""
        action = _Action.model_validate(dict(request.query))
        user, chat = self._scene(action)
        content, reply_to = await request.read(), self._message(action) if action.message else None
        if request.content_type in ("image/jpeg", "image/png"):
            user.say(action.text, chat, reply_to, photo=content)
        else:
            user.say(action.text, chat, reply_to, document=Upload(request.query["name"], content))
        return web.json_response({})

    async def _edit(self, request: web.Request) -> web.Response:
        action = _Action.model_validate_json(await request.read())
        user, _ = self._scene(action)
        user.edit(self._message(action), action.text)
        return web.json_response({})

    async def _tap(self, request: web.Request) -> web.Response:
        action = _Action.model_validate_json(await request.read())
        user, _ = self._scene(action)
        tap = user.tap(self._message(action), action.text)
        with suppress(TimeoutError):
            await tap.answered(within=TAP_SECONDS)
        return web.json_response(asdict(tap.answer) if tap.answer else None)

    async def _open(self, request: web.Request) -> web.Response:
        action = _Action.model_validate_json(await request.read())
        user, _ = self._scene(action)
        user.open_link(action.text)
        return web.json_response({})

    async def _launch(self, request: web.Request) -> web.Response:
        action = _Launch.model_validate_json(await request.read())
        user, _ = self._scene(action)
        buttons = {button.web_app or button.url: button for button in self._message(action).buttons}
        return web.json_response({"address": user.open_app(buttons[action.text], action.theme)})

    async def _add_user(self, _: web.Request) -> web.Response:
        """One more member of the group, who has opened the bot."""
        if len(self.users) >= len(names := self._wording.people):
            raise ValueError(f"the playground has room for {len(names)} people")
        user = self._sandbox.add_user(names[len(self.users)], self.language)
        user.set_photo(drawn_face(len(self.users)))
        self.users.append(user)
        self._chats.append(user.private)
        self.group.members.append(user)
        user.say("/start")
        return web.json_response({})

    async def _switch_language(self, request: web.Request) -> web.Response:
        language = _Switch.model_validate_json(await request.read()).language
        if language not in self._wordings:
            raise ValueError(f"the language should be one of {', '.join(self._wordings)}")
        self.language = language
        self.group.title = self._wording.group
        for user, name in zip(self.users, self._wording.people, strict=False):
            user.name, user.language = name, language
        async with self._using_the_bot:
            if self._set_language:
                for chat in self._chats:
                    await self._set_language(chat.id, language)
        self._note_change()
        return web.json_response({})

    async def _switch_limits(self, request: web.Request) -> web.Response:
        self._has_limits = _LimitsSwitch.model_validate_json(await request.read()).on
        self._sandbox.set_limits(Limits() if self._has_limits else None)
        if self._set_limits:
            self._set_limits(self._has_limits)
        self._note_change()
        return web.json_response({})

    def _scene(self, action: _Action) -> tuple[User, Chat]:
        for user in self.users:
            for chat in (self.group, user.private):
                if (user.id, chat.id) == (action.user, action.chat):
                    return user, chat
        raise LookupError(f"there is no user {action.user} in chat {action.chat}")

    def _message(self, action: _Action) -> Message:
        user, chat = self._scene(action)
        message = chat.messages.get(action.message or 0)
        if message is None or message.receiver not in (None, user):
            raise LookupError(f"there is no message {action.message} in chat {action.chat}")
        return message

    def _shown(self, message: Message) -> Json:
        file, quoted = message.file, message.reply_to
        return {
            "key": message.key,
            "uid": f"{message.key}@{message.date}",  # keys of ephemeral messages are reused
            "sender": message.sender and message.sender.id,
            "receiver": message.receiver and message.receiver.id,
            "date": message.date,
            "edits": message.edits,
            "text": message.text,
            "gist": _gist(message),
            "entities": message.entities,
            "keyboard": [[asdict(button) for button in row] for row in message.keyboard],
            "quote": quoted and {"sender": quoted.sender and quoted.sender.id, "text": _gist(quoted)},
            "asks": [user.id for user in self.users if message.asks(user)],
            "placeholder": (message.force_reply or {}).get("input_field_placeholder"),
            "file": file
            and {
                "id": f"{self._run}-{file.id}",
                "kind": file.kind,
                "name": file.upload.name,
                "bytes": len(file.upload.data),
                "width": file.width,
                "height": file.height,
            },
        }

    def _version(self) -> str:
        return f"{self._run}.{self._changes}"

    def _note_change(self) -> None:
        self._changes += 1
        self._changed.set()
        self._changed = asyncio.Event()


def _gist(message: Message) -> str:
    """For a quotation. A picture without a caption has none."""
    return message.text or (message.document.name if message.document else "")


def _page_routes() -> list[web.RouteDef]:
    def route(name: str, body: bytes) -> web.RouteDef:
        async def serve(request: web.Request) -> web.Response:
            return web.Response(
                body=body, content_type=_CONTENT_TYPES[PurePath(name).suffix], charset="utf-8"
            )

        return web.get("/" if name == "index.html" else f"/{name}", serve)

    return [route(file.name, file.read_bytes()) for file in files("bot.sandbox").joinpath("page").iterdir()]


@web.middleware
async def _guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Keep out other sites open in the same browser, and name the cause of a bad request."""
    try:
        addresses = (f"http://{request.host}", request.headers.get("Origin", "http://localhost"))
        if not all(is_loopback(URL(address).host) for address in addresses):
            raise web.HTTPForbidden(text="The playground serves only this computer.")
        response = await handler(request)
    except (ValueError, LookupError, ApiError) as error:
        response = web.json_response({"error": str(error)}, status=400)
    response.headers.update(_HEADERS)
    return response
