"""Updates on their way to the bot, by long polling or to a webhook."""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from itertools import count

from aiohttp import ClientError, ClientSession, ClientTimeout
from yarl import URL

from bot.sandbox.errors import BadRequestError, ConflictError
from bot.sandbox.wire import Json, is_loopback

_TAP_KEPT_SECONDS = 150
_OTHERS_KEPT_SECONDS = 24 * 3600
_SECRET = re.compile(r"[A-Za-z0-9_-]{0,256}")
_FIRST_RETRY_SECONDS = 0.05
_LONGEST_RETRY_SECONDS = 2


@dataclass(eq=False, slots=True)
class _Waiting:
    update: Json
    lane: str  # a webhook gets the updates of one lane in order, and different lanes at once
    expires: float
    fetched: bool = False


class Updates:
    def __init__(self, now: Callable[[], float]) -> None:
        self.next_id = 1
        self.last: Json = {}
        self.webhook: str | None = None
        self.idle = asyncio.Event()  # nothing is unconfirmed, and the bot is listening
        self._now = now
        self._waiting: list[_Waiting] = []
        self._allowed: list[str] = []
        self._poller: asyncio.Future[None] | None = None
        self._session: ClientSession | None = None
        self._deliveries: dict[str, asyncio.Task[None]] = {}
        self._last_error: Json = {}  # the webhook's; a later success does not clear it

    def emit(self, kind: str, payload: Json, lane: str) -> None:
        if not self._allowed or kind in self._allowed:
            self.push({kind: payload}, lane)

    def push(self, update: Json, lane: str = "pushed") -> None:
        self.last = update = {"update_id": self.next_id} | update
        self.next_id = max(self.next_id, update["update_id"] + 1)
        kept = _TAP_KEPT_SECONDS if "callback_query" in update else _OTHERS_KEPT_SECONDS
        self._waiting.append(_Waiting(update, lane, self._now() + kept))
        self.idle.clear()
        if self._session:
            self._deliver_lane(lane)
        elif self._poller and not self._poller.done():
            self._poller.set_result(None)

    def allow(self, kinds: list[str] | None) -> None:
        """An empty list allows everything; none keeps the last choice."""
        if kinds is not None:
            self._allowed = kinds

    def drop(self) -> None:
        self._waiting.clear()

    async def poll(self, offset: int, limit: int, seconds: float) -> list[Json]:
        if self.webhook:
            raise ConflictError(
                "can't use getUpdates method while webhook is active; "
                "use deleteWebhook to delete the webhook first"
            )
        self._evict("other getUpdates request; make sure that only one bot instance is running")
        self._expire()
        if offset < 0:
            del self._waiting[:offset]
        # Only what the bot has fetched can be confirmed, so that a pushed repeat of an old id arrives.
        self._waiting = [w for w in self._waiting if not (w.fetched and w.update["update_id"] < offset)]
        if not self._waiting and seconds > 0:
            await self._park(seconds)
        batch = self._waiting[: min(max(limit, 1), 100)]
        for waiting in batch:
            waiting.fetched = True
        return [waiting.update for waiting in batch]

    async def set_webhook(self, url: str, secret: str) -> None:
        if not _is_local(url):
            raise BadRequestError("bad webhook: the sandbox delivers only to loopback addresses")
        if not _SECRET.fullmatch(secret):
            raise BadRequestError("secret token contains unallowed characters")
        await self.delete_webhook()
        self._evict("setWebhook request")
        self.webhook = url
        headers = {"X-Telegram-Bot-Api-Secret-Token": secret} if secret else {}
        self._session = ClientSession(headers=headers, timeout=ClientTimeout(total=60))
        for waiting in self._waiting:
            self._deliver_lane(waiting.lane)
        if not self._waiting:
            self.idle.set()

    def webhook_info(self) -> Json:
        self._expire()
        info = {"url": self.webhook or "", "has_custom_certificate": False}
        return info | {"pending_update_count": len(self._waiting)} | self._last_error

    async def delete_webhook(self) -> None:
        self._last_error = {}
        session, self._session, self.webhook = self._session, None, None
        if session is None:
            return
        self.idle.clear()
        deliveries, self._deliveries = self._deliveries.values(), {}
        for delivery in deliveries:
            delivery.cancel()
        await asyncio.gather(*deliveries, return_exceptions=True)
        await session.close()

    async def _park(self, seconds: float) -> None:
        self._poller = poller = asyncio.get_running_loop().create_future()
        self.idle.set()
        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(seconds):
                    await poller
        finally:
            if self._poller is poller:
                self._poller = None
                self.idle.clear()

    def _evict(self, rival: str) -> None:
        if self._poller and not self._poller.done():
            self._poller.set_exception(ConflictError(f"terminated by {rival}"))
        self._poller = None
        self.idle.clear()

    def _expire(self) -> None:
        now = self._now()
        self._waiting = [waiting for waiting in self._waiting if waiting.expires >= now]

    def _deliver_lane(self, lane: str) -> None:
        if lane not in self._deliveries:
            self._deliveries[lane] = asyncio.create_task(self._deliver(lane))

    async def _deliver(self, lane: str) -> None:
        failures = count()
        while waiting := self._first_of(lane):
            if not await self._post(waiting.update):
                await asyncio.sleep(min(_FIRST_RETRY_SECONDS * (1 + next(failures)), _LONGEST_RETRY_SECONDS))
            elif waiting in self._waiting:
                self._waiting.remove(waiting)
        del self._deliveries[lane]
        if not self._waiting:
            self.idle.set()

    def _first_of(self, lane: str) -> _Waiting | None:
        self._expire()
        return next((waiting for waiting in self._waiting if waiting.lane == lane), None)

    async def _post(self, update: Json) -> bool:
        if self._session is None or self.webhook is None:
            return False
        try:
            async with self._session.post(self.webhook, json=update, allow_redirects=False) as response:
                if 200 <= response.status < 300:
                    return True
                error = f"Wrong response from the webhook: {response.status} {response.reason}"
        except TimeoutError:
            error = "Read timeout expired"
        except ClientError:
            error = "Connection refused"
        self._last_error = {"last_error_date": int(self._now()), "last_error_message": error}
        return False


def _is_local(url: str) -> bool:
    try:
        address = URL(url)
    except ValueError:
        return False
    return address.scheme in ("http", "https") and is_loopback(address.host)
