"""A lobby as something that a page subscribes to. Its key is the table's id."""

from collections.abc import Sequence

from pydantic import BaseModel, TypeAdapter

from bot.core.actor import Actor
from bot.core.concurrency import Tasks
from bot.core.core import Core
from bot.core.ids import small_number
from bot.core.refusals import explain
from bot.features.tables.app.admission import Admission
from bot.features.tables.app.lobby.frames import LobbyDealt, LobbyRequest, LobbyView
from bot.features.tables.app.lobby.requests import LobbyRequests
from bot.features.tables.app.lobby.views import lobby_view
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.events import Event
from bot.features.tables.model.table import AnyTable
from bot.web.topics import Subscription, Topic, Viewer
from engine.errors import RuleError


class LobbyTopic(Topic[LobbyRequest]):
    requests = TypeAdapter(LobbyRequest)

    def __init__(
        self, core: Core, tables: Tables, admission: Admission, requests: LobbyRequests, tasks: Tasks
    ) -> None:
        self._accounts = core.accounts
        self._photo_key = core.photos.key
        self._tables = tables
        self._admission = admission
        self._requests = requests
        self._tasks = tasks
        self._by_table: dict[str, list[Subscription]] = {}
        tables.on_commit.add(self._committed)

    async def admit(self, viewer: Viewer, key: str) -> str:
        table = await self._require(key, viewer.user)
        await viewer.fall_back_on(await self._accounts.words(table.home))
        return str(table.id)

    async def subscribe(self, subscription: Subscription) -> None:
        self._by_table.setdefault(subscription.key, []).append(subscription)

    def unsubscribe(self, subscription: Subscription) -> None:
        self._by_table[subscription.key].remove(subscription)
        if not self._by_table[subscription.key]:
            del self._by_table[subscription.key]

    async def recheck(self, subscription: Subscription) -> None:
        await self._require(subscription.key, subscription.viewer.user)

    async def catch_up(self, subscription: Subscription) -> None:
        """A commit may have closed the lobby, or taken the viewer's seat."""
        try:
            view = await self._view(subscription.key, subscription.viewer)
        except RuleError as error:
            await subscription.end(explain(error, subscription.viewer.t))
        else:
            await subscription.show(view)

    async def answer(self, subscription: Subscription, request: LobbyRequest) -> BaseModel | None:
        viewer = subscription.viewer
        table = await self._require(subscription.key, viewer.user)
        return await self._requests.answer(table, _actor(table, viewer.user), viewer, request)

    async def _require(self, key: str, user: int) -> AnyTable:
        table = await self._tables.require(small_number(key))
        if not (table.is_open or table.has_started):
            raise RuleError("web-lobby-closed")
        if table.venue.is_by_link and not table.admits(Actor(user)):
            raise RuleError("web-no-seat")
        await self._admission.require(table, user)
        if table.game.name not in self._requests.game_words:
            raise RuleError("web-chat-only")
        return table

    async def _view(self, key: str, viewer: Viewer) -> LobbyView | LobbyDealt:
        table = await self._require(key, viewer.user)
        if table.has_started:
            return LobbyDealt()
        return lobby_view(
            table,
            _actor(table, viewer.user),
            self._requests.game_words[table.game.name],
            viewer.t,
            club=(await self._accounts.group(table.venue.chat)).title if table.venue.is_shared else "",
            seating_link=self._requests.seating_link(table),
            photo_key=self._photo_key,
        )

    def _committed(self, table: AnyTable, _: Sequence[Event]) -> None:
        for subscription in self._by_table.get(str(table.id), ()):
            self._tasks.spawn(subscription.refresh())


def _actor(table: AnyTable, user: int) -> Actor:
    """Of someone who has been admitted. With no seat, that took being in the table's chat."""
    return Actor(user) if table.admits(Actor(user)) else Actor(user, table.venue.chat)
