"""People's Telegram photos. One is fetched when it is first to be shown, and is kept only in memory."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Sequence
from typing import NamedTuple, TypeAlias

from cachetools import TLRUCache, TTLCache

from bot.core.accounts import Accounts
from bot.core.budget import Bucket
from bot.core.clock import Clock
from bot.core.concurrency import Tasks
from render.portraits import thumbnail

KEPT_SECONDS = 6 * 3600  # so a photo that was changed or hidden shows no longer than this
RETRY_SECONDS = 300
KEY_SECONDS = 24 * 3600
MOST_BYTES = 8 * 2**20
MOST_AT_ONCE = 20  # fetches, and after those one a second
_ENTRY_BYTES = 400  # what it takes to remember that somebody has no photo
_MOST_KEYS = 20_000

PhotoKey: TypeAlias = Callable[[int | None], str]  # `Photos.key`, for what builds frames


class PhotoUnavailableError(Exception):
    """Telegram did not say whether there is a photo."""


class _Kept(NamedTuple):
    photo: bytes | None
    seconds: float


class Photos:
    def __init__(self, accounts: Accounts, clock: Clock, tasks: Tasks) -> None:
        self.download: Callable[[int], Awaitable[bytes | None]] | None = None  # the chat's client gives it
        self._accounts = accounts
        self._clock = clock
        self._tasks = tasks
        self._budget = Bucket(rate=1, burst=MOST_AT_ONCE)
        self._fetching: dict[int, asyncio.Task[None]] = {}
        self._kept: TLRUCache[int, _Kept] = TLRUCache(
            MOST_BYTES,
            ttu=lambda _, kept, now: now + kept.seconds,
            timer=clock.monotonic,
            getsizeof=lambda kept: _ENTRY_BYTES + len(kept.photo or b""),
        )
        self._keys: TTLCache[int, str] = TTLCache(_MOST_KEYS, KEY_SECONDS, clock.monotonic)
        self._owners: TTLCache[str, int] = TTLCache(_MOST_KEYS, KEY_SECONDS, clock.monotonic)
        accounts.on_forget.add_first(self._forget)

    def key(self, user: int | None) -> str:
        """What a page asks for the photo by. It cannot be guessed, so only a view that holds it opens it."""
        if not user:
            return ""
        if (key := self._keys.get(user)) is None or key not in self._owners:
            key = self._keys[user] = secrets.token_hex(12)  # in lower case, so it never reads as a card
            self._owners[key] = user
        return key

    def owner(self, key: str) -> int | None:
        return self._owners.get(key)

    def withdraw_keys(self) -> None:
        """Nothing notes who was given which, so all go. Everyone else's next view has new ones."""
        self._keys.clear()
        self._owners.clear()

    async def of(self, users: Sequence[int | None], patience: float) -> tuple[bytes | None, ...]:
        """Small square JPEGs. One that takes longer than so many seconds is there for the next time."""
        shown = [user for user in users if user and await self._may_show(user)]
        if fetches := [fetch for user in shown if (fetch := self._fetch_if_missing(user))]:
            await asyncio.wait(fetches, timeout=patience)
        found = {user: kept.photo for user in shown if (kept := self._kept.get(user))}
        return tuple(found.get(user or 0) for user in users)

    async def _may_show(self, user: int) -> bool:
        """Not of someone who is being forgotten, or who has no account."""
        person = await self._accounts.person(user)
        return not person.erasure and bool(person.name or person.reachable)

    def _fetch_if_missing(self, user: int) -> asyncio.Task[None] | None:
        now = self._clock.monotonic()
        if user not in self._kept and user not in self._fetching and self._budget.ready_at() <= now:
            self._budget.spend(now)
            self._fetching[user] = fetch = self._tasks.spawn(self._fetch(user))
            fetch.add_done_callback(lambda _: self._fetching.pop(user))
        return self._fetching.get(user)

    async def _fetch(self, user: int) -> None:
        try:
            sent = await self.download(user) if self.download else None
        except PhotoUnavailableError:
            self._kept[user] = _Kept(None, RETRY_SECONDS)
        else:
            self._kept[user] = _Kept(await asyncio.to_thread(thumbnail, sent) if sent else None, KEPT_SECONDS)

    async def _forget(self, user: int) -> None:
        if fetch := self._fetching.get(user):
            fetch.cancel()
        self._kept.pop(user, None)
        self._owners.pop(self._keys.pop(user, ""), None)
