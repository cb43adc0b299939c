"""A page's request -> one command or one view -> what to answer."""

from dataclasses import dataclass

from pydantic import BaseModel

from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.features.archive.store.archive import Archive
from bot.features.tables.app import frames
from bot.features.tables.app.admission import Admission
from bot.features.tables.app.viewers import TableViewer
from bot.features.tables.app.views import TableViews
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turns import require_turn
from engine.errors import RuleError

_SECONDS_BETWEEN_REACTIONS = 1


@dataclass(frozen=True)
class TableRequests:
    core: Core
    tables: Tables
    archive: Archive
    views: TableViews
    admission: Admission

    async def answer(self, viewer: TableViewer, request: frames.TableRequest) -> BaseModel | None:
        if isinstance(request, frames.TurnShown):
            await self._start_clock(viewer, request.turn)
            return None
        table, actor = await self.tables.require(viewer.table), Actor(viewer.user)
        if isinstance(request, frames.MakeMove | frames.SaveDraft):  # they may have gone back to the chat
            self.tables.attendance.on_entered_app.tell(table, viewer.user)
        match request:
            case frames.MakeMove():
                await self.tables.move(table.id, actor, request.turn, request.move)
            case frames.SaveDraft():
                await self._save_draft(table, viewer, request.turn, request.placement)
            case frames.AskComputer():
                return await self._ask_computer(table, viewer, request)
            case frames.LookAtCards():
                await self.tables.look(table.id, actor, request.deal)
            case frames.HandOver():
                await self.tables.hand_over(table.id, actor, request.turn)
            case frames.React():
                await self._react(viewer, request.index)
            case frames.ChooseAutoPlay():
                await self.tables.choose_auto_play(viewer.user, request.on)
            case frames.MenuChoice():
                return await self._choose(table, viewer, request)
        return None

    async def _choose(
        self, table: AnyTable, viewer: TableViewer, request: frames.MenuChoice
    ) -> BaseModel | None:
        match request.type:
            case "sheet":
                return self.views.sheet(table, viewer.t)
            case "rules":
                return self.views.rules(table, viewer.t)
            case "look_back":
                return self.views.look_back(table, viewer.user, viewer.t)
            case "pause":
                await self.tables.pause(table.id, Actor(viewer.user))
            case "resume":
                await self.tables.resume(table.id, await self.core.accounts.person(viewer.user))
            case "leave":
                await self.tables.leave(table.id, Actor(viewer.user))
            case "back":
                await self.tables.come_back(table.id, await self.core.accounts.person(viewer.user))
            case "rematch" | "play_on":
                return await self._rematch(table, viewer, plays_on=request.type == "play_on")
        return None

    async def _start_clock(self, viewer: TableViewer, turn: int) -> None:
        """Only of the turn that this very page was sent."""
        viewer.cancel_drop()
        if turn == viewer.turn:
            await self.tables.clocks.shown(viewer.table, turn)

    async def _save_draft(self, table: AnyTable, viewer: TableViewer, turn: int, placement: str) -> None:
        require_turn(table, viewer.user, turn)  # a placement can be read only against its own turn's cards
        draft = self.views.draft(table, viewer.user, placement)
        await self.tables.save_draft(table.id, Actor(viewer.user), turn, draft)

    async def _ask_computer(
        self, table: AnyTable, viewer: TableViewer, request: frames.AskComputer
    ) -> BaseModel | None:
        if viewer.is_asking_computer:
            raise RuleError("too-fast")
        ask = self.tables.hint if request.type == "hint" else self.tables.arrange
        viewer.is_asking_computer = True
        try:
            advice = await ask(table.id, Actor(viewer.user), request.turn)
        finally:
            viewer.is_asking_computer = False
        if request.type == "hint":
            return self.views.hint(table, viewer.user, advice, viewer.t)
        await self._save_draft(table, viewer, request.turn, advice.move)
        return None

    async def _react(self, viewer: TableViewer, index: int) -> None:
        now = self.core.clock.monotonic()
        if now < viewer.reacted_at + _SECONDS_BETWEEN_REACTIONS:
            raise RuleError("too-fast")
        await self.tables.react(viewer.table, Actor(viewer.user), index)
        viewer.reacted_at = now

    async def _rematch(self, table: AnyTable, viewer: TableViewer, *, plays_on: bool) -> frames.RematchWaits:
        if (entry := await self.archive.get(table.id)) is None:
            raise StaleButtonError
        await self.admission.require_still_in(table.venue, viewer.user)
        open_next = self.tables.lobby.play_on if plays_on else self.tables.lobby.rematch
        lobby = await open_next(entry, table.venue, viewer.user)
        return frames.RematchWaits(lobby=lobby.id)
