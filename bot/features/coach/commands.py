"""Working a player's review out in the computers' spare time, for the chat and the live table alike."""

import logging
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from bot.core.accounts import Accounts
from bot.core.concurrency import Recent, Tasks
from bot.core.errors import StaleButtonError
from bot.features.archive.chat import result
from bot.features.archive.model.archived import Archived
from bot.features.archive.store.archive import Archive
from bot.features.coach.chat import drawing as screens
from bot.features.coach.model import group_of, material, shown_mistakes
from bot.features.tables.chat.game import OpaqueScreens
from bot.features.tables.commands.computer_pool import ComputerPool, ComputersBusyError
from bot.telegram.delivery.calls import Address
from bot.telegram.delivery.sender import Sender
from bot.telegram.screen import Screen
from engine.errors import RuleError
from engine.review import Mistake, Review, judged, luck

log = logging.getLogger(__name__)

T = TypeVar("T")

_KEPT = 100
_MOST_AT_ONCE = 20


@dataclass
class Progress:
    """Of a review that is being worked out."""

    game_id: int
    done: int = 0
    pieces: int = 0  # none until the record has been read
    is_awaited_in_chat: bool = False


class Reviews:
    def __init__(
        self,
        *,
        game_screens: Mapping[str, OpaqueScreens],
        archive: Archive,
        computers: ComputerPool,
        accounts: Accounts,
        sender: Sender,
        tasks: Tasks,
    ) -> None:
        self._game_screens = game_screens
        self._archive = archive
        self._computers = computers
        self._accounts = accounts
        self._sender = sender
        self._tasks = tasks
        self._under_way: dict[int, Progress] = {}  # by user
        self._ready: Recent[tuple[int, int], Review] = Recent(_KEPT)  # by game and user
        self._failed: Recent[tuple[int, int], RuleError] = Recent(_KEPT)  # until they have been told
        self._shared: Recent[tuple[int, int, int], bool] = Recent(10_000)  # and by page

    async def ask(self, game_id: int, user: int) -> tuple[Archived, Review | Progress]:
        """The first call starts the work, and later ones tell how it is going."""
        entry, seat, deals = await self._played(game_id, user)
        if review := self._ready.get((game_id, user)):
            return entry, review
        if failure := self._failed.get((game_id, user)):
            self._failed.drop((game_id, user))
            raise failure
        if progress := self._under_way.get(user):
            if progress.game_id != game_id:
                raise RuleError("review-under-way")
            return entry, progress
        if len(self._under_way) >= _MOST_AT_ONCE:
            raise ComputersBusyError
        self._under_way[user] = progress = Progress(game_id)
        self._tasks.spawn(self._see_through(entry, user, seat, deals))
        return entry, progress

    async def page(self, game_id: int, user: int, number: int = 0) -> Screen | None:
        """For the chat. None while it is being worked out; it is then sent."""
        entry, found = await self.ask(game_id, user)
        if isinstance(found, Review):
            t, person = await self._accounts.words(user), await self._accounts.person(user)
            audience = result.audience_of(entry, t, person.four_colour)
            return screens.page(entry, found, number, self._game_screens[entry.game.name], audience)
        if found.is_awaited_in_chat:
            raise RuleError("review-under-way")
        found.is_awaited_in_chat = True
        return None

    async def mistake(self, game_id: int, user: int, number: int) -> tuple[Archived, Mistake]:
        """One of those that a finished review shows."""
        entry, _, _ = await self._played(game_id, user)
        if (review := self._ready.get((game_id, user))) is None:
            raise RuleError("review-again")
        if number >= len(shown := shown_mistakes(review)):
            raise StaleButtonError
        return entry, shown[number]

    def is_shared(self, game_id: int, user: int, number: int) -> bool:
        return bool(self._shared.get((game_id, user, number)))

    async def share(self, game_id: int, user: int, number: int) -> None:
        entry, mistake = await self.mistake(game_id, user, number)
        if not (group := group_of(entry)):
            raise StaleButtonError
        if self.is_shared(game_id, user, number):
            raise RuleError("review-shared-already")
        self._shared.put((game_id, user, number), True)
        audience = result.audience_of(entry, await self._accounts.words(group))
        written = (await self._archive.record(entry)).deals[mistake.decision.deal - 1]
        screen = screens.shared(entry, written, mistake, self._game_screens[entry.game.name], audience)
        self._sender.send(Address(group, entry.topic), screen)

    async def _played(self, game_id: int | None, user: int) -> tuple[Archived, int, range]:
        entry = await self._archive.get(game_id)
        if entry is None or entry.live or not (held := entry.deals_of(user)):
            raise RuleError("review-not-yours")
        if not self._game_screens[entry.game.name].has_judge:
            raise RuleError("review-no-judge")
        if entry.status == "playing":
            raise RuleError("review-after-game")
        return entry, *held

    async def _see_through(self, entry: Archived, user: int, seat: int, deals: range) -> None:
        try:
            self._ready.put((entry.id, user), await self._work_out(entry, user, seat, deals))
        except ComputersBusyError as error:
            self._failed.put((entry.id, user), error)
        except Exception:
            log.exception("Could not review game %s", entry.id)
            self._failed.put((entry.id, user), RuleError("unexpected"))
        if self._under_way.pop(user).is_awaited_in_chat:
            await self._send(entry.id, user)

    async def _send(self, game_id: int, user: int) -> None:
        try:
            screen = await self.page(game_id, user)
        except RuleError as error:
            if error.rule == "review-not-yours":  # they have asked to be forgotten meanwhile
                return
            screen = Screen((await self._accounts.words(user)).refusal(error))
        if screen:
            self._sender.send(Address(user), screen)

    async def _work_out(self, entry: Archived, user: int, seat: int, deals: range) -> Review:
        progress = self._under_way[user]

        async def piece(work: Callable[..., T], *arguments: object) -> T:
            outcome = await self._computers.in_spare_time(user, partial(work, *arguments))
            progress.done += 1
            return outcome

        found = await piece(material, await self._archive.record(entry), seat, deals)
        progress.pieces = 1 + len(found.decisions) + len(found.finished)
        mistakes = [
            Mistake(decision, better)
            for decision in found.decisions
            if (better := await piece(judged, entry.game, decision))
        ]
        lucks = [await piece(luck, entry.game, deal) for deal in found.finished]
        return Review(mistakes, len(found.decisions), sum(each[seat] for each in lucks))
