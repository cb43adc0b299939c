"""A page's request -> one command -> what to answer. The seat comes from the socket, never from the frame."""

from typing import Any

from pydantic import BaseModel

from bot.core.actor import Actor
from bot.core.errors import StaleButtonError
from bot.features.coach.app.requests import PageReviews
from bot.features.tables.app.viewers import Viewer
from bot.features.tables.app.views import TableViews
from bot.features.tables.commands.rematch import lobby_for_rematch, open_rematch
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turns import require_turn
from bot.features.tables.view.reactions import REACTIONS
from bot.features.tables.view.table import own_seat
from bot.web import frames
from bot.web.admission import Admission
from engine.errors import RuleError

_SECONDS_BETWEEN_REACTIONS = 1


class Commands:
    def __init__(self, app: Any, views: TableViews, admission: Admission) -> None:
        self._admission = admission
        self._app = app
        self._views = views
        self._reviews = PageReviews(app)

    async def run(self, viewer: Viewer, request: frames.AnyRequest) -> BaseModel | None:
        if request.table != viewer.table:
            raise StaleButtonError
        tables, actor = self._app.tables, Actor(viewer.user)
        table = await tables.require(viewer.table)
        if isinstance(request, frames.Play | frames.Draft):  # they may have gone back to the chat
            self._app.tables.attendance.on_entered_app.tell(table, viewer.user)
        match request:
            case frames.Play():
                await tables.move(table.id, actor, request.turn, request.move)
            case frames.Draft():
                await self._save_draft(table, viewer, request.turn, request.placement)
            case frames.Search():
                return await self._search(table, viewer, request)
            case frames.Look():
                await tables.look(table.id, actor, request.deal)
            case frames.HandOver():
                await tables.hand_over(table.id, actor, request.turn)
            case frames.React():
                self._react(table, viewer, REACTIONS[request.index])
            case frames.AutoPlay():
                await self._set_auto_play(table, viewer.user, on=request.on)
            case frames.OfMistake(type="review_picture"):
                return await self._reviews.picture(viewer, request.number)
            case frames.OfMistake():
                await self._app.reviews.share(table.id, viewer.user, request.number)
            case frames.Menu():
                return await self._choose(table, viewer, request)
        return None

    async def _choose(self, table: AnyTable, viewer: Viewer, request: frames.Menu) -> BaseModel | None:
        tables, accounts = self._app.tables, self._app.accounts
        match request.type:
            case "sheet":
                return self._views.sheet(table, viewer.t)
            case "rules":
                return self._views.rules(table, viewer.t)
            case "look_back":
                return self._views.look_back(table, viewer.user, viewer.t)
            case "review":
                return await self._reviews.review(viewer)
            case "pause":
                await tables.pause(table.id, Actor(viewer.user))
            case "resume":
                await tables.resume(table.id, await accounts.person(viewer.user))
            case "leave":
                await tables.leave(table.id, Actor(viewer.user))
            case "back":
                await tables.come_back(table.id, await accounts.person(viewer.user))
            case "rematch":
                return await self._rematch(table, viewer)
        return None

    async def _save_draft(self, table: AnyTable, viewer: Viewer, turn: int, placement: str) -> None:
        require_turn(table, viewer.user, turn)
        draft = self._views.draft(table, viewer.user, placement)
        await self._app.tables.save_draft(table.id, Actor(viewer.user), turn, draft)

    async def _search(self, table: AnyTable, viewer: Viewer, request: frames.Search) -> BaseModel | None:
        require_turn(table, viewer.user, request.turn)
        view = own_seat(table, viewer.user).view
        if request.type == "arrange" and not table.game.may_arrange(view):
            raise StaleButtonError
        if request.type == "hint" and table.is_rated:
            raise RuleError("no-hints")
        if viewer.is_searching:
            raise RuleError("too-fast")
        viewer.is_searching = True
        try:
            advice = await self._app.tables.computers.hint(
                table.game, view, viewer.user, (table.id, request.turn)
            )
        finally:
            viewer.is_searching = False
        if request.type == "hint":
            return self._views.hint(table, viewer.user, advice, viewer.t)
        await self._save_draft(table, viewer, request.turn, advice.move)
        return None

    def _react(self, table: AnyTable, viewer: Viewer, reaction: str) -> None:
        table.require_game()
        seat, now = table.require_seat(viewer.user), self._app.clock.monotonic()
        if now < viewer.reacted_at + _SECONDS_BETWEEN_REACTIONS:
            raise RuleError("too-fast")
        viewer.reacted_at = now
        self._app.tables.attendance.on_reaction.tell(table, seat, reaction)

    async def _set_auto_play(self, table: AnyTable, user: int, *, on: bool) -> None:
        """The same setting as the chat's."""
        table.require_seat(user)
        await self._app.accounts.update(user, auto_play=on)
        for each in await self._app.tables.of_user(user):
            await self._app.tables.set_auto_play(each.id, await self._app.accounts.person(user))

    async def _rematch(self, table: AnyTable, viewer: Viewer) -> frames.Rematched:
        """The lobby stays in the chat."""
        app, venue = self._app, table.venue
        table.require_seat(viewer.user)
        if table.is_open or not venue.waits_for_players or (entry := await app.archive.get(table.id)) is None:
            raise StaleButtonError
        await self._admission.require_still_in(venue, viewer.user)
        if lobby := await lobby_for_rematch(app.tables, entry, venue):
            if lobby.index_of(viewer.user) is None:
                person = await app.accounts.person(viewer.user)
                await app.tables.sit(lobby.id, Actor(viewer.user, invite=lobby.invite), person)
        else:
            lobby = await open_rematch(app.core, app.tables, entry, venue, viewer.user)
        return frames.Rematched(text=viewer.t("web-rematch"), link=await app.lobby_link(lobby))
