"""Working a player's review out in the computers' spare time, and sending it when it is ready."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

from bot.delivery.calls import Address
from bot.delivery.sender import Sender
from bot.games import Games
from bot.records.archive import Archive, Archived
from bot.records.reviewing import material
from bot.screens import result
from bot.screens import review as screens
from bot.screens.screen import Screen
from bot.store.people import People
from bot.support.concurrency import Recent, Tasks
from bot.support.errors import StaleButtonError
from bot.tables.computer_pool import ComputerPool, ComputersBusyError
from engine.errors import RuleError
from engine.review import Mistake, Review, judged, luck

T = TypeVar("T")

_KEPT = 100
_MOST_AT_ONCE = 20


class Reviews:
    def __init__(
        self,
        *,
        games: Games,
        archive: Archive,
        computers: ComputerPool,
        people: People,
        sender: Sender,
        tasks: Tasks,
    ) -> None:
        self._games = games
        self._archive = archive
        self._computers = computers
        self._people = people
        self._sender = sender
        self._tasks = tasks
        self._reviewing: set[int] = set()  # users
        self._ready: Recent[tuple[int, int], Review] = Recent(_KEPT)  # by game and user
        self._shared: Recent[tuple[int, int, int], bool] = Recent(10_000)  # and by page

    async def page(self, game_id: int, user: int, number: int = 0) -> Screen | None:
        """None while it is being worked out; it is then sent."""
        entry, seat, deals = await self._played(game_id, user)
        if review := self._ready.get((game_id, user)):
            t, person = await self._people.words(user), await self._people.person(user)
            audience = result.audience_of(entry, t, person.four_colour)
            return screens.page(entry, review, number, self._games.screens[entry.game.name], audience)
        if user in self._reviewing:
            raise RuleError("review-under-way")
        if len(self._reviewing) >= _MOST_AT_ONCE:
            raise ComputersBusyError
        self._reviewing.add(user)
        self._tasks.spawn(self._deliver(entry, user, seat, deals))
        return None

    async def share(self, game_id: int, user: int, number: int) -> None:
        entry, _, _ = await self._played(game_id, user)
        if (review := self._ready.get((game_id, user))) is None:
            raise RuleError("review-again")
        if not (group := screens.group_of(entry)) or number >= len(review.costliest[: screens.SHOWN]):
            raise StaleButtonError
        if self._shared.get((game_id, user, number)):
            raise RuleError("review-shared-already")
        self._shared.put((game_id, user, number), True)
        mistake, audience = (
            review.costliest[number],
            result.audience_of(entry, await self._people.words(group)),
        )
        written = (await self._archive.record(entry)).deals[mistake.decision.deal - 1]
        screen = screens.shared(entry, written, mistake, self._games.screens[entry.game.name], audience)
        self._sender.send(Address(group, entry.topic), screen)

    async def _played(self, game_id: int | None, user: int) -> tuple[Archived, int, range]:
        entry = await self._archive.get(game_id)
        if entry is None or entry.live or not (held := entry.deals_of(user)):
            raise RuleError("review-not-yours")
        if not self._games.screens[entry.game.name].has_judge:
            raise RuleError("review-no-judge")
        if entry.status == "playing":
            raise RuleError("review-after-game")
        return entry, *held

    async def _deliver(self, entry: Archived, user: int, seat: int, deals: range) -> None:
        try:
            self._ready.put((entry.id, user), await self._work_out(entry, user, seat, deals))
            screen = await self.page(entry.id, user)
        except ComputersBusyError as error:
            screen = Screen((await self._people.words(user)).refusal(error))
        except RuleError:  # they have asked to be forgotten meanwhile
            screen = None
        finally:
            self._reviewing.discard(user)
        if screen:
            self._sender.send(Address(user), screen)

    async def _work_out(self, entry: Archived, user: int, seat: int, deals: range) -> Review:
        def piece(work: Callable[..., T], *arguments: object) -> Awaitable[T]:
            return self._computers.in_spare_time(user, partial(work, *arguments))

        found = await piece(material, await self._archive.record(entry), seat, deals)
        mistakes = [
            Mistake(decision, better)
            for decision in found.decisions
            if (better := await piece(judged, entry.game, decision))
        ]
        lucks = [await piece(luck, entry.game, deal) for deal in found.finished]
        return Review(mistakes, len(found.decisions), sum(each[seat] for each in lucks))
