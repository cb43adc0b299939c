"""The app's page in a chaos run: it plays at once, connects again, and repeats what got no answer."""

import asyncio
import json
import re
import socket
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count
from random import Random
from time import monotonic, time
from typing import Any, TypeAlias

from aiohttp import ClientError, ClientSession, ClientWebSocketResponse, WSMsgType

from benchmarks.promise import Sent, Sighting, Testimony, cards_in
from bot.sandbox import User
from bot.sandbox.mini_apps import launch_data

_HEARTBEAT_SECONDS = 20  # or the bot would drop a silent socket, and a view never sent would come after all
_COME_BACK_SECONDS = 0.5  # between tries
UNSAVED = "I could not save"
_NO_SUCH_GAME = ("You have no game", "This game is over")
_MEMBERS_UNKNOWN = ("Telegram did not say", "Telegram will not tell")  # a fault hit the check on a watcher

Frame: TypeAlias = dict[str, object]


async def page_version(http: ClientSession, address: str = "") -> str:
    async with http.get(f"{address}/", raise_for_status=True) as index:
        version: str = re.findall(r'"v/(\w+)/', await index.text())[0]
    return version


def hello(user: User, version: str) -> Frame:
    return {"type": "hello", "launch": launch_data(user.to_json(), time()), "version": version}


def subscribe(table: int) -> Frame:
    return {"type": "subscribe", "subscription": 1, "topic": "table", "key": str(table)}


def request(request_id: int | None, table: int, **data: object) -> Frame:
    return {"type": "request", "id": request_id, "subscription": 1, "key": str(table), "data": data}


def cut(opened: ClientWebSocketResponse) -> None:
    """With no closing frame, and whatever is on its way unread."""
    if raw := opened.get_extra_info("socket"):
        with suppress(OSError):
            raw.shutdown(socket.SHUT_RDWR)


@dataclass
class Phone:
    """One copy of the page. Its user plays if they have a seat, and otherwise watches."""

    user: User
    http: ClientSession  # to the bot's port
    rng: Random
    testimony_at: Callable[[int], Testimony]
    is_watcher: bool = False
    on_move: list[Callable[[Sent], object]] = field(default_factory=list)
    moves: list[Sent] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._socket: ClientWebSocketResponse | None = None
        self._unanswered: dict[int, Sent] = {}  # by request
        self._ids = count(1)
        self._version = ""
        self._table = self._deal = self._view = 0
        self._turn: int | None = None
        self._is_away = False
        self._coming_back: int | None = None  # that request
        self._closed_until = self._locked_until = 0.0

    @property
    def is_open(self) -> bool:
        return monotonic() >= self._closed_until

    async def run(self, table: int) -> None:
        """Never returns, unless the bot turns the page away for good."""
        self._table = table
        while True:
            with suppress(ClientError, ConnectionError):
                self._version = self._version or await page_version(self.http)
                async with self.http.ws_connect("/socket", heartbeat=_HEARTBEAT_SECONDS) as self._socket:
                    if await self._talk(self._socket):
                        return
            await asyncio.sleep(max(self._closed_until - monotonic(), self.rng.uniform(0.1, 0.5)))

    # What can befall it.

    def cut(self) -> None:
        if self._socket:
            cut(self._socket)

    def close_for(self, seconds: float) -> None:
        self._closed_until = monotonic() + seconds
        self._unanswered.clear()
        self.cut()

    def lock_for(self, seconds: float) -> None:
        """The socket stays open, and nothing is read or shown."""
        self._locked_until = monotonic() + seconds

    async def repeat(self, move: Sent) -> None:
        await self._send_move(replace(move, time=monotonic(), is_acknowledged=False, is_repeat=True))

    # What the page does.

    async def _talk(self, opened: ClientWebSocketResponse) -> bool:
        """Whether it was closed for good."""
        await self._send(hello(self.user, self._version))
        await self._subscribe()
        async for message in opened:
            if message.type is not WSMsgType.TEXT:
                break
            await asyncio.sleep(self._locked_until - monotonic())
            match frame := json.loads(message.data):
                case {"type": "view"}:
                    await self._see(frame, message.data)
                case {"type": "refused"} if frame["id"] == self._coming_back:  # the bot is still blocked
                    await asyncio.sleep(_COME_BACK_SECONDS)
                    await self._come_back()
                case {"type": "ok" | "refused"}:
                    await self._take_answer(frame)
                case {"type": "ended", "text": None}:
                    await self._subscribe()
                case {"type": "closed" | "ended", "text": text}:
                    if not (
                        text.startswith(_NO_SUCH_GAME)
                        or (self.is_watcher and text.startswith(_MEMBERS_UNKNOWN))
                    ):
                        self._complain(f"turned away: {text}")
                    return True
        return False

    async def _subscribe(self) -> None:
        self._view, self._turn = 0, None
        await self._send(subscribe(self._table))

    async def _see(self, view: Any, text: str) -> None:
        table, own, is_first = view["data"]["table"], view["data"]["own"], not self._view
        self._table, self._deal = table["id"], table["play"]["number"]
        if view["number"] <= self._view:
            self._complain(f"out of order: view {view['number']} came after {self._view}")
        self._view = view["number"]
        self.testimony_at(self._table).sightings.append(
            Sighting(
                monotonic(), self.user.id, self._deal, cards_in(text), own and self._table, is_frame=True
            )
        )
        if is_first:
            unanswered, self._unanswered = self._unanswered, {}
            for move in unanswered.values():
                await self.repeat(move)
        self._is_away = bool(own and own["away"] and not table["result"])
        await self._come_back()
        before, self._turn = self._turn, own and own["turn"]
        if self._turn:
            await self._send(request(None, self._table, type="shown", turn=self._turn))
            answered = {(move.table, move.turn) for move in self._unanswered.values()}
            if self._turn != before and (self._table, self._turn) not in answered and self.is_open:
                await self._move(self._turn, own["play"])

    async def _come_back(self) -> None:
        """While the page is open, the chat's panel has no "I'm back"."""
        if self._is_away and self.is_open:
            self._coming_back = next(self._ids)
            await self._send(request(self._coming_back, self._table, type="back"))

    async def _move(self, turn: int, play: Any) -> None:
        if "to_place" in play:
            code = _placement(play, self.rng)
            await self._send(request(next(self._ids), self._table, type="draft", turn=turn, placement=code))
            await asyncio.sleep(self.rng.uniform(0, 0.1))  # while a draft that leaked would reach the others
        else:
            code = trick_move(play, self.rng)
        self.moves.append(move := Sent(monotonic(), self._table, self._deal, turn, code))
        await self._send_move(move)
        for listener in self.on_move:
            listener(move)

    async def _take_answer(self, answer: Any) -> None:
        if (move := self._unanswered.pop(answer["id"], None)) is None:
            return
        move.is_acknowledged = answer["type"] == "ok"
        if move.is_acknowledged or answer["is_stale"]:
            return
        if answer["text"].startswith(UNSAVED):
            await self.repeat(move)
        elif not self.testimony_at(move.table).left_at:
            self._complain(f"refused: {move.code}, with {answer['text']}")

    async def _send_move(self, move: Sent) -> None:
        self._unanswered[request_id := next(self._ids)] = move
        self.testimony_at(move.table).attempts[self.user.id].append(move)
        if self._view:
            await self._send(request(request_id, move.table, type="move", turn=move.turn, move=move.code))

    async def _send(self, frame: Frame) -> None:
        with suppress(ConnectionError):
            if self._socket:
                await self._socket.send_json(frame)

    def _complain(self, text: str) -> None:
        self.testimony_at(self._table).complaints.append(text)


def trick_move(hand: Any, rng: Random) -> str:
    """Any of those that a seat's view offers."""
    choices = [choice["move"] for choice in hand["choices"] if not choice["barred"]]
    chosen: str = rng.choice(choices or hand["playable"])
    if calls := hand["calls"].get(chosen):
        chosen = rng.choice(calls["high"] + calls["low"])["move"]
    return chosen


def _placement(placing: Any, rng: Random) -> str:
    rooms = [
        row["room"] + len(drafted) for row, drafted in zip(placing["rows"], placing["draft"], strict=True)
    ]
    places = rng.sample(range(3), placing["to_place"], counts=rooms)
    cards = list(zip(places, rng.sample(placing["cards"], len(places)), strict=True))
    return " / ".join(" ".join(card for place, card in cards if place == row) or "-" for row in range(3))
