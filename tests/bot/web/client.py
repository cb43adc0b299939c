"""The app's page as the server sees it: a real socket, and no browser."""

import asyncio
from contextlib import asynccontextmanager
from itertools import count
from urllib.parse import parse_qs, urlsplit

from aiohttp import ClientSession, WSMsgType

from benchmarks.phone import page_version
from bot.core.http import free_port
from bot.sandbox.mini_apps import launch_data

FIRST = 1  # the number of the subscription that a page opens on


def web_settings():
    port = free_port()
    return {"web_url": f"http://127.0.0.1:{port}", "web_port": port}


def app_button(user):
    """The newest `web_app` button in a user's private chat."""
    return next(button for message in reversed(user.sees()) for button in message.buttons if button.web_app)


def app_url(club, user, theme="light"):
    return user.open_app(app_button(user), theme)


def hello(url):
    """What a page that is opened at this address knows: who it is, and which table it wants."""
    address = urlsplit(url)
    (table,) = parse_qs(address.query).get("table", [None])
    launch = parse_qs(address.fragment)["tgWebAppData"][0]
    return {"type": "hello", "launch": launch, "table": table and int(table), "language": "en"}


class Page:
    def __init__(self, club, socket, shows_turns):
        self.club = club
        self.socket = socket
        self.frames = []  # with views and news taken out of their envelopes
        self._shows_turns = shows_turns
        self._ids = count(1)
        self._numbers = count(FIRST)
        self._subscriptions = {}  # by topic, the latest: its number and its key

    def latest(self, kind):
        return next((frame for frame in reversed(self.frames) if frame["type"] == kind), None)

    @property
    def view(self):
        """Of the first subscription."""
        views = (frame for frame in reversed(self.frames) if frame["type"] == "view")
        return next((view for view in views if view["subscription"] == FIRST), None)

    @property
    def turn(self):
        return (self.view.get("own") or {}).get("turn")

    async def until(self, *kinds):
        """The next frame of such a kind, or None if the socket closes first."""
        while (message := await self.socket.receive(60)).type is WSMsgType.TEXT:
            frame = message.json()
            if frame["type"] == "news":
                frame = frame["data"]
            elif frame["type"] == "view":
                frame |= frame.pop("data")
            self.frames.append(frame)
            if frame is self.view and self.turn and self._shows_turns:
                await self.send("shown", turn=self.turn, is_answered=False)
            if frame["type"] in kinds:
                return frame
        return None

    async def closed(self):
        """Read until the socket or a subscription ends. Returns the reason, if it ended for good."""
        return (await self.until("ended") or self.latest("closed") or {}).get("text")

    async def subscribe(self, topic, key=""):
        self._subscriptions[topic] = (number := next(self._numbers)), str(key)
        await self.socket.send_json(
            {"type": "subscribe", "subscription": number, "topic": topic, "key": str(key)}
        )

    async def unsubscribe(self, topic):
        await self.socket.send_json({"type": "unsubscribe", "subscription": self._subscriptions[topic][0]})

    async def catch_up(self):
        """Read all that is on its way, and let the bot take in what that made this page say."""
        await self.club.settle()
        for _ in range(2):
            await self.socket.send_json({"type": "ping"})
            assert await self.until("pong")
        await self.club.settle()
        return self.view

    async def send(self, kind, *, topic="table", table=None, is_answered=True, **fields):
        """`table` is the one that was on screen, if not the one that is."""
        if kind == "review" and (topic := "review") not in self._subscriptions:
            await self.subscribe(topic, self.view["key"])
        number, key = self._subscriptions[topic]
        await self.socket.send_json(
            {
                "type": "request",
                "id": next(self._ids) if is_answered else None,
                "subscription": number,
                "key": str(table or self.view["key"]) if topic == "table" else key,
                "data": {"type": kind, **fields},
            }
        )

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

    async def sign_in(self, frame, **how):
        version = await page_version(self.http, self._club.settings["web_url"])
        page = await self.connect(**how)
        await page.socket.send_json({"version": version} | frame)
        return page

    async def greet(self, opening, **how):
        """Sign in and subscribe to a table, as a page does that has just been opened."""
        page = await self.sign_in({name: each for name, each in opening.items() if name != "table"}, **how)
        if await page.until("welcome"):
            await page.subscribe("table", opening.get("table") or "")
            await page.until("view", "ended")
            if page.view:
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


async def signed_in(club, pages, user):
    """A page with nothing open."""
    page = await pages.sign_in({"type": "hello", "launch": launch_data(user.to_json(), club.clock.now())})
    assert await page.until("welcome")
    return page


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
