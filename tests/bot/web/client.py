"""The live table's page as the server sees it: a real socket, and no browser."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count
from urllib.parse import parse_qs, urlsplit

from aiohttp import ClientSession, WSMsgType


def app_button(user):
    """The newest `web_app` button in a user's private chat."""
    return next(button for message in reversed(user.sees()) for button in message.buttons if button.web_app)


def app_url(club, user, theme="light"):
    return user.open_app(app_button(user), theme)


def hello(url):
    address = urlsplit(url)
    table = parse_qs(address.query).get("table")
    launch = parse_qs(address.fragment)["tgWebAppData"][0]
    return {"type": "hello", "launch": launch, "table": table and int(table[0]), "language": "en"}


class Page:
    def __init__(self, club, socket, shows_turns):
        self.club = club
        self.socket = socket
        self.frames = []
        self._shows_turns = shows_turns
        self._ids = count(1)

    def latest(self, kind):
        return next((frame for frame in reversed(self.frames) if frame["type"] == kind), None)

    @property
    def view(self):
        return self.latest("view")

    @property
    def turn(self):
        return (self.view["own"] or {}).get("turn")

    async def until(self, *kinds):
        """The next frame of such a kind, or None if the socket closes first."""
        while (message := await self.socket.receive(10)).type is WSMsgType.TEXT:
            self.frames.append(frame := message.json())
            if frame["type"] == "view" and self.turn and self._shows_turns:
                await self.socket.send_json(
                    {"type": "shown", "table": frame["table"]["id"], "turn": self.turn}
                )
            if frame["type"] in kinds:
                return frame
        return None

    async def closed(self):
        """Read to the end. Returns the reason, if it was closed for good."""
        await self.until()
        return (self.latest("closed") or {}).get("text")

    async def catch_up(self):
        """Read all that is on its way, and let the bot take in what that made this page say."""
        await self.club.settle()
        for _ in range(2):
            await self.socket.send_json({"type": "ping"})
            assert await self.until("pong")
        await self.club.settle()
        return self.view

    async def send(self, kind, **fields):
        frame = {"type": kind, "id": next(self._ids), "table": self.view["table"]["id"]}
        await self.socket.send_json(frame | fields)

    async def ask_at_once(self, kind, **fields):
        """With no wait for what the request sets going."""
        await self.send(kind, **fields)
        return await self.until("ok", "refused")

    async def ask(self, kind, **fields):
        answer = await self.ask_at_once(kind, **fields)
        await self.club.settle()
        return answer

    async def legal_move(self):
        services = self.club.app.features
        table = await services.tables.get(self.view["table"]["id"])
        return services.tables.computers.at_once(
            table.game, table.view_of(self.view["own"]["seat"]), "easy"
        ).move

    async def move(self):
        answer = await self.ask("move", turn=self.turn, move=await self.legal_move())
        assert answer["type"] == "ok", answer

    async def close(self):
        await self.socket.close()
        await self.club.settle()


class Pages:
    """Opens pages, and closes them all at the end."""

    def __init__(self, club):
        self._club = club
        self.http = ClientSession()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.http.close()
        await asyncio.sleep(0)

    async def connect(self, shows_turns=True):
        socket = await self.http.ws_connect(f"{self._club.settings['web_url']}/socket")
        return Page(self._club, socket, shows_turns)

    async def greet(self, frame, **how):
        page = await self.connect(**how)
        await page.socket.send_json(frame)
        if await page.until("view"):
            await page.catch_up()
        return page

    async def open(self, user, button=None, **how):
        return await self.greet(hello(user.open_app(button or app_button(user))), **how)


@asynccontextmanager
async def workers_held(club, after=0):
    """A review gets no further than so many pieces until the block ends."""
    computers, released, pieces = club.app.features.tables.computers, asyncio.Event(), count()
    work = computers.in_spare_time

    async def held(*arguments):
        if next(pieces) >= after:
            await released.wait()
        return await work(*arguments)

    computers.in_spare_time = held
    try:
        yield
    finally:
        released.set()


async def seated(club, pages, count=3, command="/raspisnoy quick", **how):
    users = await club.users(count)
    group = await club.game(users, command, **how)
    return users, group, [await pages.open(user) for user in users]


async def on_turn(opened):
    for page in opened:
        await page.catch_up()
    return next((page for page in opened if page.turn), None)


async def play_out(opened):
    while page := await on_turn(opened):
        await page.move()
