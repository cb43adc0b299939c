"""The chat as a client: where a feature plugs in its handlers and its announcements."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from aiogram import Bot, Router
from aiogram.dispatcher.event.bases import UNHANDLED
from aiogram.types import Message, TelegramObject, Update

from bot.core.core import Core
from bot.core.errors import TryLaterError
from bot.core.outbox import Announcement, Notice, Report
from bot.telegram.after_restore import bring_games_down
from bot.telegram.chats import Chats
from bot.telegram.delivery.calls import Address
from bot.telegram.delivery.message_index import MessageIndex
from bot.telegram.delivery.queue import Queue
from bot.telegram.delivery.sender import Sender
from bot.telegram.outages import Outages
from bot.telegram.profile_photos import ProfilePhotos
from bot.telegram.screen import Screen

AnnouncementT = TypeVar("AnnouncementT", bound=Announcement)


class ChatClient:
    def __init__(self, core: Core, bot: Bot, *, username: str, has_main_app: bool) -> None:
        self.core = core
        self.bot = bot
        self.username = username
        self.has_main_app = has_main_app  # set in BotFather; only then can a group's button open the app
        self.chats = Chats(core.accounts)
        self.queue = Queue(core.settings, core.clock)
        index = MessageIndex(core.database, core.clock, core.deadlines)
        self.sender = Sender(bot, self.queue, index, core.clock, self.chats)
        self.outages = Outages(core, bot, self.sender)
        # Asked before anything of an update is stored. One that says no has answered it, if that is due.
        self.guards: list[Callable[[Update], Awaitable[bool]]] = []
        self.taps_never_stored: set[str] = set()  # by their data; the inbox waits for these instead
        self.long_texts: list[Callable[[Message], bool]] = []  # each tells those that may be of any length
        self.given: dict[str, object] = {}
        self._stages: tuple[list[Router], list[Router], list[Router]] = [], [], []
        core.photos.download = ProfilePhotos(bot, core.clock).download
        self.announce(Notice, self._draw_notice)
        core.restoring.on_restored.add(partial(bring_games_down, core, self.sender))

    def add(self, *routers: Router, first: Sequence[Router] = (), last: Sequence[Router] = ()) -> None:
        """An update goes to the first handler that takes it: every feature's `first`, `routers`, `last`.

        `first` is for a typed answer to a question, and `last` for text that nothing else has taken.
        """
        for stage, added in zip(self._stages, (first, routers, last), strict=True):
            stage.extend(added)

    def give(self, **parts: object) -> None:
        """A handler gets each of these by naming it as a parameter."""
        assert not parts.keys() & self.given.keys()
        self.given |= parts

    def announce(
        self, kind: type[AnnouncementT], draw: Callable[[AnnouncementT], Awaitable[Screen | None]]
    ) -> None:
        """Send each such row of the outbox. `draw` is called at its turn.

        It may drop the row with None, or put it off with `TryLaterError`.
        """

        async def start(announcement: AnnouncementT, report: Report) -> None:
            is_put_off = False

            async def draw_if_ready() -> Screen | None:
                nonlocal is_put_off
                try:
                    return await draw(announcement)
                except TryLaterError:
                    is_put_off = True
                    return None

            address = Address(announcement.chat, announcement.topic, announcement.reply_to)
            self.sender.insist(
                address, draw_if_ready, done=lambda is_sent: report(is_sent and not is_put_off)
            )

        self.core.outbox.hand_on(kind, start)

    async def dispatch(self, kind: str, event: TelegramObject, **facts: object) -> Any:
        """What the handler returned. `kind` is the update's field, such as `message`."""
        for stage in self._stages:
            for router in stage:
                if (observer := router.observers[kind]).handlers:
                    answer = await observer.trigger(event, bot=self.bot, **self.given, **facts)
                    if answer is not UNHANDLED:
                        return answer
        return None

    async def _draw_notice(self, notice: Notice) -> Screen:
        return Screen((await self.core.accounts.words(notice.chat))(notice.text_key))
