"""The bot's own HTTP ports: the webhook's, the app's, and the one for health and metrics."""

import asyncio
import random
import socket
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress

from aiohttp import web
from aiohttp.typedefs import Handler
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.core.errors import SetupError

STALL_SECONDS = 10  # for a request's head, for its body, and between requests
_MOST_BYTES = 2**20
_UNASSIGNED_PORTS = range(20_000, 32_768)  # below those that systems hand out


@web.middleware
async def _whole_body(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        async with asyncio.timeout(STALL_SECONDS):
            await request.read()
    except (TimeoutError, ConnectionError):
        raise web.HTTPRequestTimeout from None
    return await handler(request)


@asynccontextmanager
async def serving(routes: Iterable[web.RouteDef], host: str, port: int) -> AsyncIterator[None]:
    application = web.Application(middlewares=[_whole_body], client_max_size=_MOST_BYTES)
    application.add_routes(routes)
    runner = web.AppRunner(
        application, access_log=None, keepalive_timeout=STALL_SECONDS, lingering_time=1, shutdown_timeout=1
    )
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, host, port).start()
        except OSError as error:
            raise SetupError(f"Cannot listen on {host}:{port}: {error.strerror}.") from None
        yield
    finally:
        await runner.cleanup()


def free_port() -> int:
    """On loopback. Not one that the system picks, which an outgoing connection could take first."""
    for port in random.SystemRandom().sample(_UNASSIGNED_PORTS, 100):
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port
    raise SetupError("Cannot find a free port on 127.0.0.1.")


def monitor_routes(trouble: Callable[[], str | None]) -> list[web.RouteDef]:
    async def health(_: web.Request) -> web.Response:
        found = trouble()
        return web.Response(text=f"{found or 'ok'}\n", status=503 if found else 200)

    async def metrics(_: web.Request) -> web.Response:
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/health", health), web.get("/metrics", metrics)]
