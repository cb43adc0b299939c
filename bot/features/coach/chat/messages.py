"""A review's messages: its pages in private, and a mistake that its player shows the group."""

from collections.abc import Callable, Mapping

from bot.features.archive.chat.result import audience_of
from bot.features.archive.model.archived import Archived
from bot.features.archive.store.archive import Archive
from bot.features.coach.chat import drawing
from bot.features.coach.commands import Delivery, NotYourGameError, Reviews, ReviewUnderWayError
from bot.features.tables.chat.game import OpaqueScreens
from bot.telegram.client import ChatClient
from bot.telegram.delivery.calls import Address
from bot.telegram.screen import Screen
from engine.errors import RuleError
from engine.review import Mistake, Review


class ReviewPages:
    def __init__(self, chat: ChatClient, reviews: Reviews, game_screens: Mapping[str, OpaqueScreens]) -> None:
        self._accounts = chat.core.accounts
        self._tasks = chat.core.tasks
        self._sender = chat.sender
        self._reviews = reviews
        self._game_screens = game_screens
        self._awaited: set[tuple[int, int]] = set()  # by game and user, those to be sent once worked out
        reviews.on_work_ended.add(self._work_ended)

    async def page(self, game_id: int, user: int, number: int = 0) -> Screen | None:
        """None while the review is being worked out; its first page is then sent."""
        entry, found = await self._reviews.ask(game_id, user)
        if isinstance(found, Review):
            t, person = await self._accounts.words(user), await self._accounts.person(user)
            audience = audience_of(entry, t, person.four_colour)
            return drawing.page(entry, found, number, self._game_screens[entry.game.name], audience)
        if (game_id, user) in self._awaited:
            raise ReviewUnderWayError
        self._awaited.add((game_id, user))
        return None

    def _work_ended(self, game_id: int, user: int) -> None:
        if (game_id, user) in self._awaited:
            self._awaited.remove((game_id, user))
            self._tasks.spawn(self._send(game_id, user))

    async def _send(self, game_id: int, user: int) -> None:
        try:
            screen = await self.page(game_id, user)
        except NotYourGameError:  # they have asked to be forgotten meanwhile
            return
        except RuleError as error:
            screen = Screen((await self._accounts.words(user)).refusal(error))
        if screen:
            self._sender.send(Address(user), screen)


async def post_mistake(
    chat: ChatClient,
    archive: Archive,
    game_screens: Mapping[str, OpaqueScreens],
    entry: Archived,
    mistake: Mistake,
    report: Callable[[Delivery], None],
) -> None:
    audience = audience_of(entry, await chat.core.accounts.words(entry.chat))
    written = (await archive.record(entry)).deals[mistake.decision.deal - 1]
    screen = drawing.shared(entry, written, mistake, game_screens[entry.game.name], audience)
    # The sender gives a message up at once only if the group's queue is full.
    failure: Delivery = "queue_full"
    to = Address(entry.chat, entry.topic)
    chat.sender.send(to, screen, done=lambda is_delivered: report("sent" if is_delivered else failure))
    failure = "refused"
