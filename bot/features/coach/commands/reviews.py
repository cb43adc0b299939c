"""Working a player's review out in the computers' spare time, and showing a mistake to the group."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Container
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeAlias, TypeVar

from cachetools import LRUCache

from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.core.events import Listeners
from bot.features.archive.model.archived import Archived
from bot.features.archive.store.archive import Archive
from bot.features.coach import store
from bot.features.coach.model.material import (
    Moment,
    Posed,
    choices_made,
    group_of,
    material,
    moment_of,
    own_deals,
)
from bot.features.coach.model.puzzle import Puzzle, StoredReview
from bot.features.tables.commands.computer_pool import ComputerPool, ComputersBusyError
from bot.features.tables.commands.departures import Departures
from engine.errors import RuleError
from engine.review import Mistake, Review, judged, luck

log = logging.getLogger(__name__)

T = TypeVar("T")

SHARING_SECONDS = 5  # of real time that a player is kept waiting for news; a tap must be answered within 10
_FAILURES_KEPT = 100
_MOMENTS_KEPT = 200
_SHARES_KEPT = 10_000
_MOST_AT_ONCE = 20

Delivery: TypeAlias = Literal["sent", "refused", "queue_full"]
# Hands a mistake over for its game's group. How that went is reported once, and may take minutes.
PostMistake: TypeAlias = Callable[[Archived, Mistake, Callable[[Delivery], None]], Awaitable[None]]


class NotYourGameError(RuleError):
    def __init__(self) -> None:
        super().__init__("review-not-yours")


class ReviewUnderWayError(RuleError):
    def __init__(self) -> None:
        super().__init__("review-under-way")


class NotSentError(RuleError):
    """The group does not have the mistake, and the player may try again."""


@dataclass
class Progress:
    """Of a review that is being worked out."""

    game_id: int
    done: int = 0
    pieces: int = 0  # none until the record has been read


class Reviews:
    """A player may review the deals that they played online, once the game is over."""

    def __init__(
        self,
        *,
        core: Core,
        archive: Archive,
        computers: ComputerPool,
        departures: Departures,
        judged_games: Container[str],
        post: PostMistake,
    ) -> None:
        self.on_work_ended: Listeners[[int, int]] = Listeners()  # the game and the user; `ask` says how
        self._archive = archive
        self._computers = computers
        self._departures = departures
        self._judged_games = judged_games
        self._post = post
        self._database = core.database
        self._tasks = core.tasks
        self._under_way: dict[int, Progress] = {}  # by user
        # By game and user. A failure is kept only until its player has been told.
        self._failed: LRUCache[tuple[int, int], RuleError] = LRUCache(_FAILURES_KEPT)
        self._moments: LRUCache[int, Moment] = LRUCache(_MOMENTS_KEPT)  # by puzzle
        # By game, user and mistake: the latest try at showing it to the group.
        self._shares: LRUCache[tuple[int, int, int], asyncio.Future[Delivery]] = LRUCache(_SHARES_KEPT)

    async def latest_game(self, user: int) -> int:
        if (game_id := await self._archive.last_online(user)) is None:
            raise RuleError("review-no-game")
        return game_id

    async def ask(self, game_id: int, user: int) -> tuple[Archived, StoredReview | Progress]:
        """The first call starts the work, and later ones tell how it is going."""
        entry, seat, deals = await self._played(game_id, user)
        under_way = self._under_way.get(user)
        if review := await store.review(self._database, game_id, user):
            return entry, review
        if under_way and under_way is not self._under_way.get(user):  # it ended while the store was read
            return await self.ask(game_id, user)
        if failure := self._failed.pop((game_id, user), None):
            raise failure
        if progress := self._under_way.get(user):
            if progress.game_id != game_id:
                raise ReviewUnderWayError
            return entry, progress
        if len(self._under_way) >= _MOST_AT_ONCE:
            raise ComputersBusyError
        self._under_way[user] = progress = Progress(game_id)
        self._tasks.spawn(self._work_out_and_keep(entry, user, seat, deals))
        return entry, progress

    async def puzzle(self, game_id: int, user: int, number: int) -> Puzzle:
        """A mistake of a finished review, counted from the costliest."""
        await self._played(game_id, user)
        if (review := await store.review(self._database, game_id, user)) is None:
            raise RuleError("review-again")
        if number >= len(review.puzzles):
            raise StaleButtonError
        return review.puzzles[number]

    async def posed(self, puzzle: Puzzle) -> Posed:
        if (entry := await self._archive.get(puzzle.game_id)) is None:
            raise NotYourGameError
        if (moment := self._moments.get(puzzle.id)) is None:
            record = await self._archive.record(entry)
            moment = self._moments[puzzle.id] = await asyncio.to_thread(moment_of, record, puzzle)
        return Posed(puzzle, entry, moment)

    def is_shared(self, game_id: int, user: int, number: int) -> bool:
        """Whether the group has that mistake."""
        share = self._shares.get((game_id, user, number))
        return share is not None and share.done() and share.result() == "sent"

    async def share(self, game_id: int, user: int, number: int) -> None:
        """Returns only once the group has it. While one try is on its way, another waits for the same."""
        posed = await self.posed(await self.puzzle(game_id, user, number))
        entry, mistake = posed.entry, posed.mistake
        if (group := group_of(entry)) is None:
            raise StaleButtonError
        await self._departures.require_in(group, user)
        if self.is_shared(game_id, user, number):
            raise RuleError("review-shared-already")
        key = game_id, user, number
        if (share := self._shares.get(key)) is None or share.done():
            share = self._shares[key] = asyncio.get_running_loop().create_future()
            try:
                await self._post(entry, mistake, share.set_result)
            except BaseException:
                self._shares.pop(key, None)
                raise
        await asyncio.wait([share], timeout=SHARING_SECONDS)
        if not share.done():
            raise NotSentError("review-not-sent-yet")
        if share.result() != "sent":
            raise NotSentError("review-refused" if share.result() == "refused" else "review-group-busy")

    async def forget(self, user: int) -> None:
        async with self._database.transaction() as transaction:
            await store.forget(transaction, user)

    async def _played(self, game_id: int, user: int) -> tuple[Archived, int, list[int]]:
        """The game, the user's seat, and the numbers of the deals that were theirs."""
        entry = await self._archive.get(game_id)
        if entry is None or entry.live or not (held := entry.deals_of(user)):
            raise NotYourGameError
        if entry.game.name not in self._judged_games:
            raise RuleError("review-no-judge")
        if entry.status == "playing":
            raise RuleError("review-after-game")
        rated = [each.user for each in await self._archive.ratings_after(game_id)]
        if not (deals := own_deals(entry, await self._archive.record(entry), user, rated)):
            raise RuleError("review-moves-unknown")
        return entry, held[0], deals

    async def _work_out_and_keep(self, entry: Archived, user: int, seat: int, deals: list[int]) -> None:
        try:
            review = await self._work_out(entry, user, seat, deals)
            scale = entry.game.scale(entry.rules, len(entry.players))
            async with self._database.transaction() as transaction:
                await store.save_review(transaction, entry.id, user, scale, review)
        except ComputersBusyError as error:
            self._failed[entry.id, user] = error
        except Exception:
            log.exception("Could not review game %s", entry.id)
            self._failed[entry.id, user] = RuleError("unexpected")
        del self._under_way[user]
        self.on_work_ended.tell(entry.id, user)

    async def _work_out(self, entry: Archived, user: int, seat: int, deals: list[int]) -> Review:
        progress = self._under_way[user]

        async def piece(work: Callable[..., T], *arguments: object) -> T:
            outcome = await self._computers.in_spare_time(user, partial(work, *arguments))
            progress.done += 1
            return outcome

        found = await piece(material, await self._archive.record(entry), seat, deals)
        decisions = found.decisions[: choices_made(entry.players[seat], user)]
        progress.pieces = 1 + len(decisions) + len(found.finished)
        mistakes = [
            Mistake(decision, better)
            for decision in decisions
            if (better := await piece(judged, entry.game, decision))
        ]
        lucks = [await piece(luck, entry.game, deal) for deal in found.finished]
        return Review(mistakes, len(decisions), sum(each[seat] for each in lucks))
