"""A sheet kept in the app from two phones, which send again whatever got no receipt.

Both copy the same deals, and each adds fines of its own. A figure written twice looks like one written
once, but a fine taken twice is two fines.
"""

import asyncio
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any

from aiohttp import ClientError, ClientSession, ClientWebSocketResponse, WSMsgType

from benchmarks.dictation import COMMAND, DEALS, Deal, deals_on_file
from benchmarks.pastime import Pastime, Stage
from benchmarks.phone import UNSAVED, Frame, cut, hello, page_version
from bot.core.codec import codec
from bot.core.database import Reader
from bot.features.sheets.model.entries import Entry, Fined, Wrote
from bot.features.sheets.store import rows
from bot.sandbox import User

_CUT_SHARE = 0.25  # of the requests
_MOST_AT_ONCE = 4  # entries


@dataclass
class Copy:
    """What was written on one sheet, and acknowledged."""

    chat: int
    sheet: int
    deals: list[Deal]
    fines: dict[str, int] = field(default_factory=dict)  # the points, by entry id
    complaints: list[str] = field(default_factory=list)

    def breaches(self, deals: Sequence[Deal], entries: Sequence[Entry]) -> Iterator[str]:
        yield from self.complaints
        if list(deals) != self.deals:
            yield f"misread: {self.deals} was written, and {deals} is on file"
        if (written := sum(isinstance(each.change, Wrote) for each in entries)) > 2 * len(self.deals):
            yield f"repeated: {len(self.deals)} deals are on file as {written} entries"
        sent = Counter(self.fines.items())
        kept = Counter(
            (each.stamp.id if each.stamp else "", each.change.points)
            for each in entries
            if isinstance(each.change, Fined)
        )
        yield from (f"lost: the fine {fine} was acknowledged" for fine in sent - kept)
        yield from (f"repeated: the fine {fine} is on file more often than sent" for fine in kept - sent)


class TwoPhones(Pastime):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._copies: list[Copy] = []

    async def take_up(self, number: int, rng: Random) -> None:
        keeper = self._stage.newcomer("Keeper", rng)
        await keeper.ask(COMMAND, "More")
        chat = keeper.user.id
        [(sheet,)] = await self._stage.ambush.peek("SELECT id FROM games WHERE chat = :chat", chat=chat)
        copy = Copy(chat, sheet, [_deal(cards, rng) for cards in range(1, DEALS + 1)])
        pages = [_Page(keeper.user, self._stage.town.http, rng, copy, phone) for phone in (1, 2)]
        async with asyncio.TaskGroup() as tasks:
            for page in pages:
                tasks.create_task(page.send_all())
        self._copies.append(copy)
        for page in pages:
            self.figures += page.figures

    async def breaches(self, reader: Reader) -> list[str]:
        found = []
        for copy in self._copies:
            deals, stored = await deals_on_file(reader, copy.chat), await rows.entries(reader, copy.sheet)
            entries = [codec(Entry).validate_json(each) for each in stored.values()]
            found += [f"sheet {copy.sheet}: {each}" for each in copy.breaches(deals, entries)]
        return found


class _Page:
    def __init__(self, user: User, http: ClientSession, rng: Random, copy: Copy, phone: int) -> None:
        self.figures: Counter[str] = Counter()
        self._user = user
        self._http = http
        self._rng = rng
        self._copy = copy
        self._device = f"phone-{phone}"
        actions = enumerate(_actions(copy.deals, phone, rng))
        self._queue = {f"{self._device}-{number}": action for number, action in actions}  # by entry id
        self._since: dict[str, int] = {}  # of those sent so far, which go again just as they were
        self._version = 0  # of the sheet, as last seen

    async def send_all(self) -> None:
        while self._queue and not self._copy.complaints:
            with suppress(ClientError, ConnectionError):
                version = await page_version(self._http)
                async with self._http.ws_connect("/socket") as socket:
                    await socket.send_json(hello(self._user, version))
                    await socket.send_json(self._frame("subscribe", topic="sheet"))
                    await self._hear(socket, "view")
                    while self._queue and not self._copy.complaints:
                        await self._send_the_oldest(socket)
            await asyncio.sleep(self._rng.uniform(0.1, 0.5))

    async def _send_the_oldest(self, socket: ClientWebSocketResponse) -> None:
        await asyncio.sleep(self._rng.uniform(0, 2))
        ids = list(self._queue)[: self._rng.randint(1, _MOST_AT_ONCE)]
        self.figures["sheet entries sent again"] += sum(each in self._since for each in ids)
        entries = [
            {"id": each, "since": self._since.setdefault(each, self._version), "action": self._queue[each]}
            for each in ids
        ]
        data = {"type": "entries", "device": self._device, "entries": entries}
        await socket.send_json(self._frame("request", id=1, data=data))
        if self._rng.random() < _CUT_SHARE:
            await asyncio.sleep(self._rng.uniform(0, 0.05))  # before the commit or after it
            cut(socket)
            raise ConnectionResetError
        match await self._hear(socket, "ok", "refused"):
            case {"type": "ok", "data": {"conflict": None, "done": done}} if done == ids:
                self._take_off(ids)
            case {"type": "refused", "text": text} if text.startswith(UNSAVED):
                pass
            case answer:
                self._copy.complaints.append(f"refused: {entries}, with {answer}")

    def _take_off(self, ids: list[str]) -> None:
        self.figures["sheet entries acknowledged through a socket"] += len(ids)
        for each in ids:
            if (action := self._queue.pop(each))["type"] == "fine":
                self._copy.fines[each] = action["points"]

    async def _hear(self, socket: ClientWebSocketResponse, *kinds: str) -> Any:
        while (message := await socket.receive()).type is WSMsgType.TEXT:
            frame = json.loads(message.data)
            if frame["type"] == "view":
                self._version = frame["data"]["sheet"]["version"]
            if frame["type"] in kinds:
                return frame
            if frame["type"] in ("ended", "closed"):
                self._copy.complaints += [f"turned away: {frame['text']}"] * bool(frame["text"])
                break
        raise ConnectionResetError

    def _frame(self, kind: str, **fields: object) -> Frame:
        return {"type": kind, "subscription": 1, "key": str(self._copy.sheet), **fields}


def _deal(cards: int, rng: Random) -> Deal:
    won = rng.randint(0, cards)
    return (rng.randint(0, cards), rng.randint(0, cards)), (won, cards - won)


def _actions(deals: Sequence[Deal], phone: int, rng: Random) -> Iterator[dict[str, Any]]:
    for line, deal in enumerate(deals):
        # The phones' points differ, or the bot would ask whether the two mean one fine.
        yield {"type": "fine", "column": rng.randrange(2), "points": -(10 * line + phone), "note": ""}
        for step, values in zip(("bids", "taken"), deal, strict=True):
            figures = [
                {"step": step, "column": column, "value": value, "saw": None}
                for column, value in enumerate(values)
            ]
            yield {"type": "write", "line": line, "figures": figures, "insist": False}
