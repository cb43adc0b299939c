"""One WebSocket, with its limits. Sending never waits, so a slow reader holds up nobody."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from contextlib import suppress

from aiohttp import WSCloseCode, WSMsgType, web
from pydantic import BaseModel

from bot.web import frames

# The network's limits are in real time, whatever the bot's clock says.
SILENCE_SECONDS = 45  # a page sends something at least every thirty
MOST_UNSENT_BYTES = 128 * 1024


class Socket:
    def __init__(self, response: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self._response = response
        self._transport = transport

    async def receive(self, within: float | None = None) -> frames.Incoming | None:
        """None once the page has gone or fallen silent. Raises `BadFrameError`."""
        try:
            message = await self._response.receive(within or SILENCE_SECONDS)
            if message.type is WSMsgType.PING:
                await self._response.pong(message.data)
        except (TimeoutError, ConnectionError):
            return None
        if message.type in (WSMsgType.PING, WSMsgType.PONG):
            return frames.Ping(type="ping")
        if message.type is WSMsgType.BINARY:
            raise frames.BadFrameError
        return frames.parse(message.data) if message.type is WSMsgType.TEXT else None

    async def send(self, frame: BaseModel | str) -> None:
        if self._transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self.drop()
        with suppress(ConnectionError):
            await self._response.send_str(frame if isinstance(frame, str) else frame.model_dump_json())

    async def close_for_good(self, why: frames.Closed) -> None:
        await self.send(why)
        await self._response.close(drain=False)

    async def close_for_flooding(self) -> None:
        """The page connects again after a moment, and sends what was not answered."""
        await self._response.close(code=WSCloseCode.POLICY_VIOLATION, message=b"too many frames", drain=False)

    def drop(self) -> None:
        """A page that is still there connects again."""
        self._transport.abort()


async def serve(request: web.Request, talk: Callable[[Socket], Awaitable[None]]) -> web.StreamResponse:
    if (transport := request.transport) is None:
        raise web.HTTPRequestTimeout
    response = web.WebSocketResponse(
        timeout=1,
        max_msg_size=frames.MOST_BYTES,
        autoping=False,  # or a flood of the protocol's own pings would pass uncounted
        compress=False,  # its state takes 300 kB a socket
        writer_limit=sys.maxsize,
    )
    await response.prepare(request)
    try:
        await talk(Socket(response, transport))
        await response.close(drain=False)
    finally:
        if transport.get_write_buffer_size():  # closing would wait for them to be read
            transport.abort()
    return response
