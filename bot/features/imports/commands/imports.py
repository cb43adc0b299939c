"""Storing an import and taking it back, in small commits so that no move waits long.

An import stays only once it is marked whole. Any other is removed at once or, after a kill, at a start.
"""

import asyncio
from collections.abc import Callable, Mapping, Sequence

from bot.core.accounts import is_private
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.database import Transaction
from bot.features.archive.store import archive, totals
from bot.features.archive.store.counted import counted
from bot.features.evenings.commands import GameRevised
from bot.features.imports import store
from bot.features.imports.model.known import Club
from bot.features.imports.model.plan import Choices, NewGame, Plan, Planner, is_whole
from bot.features.imports.model.reading.found import Found
from bot.features.imports.store import Import
from bot.features.people.commands import Clubs
from bot.features.people.model.roster_changes import require_admin
from bot.features.people.store.roster import load_roster
from engine.errors import RuleError
from engine.game import AnyGame

_GAMES_A_STEP = 100


def require_may_import(actor: Actor, chat: int) -> None:
    if actor.user != chat:
        require_admin(actor if actor.chat == chat else Actor(actor.user))


class Imports:
    def __init__(self, core: Core, clubs: Clubs, engines: Mapping[str, AnyGame]) -> None:
        self.planner = Planner(engines)
        self._core = core
        self._database = core.database
        self._clubs = clubs
        self._lock = asyncio.Lock()  # one at a time, so that each knows what the last one added

    async def of_club(self, chat: int) -> list[Import]:
        return await store.of_club(self._database, chat)

    async def require(self, import_id: int) -> Import:
        if (found := await store.by_id(self._database, import_id)) is None:
            raise RuleError("import-taken-back")
        return found

    async def plan(self, chat: int, found: Found, choices: Choices) -> Plan:
        roster = await load_roster(self._database, chat)
        club = Club(
            roster,
            await self._clubs.zone(chat),
            await counted(self._database, roster),
            await store.marks(self._database, chat),
            roster.account(chat, (await self._core.accounts.person(chat)).name) if is_private(chat) else None,
            await store.deleted_marks(self._database, chat),
        )
        return await asyncio.to_thread(self.planner.plan, found, club, choices)

    async def add(
        self,
        chat: int,
        actor: Actor,
        found: Found,
        choices: Choices,
        on_stored: Callable[[int], object] = lambda count: None,
    ) -> Import:
        require_may_import(actor, chat)
        async with self._lock:
            await self.remove_unfinished()
            if not (plan := await self.plan(chat, found, choices)).is_ready:
                raise RuleError("import-which-discipline" if plan.games else "import-nothing-new")
            zone = await self._clubs.zone(chat)
            async with self._database.transaction() as transaction:
                import_id = await store.begin(transaction, self._core.clock.now())
            try:
                for start in range(0, len(plan.games), _GAMES_A_STEP):
                    games = plan.games[start : start + _GAMES_A_STEP]
                    async with self._database.transaction() as transaction:
                        await self._store(transaction, import_id, games, chat, zone)
                    on_stored(len(games))
                added = await self.require(import_id)
                async with self._database.transaction() as transaction:
                    await store.set_whole(transaction, import_id, True)
                    await self._tell(transaction, added)
            except Exception:
                await self.remove_unfinished()
                raise
            return added

    async def take_back(self, import_id: int, actor: Actor) -> Import:
        async with self._lock:
            require_may_import(actor, (found := await self.require(import_id)).chat)
            async with self._database.transaction() as transaction:
                await store.set_whole(transaction, import_id, False)
            await self.remove_unfinished()
            return found

    async def remove_unfinished(self) -> None:
        for import_id in await store.unfinished(self._database):
            removed, has_more = await store.by_id(self._database, import_id), True
            while has_more:
                async with self._database.transaction() as transaction:
                    has_more = await store.remove_some(transaction, import_id, _GAMES_A_STEP)
                    if removed and not has_more:
                        await self._tell(transaction, removed)

    async def follow_group(self, old: int, new: int) -> None:
        """An import that was under way went on under the old id."""
        if self._lock.locked():
            async with self._lock:
                await self._core.accounts.move_group(old, new)

    async def forget(self, user: int) -> None:
        """Waits for an import under way, so that the erasure's later steps find all its seats and notes."""
        async with self._lock:
            pass

    async def _store(
        self, transaction: Transaction, import_id: int, games: Sequence[NewGame], chat: int, zone: str
    ) -> None:
        now = self._core.clock.now()
        entries = await totals.add(transaction, [self.planner.entry(each, chat, zone, now) for each in games])
        stored = list(zip(entries, games, strict=True))
        await store.add_games(transaction, import_id, {entry.id: game.mark for entry, game in stored})
        whole = [(entry, game.past) for entry, game in stored if is_whole(game)]
        await store.keep_places(
            transaction, ((entry.id, past.exported) for entry, past in whole if past.exported)
        )
        for entry, past in whole:
            if past.recorded:
                await archive.replace_deals(transaction, entry, past.recorded.deals)

    async def _tell(self, transaction: Transaction, changed: Import) -> None:
        revised = GameRevised(chat=changed.chat, ended_at=changed.last, since=changed.first)
        await self._core.outbox.add(transaction, revised)
