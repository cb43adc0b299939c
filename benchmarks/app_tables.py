"""How long a move takes to reach the other three sockets, with everyone in the app and Telegram's limits on.

python -m benchmarks.app_tables 1000
"""

import asyncio
import gc
import json
import os
import signal
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from time import monotonic, process_time
from typing import Annotated, Any

import typer
from aiohttp import ClientError, ClientSession, ClientWebSocketResponse, TCPConnector

from benchmarks.crowd import Crowd
from benchmarks.load import DELAY
from benchmarks.phone import Frame, hello, page_version, request, subscribe, trick_move
from benchmarks.rig import Process, Rig, percentile, rig, until, until_quiet
from bot.cli.process import allow_many_sockets
from bot.core.http import free_port
from bot.sandbox import Limits, User

_SECONDS_A_DECISION = 4
_UNHEARD_SECONDS, _UNSENT_SECONDS = 8, 30  # before a ping, as in the page's connection.js
_OPENED_A_SECOND = 300
_RECONNECT_SECONDS = 1
_CLOCK = 3600  # seconds for a turn, so that none runs out while the tables are set up
_WARM_UP_SECONDS = 10
_REFUSALS = tuple(f'{{"type":"{kind}"' for kind in ("refused", "ended", "closed"))


@dataclass
class Move:
    before: str  # the deal as it stood
    sent_at: float
    unaware: int = 3


@dataclass
class Books:
    waits: list[float] = field(default_factory=list)  # until the last of the three has the move
    frame_bytes: list[int] = field(default_factory=list)
    refusals: int = 0
    sockets_lost: int = 0
    may_play: asyncio.Event = field(default_factory=asyncio.Event)


class Page:
    """Sends what the real page sends. It parses a frame only on its turn, which spares the processor."""

    def __init__(self, user: User, table: int, books: Books, rng: Random) -> None:
        self.neighbours: list[Page] = []
        self.awaited: list[Move] = []
        self._user = user
        self._table = table
        self._books = books
        self._rng = rng
        self._deal = ""
        self._turn = 0
        self._sent_at = self._heard_at = 0.0

    async def play(self, http: ClientSession, address: str, version: str) -> None:
        while True:
            with suppress(ClientError):
                await self._talk(await http.ws_connect(f"{address}/socket"), version)
            self._books.sockets_lost += 1
            self._turn = 0
            await asyncio.sleep(_RECONNECT_SECONDS)

    async def _talk(self, socket: ClientWebSocketResponse, version: str) -> None:
        await self._send(socket, hello(self._user, version))
        await self._send(socket, subscribe(self._table))
        async with socket, asyncio.TaskGroup() as tasks:
            heartbeat = tasks.create_task(self._beat(socket))
            async for message in socket:
                self._heard_at = monotonic()
                self._books.refusals += message.data.startswith(_REFUSALS)
                if message.data.startswith('{"type":"view"') and (own := self._see(message.data)):
                    await self._send(socket, request(None, self._table, type="shown", turn=own["turn"]))
                    if own["turn"] != self._turn:
                        self._turn = own["turn"]
                        tasks.create_task(self._move(socket, own))
            heartbeat.cancel()

    def _see(self, frame: str) -> Any:
        """The seat's own view, if it has a turn."""
        self._books.frame_bytes.append(len(frame.encode()))
        shared, _, own = frame.rpartition(',"own":')
        before, self._deal = self._deal, shared.partition('"play":')[2]
        passed = [n for n, move in enumerate(self.awaited, 1) if move.before == before != self._deal]
        for _ in range(max(passed, default=0)):
            move = self.awaited.pop(0)
            move.unaware -= 1
            if not move.unaware:
                self._books.waits.append(monotonic() - move.sent_at)
        return None if '"turn":null' in own else json.loads(own[:-2])

    async def _move(self, socket: ClientWebSocketResponse, own: Any) -> None:
        await self._books.may_play.wait()
        await asyncio.sleep(_SECONDS_A_DECISION * self._rng.uniform(0.5, 1.5))
        chosen = trick_move(own["play"], self._rng)
        move = Move(self._deal, monotonic())
        for page in self.neighbours:
            page.awaited.append(move)
        await self._send(
            socket, request(own["turn"], self._table, type="move", turn=own["turn"], move=chosen)
        )

    async def _beat(self, socket: ClientWebSocketResponse) -> None:
        while True:
            unheard = max(self._heard_at, self._sent_at) + _UNHEARD_SECONDS
            await asyncio.sleep(wait := min(unheard, self._sent_at + _UNSENT_SECONDS) - monotonic())
            if wait <= 0:
                await self._send(socket, {"type": "ping"})

    async def _send(self, socket: ClientWebSocketResponse, frame: Frame) -> None:
        self._sent_at = monotonic()
        with suppress(ConnectionError):  # the reader finds that it is closed
            await socket.send_json(frame)


def _pages(crowd: Crowd, books: Books) -> list[Page]:
    rng, pages = Random(1), []
    for table, circle in enumerate(crowd.circles, 1):
        seated = [Page(player.user, table, books, rng) for player in circle.players]
        for page in seated:
            page.neighbours = [other for other in seated if other is not page]
        pages += seated
    return pages


async def _bare_megabytes() -> float:
    """Of benchmarks/bare.py with no tables: aiogram, polling."""
    async with rig(None) as place:
        plan = place.database.with_name("plan.json")
        for suffix in (".json", ".table", ".strip"):
            plan.with_suffix(suffix).write_text('{"tables": []}')
        async with place.running(("-m", "benchmarks.bare"), plan=plan) as bare:
            await place.sandbox.until_idle(60)
            return bare.megabytes


async def _report(place: Rig, bot: Process, pages: list[Page], books: Books, seconds: float) -> float:
    """Prints what happens in so many seconds, and returns the bot's memory at the end."""
    books.waits, books.frame_bytes = [], []
    first_call, cpu, own_cpu = len(place.sandbox.calls), bot.cpu_seconds, process_time()
    await asyncio.sleep(seconds)
    cpu, own_cpu, moves = bot.cpu_seconds - cpu, process_time() - own_cpu, len(books.waits)
    still_awaited = {id(move): monotonic() - move.sent_at for page in pages for move in page.awaited}
    waits = books.waits + list(still_awaited.values())
    chats = [call.chat for call in place.sandbox.calls[first_call:] if call.chat]
    groups = [chat for chat in chats if chat < 0]
    median, p95, worst = (percentile(waits, share) * 1000 for share in (0.5, 0.95, 1))
    print(f"moves a second             {moves / seconds:.0f}")
    print(f"to the other three sockets median {median:.0f} ms, p95 {p95:.0f} ms, worst {worst:.0f} ms")
    print(f"refusals, sockets lost     {books.refusals}, {books.sockets_lost}")
    print(f"429 replies                {sum(call.status == 429 for call in place.sandbox.calls)}")
    print(f"group calls a second       {len(groups) / seconds:.1f}, to {len(set(groups))} groups")
    print(f"private calls              {len(chats) - len(groups)}")
    print(f"median frame               {percentile(books.frame_bytes, 0.5)} bytes")
    print(f"processor                  {cpu / seconds:.0%} of a core, {cpu / moves * 1000:.2f} ms a move")
    print(f"players and sandbox        {own_cpu / seconds:.0%} of a core")
    return bot.megabytes


async def measure(tables: int, seconds: float) -> None:
    began = monotonic()
    async with rig(None) as place, ClientSession(connector=TCPConnector(limit=0)) as http:
        crowd, books, port = Crowd(place.sandbox, tables), Books(), free_port()
        await crowd.seat(place.database, "raspisnoy", "classic", deals_played=range(30), clock=_CLOCK)
        pages, address, playing = _pages(crowd, books), f"http://127.0.0.1:{port}", []
        async with place.running(("-m", "benchmarks.limits_later"), web_url=address, web_port=port) as bot:
            await place.sandbox.until_idle(60)
            version = await page_version(http, address)
            for page in pages:
                playing.append(asyncio.create_task(page.play(http, address, version)))
                await asyncio.sleep(1 / _OPENED_A_SECOND)
            await until(lambda: crowd.is_seated)
            await until_quiet(place.sandbox)  # every panel rests, and every group has its pictures
            os.kill(bot.pid, signal.SIGUSR1)
            place.sandbox.set_limits(Limits())
            place.sandbox.delay = DELAY
            gc.disable()  # a pause here would count against the bot
            books.may_play.set()
            await asyncio.sleep(_WARM_UP_SECONDS)
            print(f"{tables} tables for {seconds:.0f} s, set up in {monotonic() - began:.0f} s")
            megabytes = await _report(place, bot, pages, books, seconds)
            for task in playing:
                if not task.cancel():
                    task.result()  # a page that has failed would count as a slow bot
    bare = await _bare_megabytes()
    print(f"memory                     {megabytes:.0f} MB, {megabytes - bare:.0f} above bare aiogram")


def main(tables: int, seconds: Annotated[float, typer.Option(help="How long to measure.")] = 60) -> None:
    allow_many_sockets()
    asyncio.run(measure(tables, seconds))


if __name__ == "__main__":
    typer.run(main)
