"""A review's messages: its pages in private, and a mistake that its player shows the group."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from cachetools import LRUCache

from bot.features.archive.chat.audience import Audience
from bot.features.archive.chat.result import audience_of
from bot.features.archive.model.archived import Archived
from bot.features.archive.store.archive import Archive
from bot.features.coach.chat import drawing
from bot.features.coach.commands.puzzles import Puzzles
from bot.features.coach.commands.reviews import Delivery, NotYourGameError, Reviews, ReviewUnderWayError
from bot.features.coach.model.material import Posed
from bot.features.coach.model.puzzle import StoredReview
from bot.features.coach.view.answer import answer_picture, worded_answer
from bot.features.coach.view.progress import ProgressViews
from bot.features.coach.view.review import worded_review
from bot.features.tables.chat.game import OpaqueScreens
from bot.telegram.client import ChatClient
from bot.telegram.delivery.calls import Address
from bot.telegram.screen import Screen, paragraphs
from engine.errors import RuleError
from engine.review import Mistake

_ASKED_KEPT = 10_000


class ReviewPages:
    def __init__(
        self,
        chat: ChatClient,
        reviews: Reviews,
        puzzles: Puzzles,
        progress: ProgressViews,
        game_screens: Mapping[str, OpaqueScreens],
    ) -> None:
        # By user: the turn of the question that they were shown last, which may take a typed line.
        self.last_asked: LRUCache[int, int] = LRUCache(_ASKED_KEPT)
        self._clock = chat.core.clock
        self._accounts = chat.core.accounts
        self._tasks = chat.core.tasks
        self._sender = chat.sender
        self._reviews = reviews
        self._puzzles = puzzles
        self._progress = progress
        self._game_screens = game_screens
        self._awaited: set[tuple[int, int]] = set()  # by game and user, those to be sent once worked out
        reviews.on_work_ended.add(self._work_ended)

    async def page(self, game_id: int, user: int, number: int | None = None) -> Screen | None:
        """The overview, or that mistake. None while it is being worked out; the overview is then sent."""
        entry, found = await self._reviews.ask(game_id, user)
        if isinstance(found, StoredReview):
            if number is None or not found.puzzles:
                return await self._overview(entry, found, user)
            return await self.puzzle(
                await self._reviews.posed(found.puzzles[min(number, len(found.puzzles) - 1)])
            )
        if (game_id, user) in self._awaited:
            raise ReviewUnderWayError
        self._awaited.add((game_id, user))
        return None

    async def next_puzzle(self, user: int, game_id: int = 0) -> Screen:
        if (puzzle_id := await self._puzzles.next_due(user, game_id)) is None:
            return Screen(f"🧩 {(await self._progress.tally(user, await self._accounts.words(user))).remark}")
        return await self.puzzle(await self._puzzles.get(puzzle_id, user))

    async def puzzle(self, posed: Posed) -> Screen:
        """The question while it is due, and otherwise the answer."""
        puzzle, screens, now = posed.puzzle, self.screens_of(posed), self._clock.now()
        audience = await self._audience(posed.entry, puzzle.user)
        place = drawing.Place(*await self._puzzles.place_of(puzzle))
        if retry := puzzle.answer(now):
            worded = worded_answer(posed, retry, now, screens, audience)
            picture = answer_picture(posed, retry, screens, audience)
            due = await self._puzzles.count_due(puzzle.user)
            screen = drawing.answer(posed, place, worded, picture, due, audience.t)
            self.last_asked.pop(puzzle.user, None)
        else:
            screen = drawing.question(posed, place, screens, audience)
            self.last_asked[puzzle.user] = puzzle.turn
        return await self._as_preferred(screen, puzzle.user)

    def screens_of(self, posed: Posed) -> OpaqueScreens:
        return self._game_screens[posed.entry.game.name]

    async def _overview(self, entry: Archived, review: StoredReview, user: int) -> Screen:
        t = await self._accounts.words(user)
        curves = await self._progress.curves(user, t, like=review.figures)
        curve = next((each for each in curves if each.game == entry.game.name), None)
        worded, due = worded_review(review, self._clock.now(), t), await self._puzzles.count_due(user)
        return await self._as_preferred(drawing.overview(entry, worded, curve, due, t), user)

    async def _audience(self, entry: Archived, user: int) -> Audience:
        person = await self._accounts.person(user)
        return audience_of(entry, await self._accounts.words(user), person.four_colour)

    async def _as_preferred(self, screen: Screen, user: int) -> Screen:
        if screen.picture and (await self._accounts.person(user)).text_only:
            return replace(screen, text=paragraphs(screen.text, screen.picture.instead), picture=None)
        return screen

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
