"""How long an entry on a sheet takes to reach ten watchers, with Telegram's limits on.

python -m benchmarks.sheet_watchers 200
"""

import asyncio
import gc
import json
import re
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from itertools import count
from random import Random
from time import monotonic, process_time
from typing import Annotated, Any

import typer
from aiohttp import ClientSession, ClientWebSocketResponse, TCPConnector

from benchmarks.load import DELAY
from benchmarks.phone import Frame, hello, page_version
from benchmarks.rig import KOZYR, percentile, rig, until_quiet
from bot.cli.process import allow_many_sockets
from bot.core.http import free_port
from bot.sandbox import Limits, Sandbox, User

WATCHERS = 10
_SECONDS_AN_ENTRY = 10  # a real table takes a minute or more over a deal's six
_PING_SECONDS = 8  # as in the page's connection.js
_SET_UP_AT_ONCE = 20
_VERSION = re.compile(r'"version":(\d+)')
_IDS = count(1)


@dataclass
class Page:
    socket: ClientWebSocketResponse
    key: str = ""
    number: int = 0
    view: Any = None

    async def open(self, key: str) -> None:
        self.key, self.number = key, self.number + 1
        await self.socket.send_json(
            {"type": "subscribe", "subscription": self.number, "topic": "sheet", "key": key}
        )
        await self._until("view")

    async def ask(self, **data: object) -> Any:
        frame = {
            "type": "request",
            "id": next(_IDS),
            "subscription": self.number,
            "key": self.key,
            "data": data,
        }
        await self.socket.send_json(frame)
        return (await self._until("ok"))["data"]

    async def write(self, actions: list[Frame]) -> None:
        since = self.view["sheet"]["version"]
        entries = [{"id": f"entry-{next(_IDS)}", "since": since, "action": action} for action in actions]
        assert not (await self.ask(type="entries", device="benchmark", entries=entries))["conflict"]

    async def versions(self) -> AsyncIterator[tuple[int, int]]:
        """Of the views as they come, each with its size. They are not parsed, which spares the processor."""
        async for message in self.socket:
            if found := _VERSION.search(message.data, endpos=200):
                yield int(found[1]), len(message.data.encode())

    async def beat(self, rng: Random) -> None:
        await asyncio.sleep(rng.uniform(0, _PING_SECONDS))
        while True:
            await self.socket.send_json({"type": "ping"})
            await asyncio.sleep(_PING_SECONDS)

    async def _until(self, kind: str) -> Any:
        while (frame := json.loads((await self.socket.receive(60)).data))["type"] != kind:
            assert frame["type"] not in ("refused", "ended", "closed"), frame
            self.view = frame["data"] if frame["type"] == "view" else self.view
        self.view = frame["data"] if kind == "view" else self.view
        return frame


@dataclass
class Table:
    keeper: Page
    watchers: list[Page]
    to_write: Iterator[Frame]
    sent_at: dict[int, float] = field(default_factory=dict)  # by the version that an entry makes
    seen_at: dict[int, list[float]] = field(default_factory=dict)
    frame_bytes: list[int] = field(default_factory=list)

    async def keep(self, rng: Random) -> None:
        await asyncio.sleep(rng.uniform(0, _SECONDS_AN_ENTRY))
        for action in self.to_write:
            version = self.keeper.view["sheet"]["version"] + 1
            self.sent_at[version], self.seen_at[version] = monotonic(), []
            await self.keeper.write([action])
            await asyncio.sleep(_SECONDS_AN_ENTRY * rng.uniform(0.5, 1.5))

    async def watch(self, page: Page) -> None:
        async for version, size in page.versions():
            self.seen_at.get(version, []).append(monotonic())
            self.frame_bytes.append(size)

    @property
    def waits(self) -> list[float]:
        """Until the last watcher has the entry, or until now."""
        seen = {version: max(at) for version, at in self.seen_at.items() if len(at) == WATCHERS}
        return [seen.get(version, monotonic()) - at for version, at in self.sent_at.items()]


def _whole_game(plan: Any) -> Iterator[Frame]:
    """An entry a bid, and one for the tricks."""
    for deal in plan["deals"]:
        taken = {seat: deal["cards"] * (seat == deal["dealer"]) for seat in deal["order"]}
        bids = [("bids", {seat: 1}) for seat in deal["order"] if "bids" in deal["steps"]]
        for step, values in (*bids, ("taken", taken)):
            figures = [
                {"step": step, "column": seat, "value": each, "saw": None} for seat, each in values.items()
            ]
            yield {"type": "write", "line": deal["line"], "figures": figures, "insist": True}


async def _set_up(sandbox: Sandbox, http: ClientSession, version: str, entered: int) -> Table:
    async def signed_in(user: User) -> Page:
        page = Page(await http.ws_connect("/socket"))
        await page.socket.send_json(hello(user, version))
        return page

    keeper, *guests = (sandbox.add_user(f"Player {seat}") for seat in range(1 + WATCHERS))
    keeper.private.state = "open"
    page = await signed_in(keeper)
    await page.open("new")
    await page.open((await page.ask(type="open", game="raspisnoy"))["key"])
    await page.ask(type="start", names=["Anna", "Boris", "Vera", "Gleb"])
    to_write = _whole_game(page.view["plan"])
    for some in range(0, entered, 30):
        await page.write([next(to_write) for _ in range(min(30, entered - some))])
    await page.ask(type="allow", what="guests", on=True)
    watchers = [await signed_in(guest) for guest in guests]
    for watcher in watchers:
        await watcher.open(page.view["own"]["guest_link"].partition("=")[2].partition("-")[2])
    return Table(page, watchers, to_write)


async def measure(sheets: int, seconds: float) -> None:
    port, rng, turn = free_port(), Random(1), asyncio.Semaphore(_SET_UP_AT_ONCE)
    address = f"http://127.0.0.1:{port}"
    tasks: list[asyncio.Task[None]] = []
    async with (
        rig(Limits(), DELAY) as place,
        place.running(KOZYR, web_url=address, web_port=port) as bot,
        ClientSession(address, connector=TCPConnector(limit=0)) as http,
    ):
        await place.sandbox.until_idle(60)
        version = await page_version(http)

        async def set_up(entered: int) -> Table:
            async with turn:
                table = await _set_up(place.sandbox, http, version, entered)
            tasks.extend(asyncio.create_task(page.beat(rng)) for page in (table.keeper, *table.watchers))
            return table

        tables = await asyncio.gather(*(set_up(rng.randrange(120)) for _ in range(sheets)))
        await until_quiet(place.sandbox)  # the chats have caught up with the deals played so far
        gc.disable()  # a pause here would count against the bot
        for table in tables:
            tasks += map(asyncio.create_task, (table.keep(rng), *map(table.watch, table.watchers)))
        cpu, own_cpu = bot.cpu_seconds, process_time()
        await asyncio.sleep(seconds)
        cpu, own_cpu = bot.cpu_seconds - cpu, process_time() - own_cpu
        waits, sizes = (
            [wait for table in tables for wait in table.waits],
            [size for table in tables for size in table.frame_bytes],
        )
        median, p95, worst = (percentile(waits, share) * 1000 for share in (0.5, 0.95, 1))
        print(f"{sheets} sheets for {seconds:.0f} s")
        print(f"entries a second     {len(waits) / seconds:.0f}")
        print(f"to all {WATCHERS} watchers   median {median:.0f} ms, p95 {p95:.0f} ms, worst {worst:.0f} ms")
        print(f"median frame         {percentile(sizes, 0.5)} bytes")
        print(f"processor            {cpu / seconds:.0%} of a core")
        print(f"pages and sandbox    {own_cpu / seconds:.0%} of a core")
        print(f"memory               {bot.megabytes:.0f} MB")
        for task in tasks:
            task.cancel()


def main(sheets: int, seconds: Annotated[float, typer.Option(help="How long to measure.")] = 30) -> None:
    allow_many_sockets()
    asyncio.run(measure(sheets, seconds))


if __name__ == "__main__":
    typer.run(main)
