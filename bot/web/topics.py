"""How a feature shows something in the app: a topic, to which a signed-in viewer subscribes."""

import asyncio
from abc import ABC, abstractmethod
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Generic

from pydantic import BaseModel, TypeAdapter

from bot.core.accounts import Person
from bot.core.uptime import Uptime
from bot.web import frames
from bot.web.frames import RequestT
from bot.web.launch import Launch
from bot.web.socket import Socket
from locales import Words, words

_PAGE_TEXTS = "page-"


class Topic(ABC, Generic[RequestT]):
    """A kind of thing that a page can open, such as a table. A key says which one.

    Whatever it raises is put into words for the viewer: as the end of the subscription, or from `answer`
    as a refusal.
    """

    requests: TypeAdapter[RequestT]

    async def admit(self, viewer: "Viewer", key: str) -> str:
        """The key of what the viewer gets for asking for this one, if they may see it."""
        return key

    async def subscribe(self, subscription: "Subscription") -> None:
        """From now until `unsubscribe`, the topic may send it views and news. It can still refuse."""

    def unsubscribe(self, subscription: "Subscription") -> None:
        """Called once for each `subscribe` that did not raise, however the subscription ends."""

    async def recheck(self, subscription: "Subscription") -> None:
        """Raise if the viewer may no longer see it. Called at every frame from the page."""

    async def catch_up(self, subscription: "Subscription") -> None:
        """Send the latest view. Called by `refresh`: after `subscribe`, and before every answer."""

    @abstractmethod
    async def answer(self, subscription: "Subscription", request: RequestT) -> BaseModel | None: ...


@dataclass(eq=False, slots=True)
class Viewer:
    """One open copy of the page, signed in."""

    socket: Socket
    launch: Launch
    t: Words
    has_own_language: bool  # false if the bot speaks neither what they chose nor what Telegram says
    four_colour: bool
    latin_ranks: bool
    subscriptions: dict[int, "Subscription"] = field(default_factory=dict)

    @property
    def user(self) -> int:
        return self.launch.user

    async def welcome(self) -> None:
        await self.socket.send(
            frames.Welcome(words=page_words(self.t), language=self.t.language, four_colour=self.four_colour)
        )

    async def follow(self, person: Person) -> None:
        """Their settings may have changed since they signed in."""
        t = (words(person.language) if person.language else self.t).with_ranks(person.latin_ranks)
        self.has_own_language |= person.language is not None
        self.latin_ranks = person.latin_ranks
        if t is not self.t or person.four_colour != self.four_colour:
            self.t, self.four_colour = t, person.four_colour
            await self.welcome()

    async def fall_back_on(self, t: Words) -> None:
        """A viewer with no language of their own reads that of the chat whose things they open."""
        if not self.has_own_language and t.language != self.t.language:
            self.t = t.with_ranks(self.latin_ranks)
            await self.welcome()


@dataclass(eq=False, slots=True)
class Subscription:
    """One thing that one viewer has open."""

    viewer: Viewer
    number: int
    topic: Topic[Any]
    key: str
    _uptime: Uptime
    _views_sent: int = 0
    _last_view: int | None = None  # its hash
    _refreshing: asyncio.Lock = field(default_factory=asyncio.Lock)

    @property
    def is_open(self) -> bool:
        return self.viewer.subscriptions.get(self.number) is self

    async def refresh(self) -> None:
        """Have the topic send its latest view. One at a time, or a slow view could replace a newer one."""
        async with self._refreshing:
            if self.is_open:
                await self.topic.catch_up(self)

    async def show(self, view: BaseModel | str, *, even_if_same: bool = False) -> None:
        """Send a view, as a model or as its JSON, unless it is the one on show."""
        data = view if isinstance(view, str) else view.model_dump_json()
        if not self.is_open or (hash(data) == self._last_view and not even_if_same):
            return
        self._last_view, self._views_sent = hash(data), self._views_sent + 1
        frame = frames.view_frame(self.number, self.key, self._views_sent, self._uptime.now(), data)
        await self.viewer.socket.send(frame)

    async def tell(self, news: BaseModel) -> None:
        await self.viewer.socket.send(frames.News(subscription=self.number, data=news))

    def close(self) -> None:
        """Without a word to the page."""
        if self.is_open:
            del self.viewer.subscriptions[self.number]
            self.topic.unsubscribe(self)

    async def end(self, text: str | None) -> None:
        """With no text, the page subscribes again, and is admitted afresh."""
        if self.is_open:
            self.close()
            await self.viewer.socket.send(frames.Ended(subscription=self.number, text=text))


@cache
def page_words(t: Words) -> dict[str, str]:
    return {key.removeprefix(_PAGE_TEXTS): t(key) for key in t.keys if key.startswith(_PAGE_TEXTS)}
