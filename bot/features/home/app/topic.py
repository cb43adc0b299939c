"""Home as something that a page subscribes to. It follows every game of its viewer's."""

import asyncio
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from pydantic import TypeAdapter

from bot.core.concurrency import Tasks
from bot.core.errors import StaleButtonError
from bot.features.home.app.doors import Doorways
from bot.features.home.app.frames import Doors, NotYet, Opened, OpenGame, Place
from bot.features.home.app.views import HomeViews
from bot.features.home.commands.new_games import NewGames
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.tables.model import events
from bot.features.tables.model.table import AnyTable
from bot.web.launch import account_of
from bot.web.topics import Subscription, Topic, Viewer
from engine.game import AnyGame

_CLUBS_SECONDS = 0.05  # enough where Telegram need not be asked; otherwise they follow in a second view


@dataclass(eq=False)
class _Visit:
    doors: Doors
    is_due: bool = False  # a view is about to be made, so that commits in a row cost one


class HomeTopic(Topic[OpenGame]):
    requests = TypeAdapter(OpenGame)

    def __init__(
        self,
        views: HomeViews,
        doorways: Doorways,
        new_games: NewGames,
        engines: Mapping[str, AnyGame],
        tasks: Tasks,
    ) -> None:
        self._views = views
        self._doorways = doorways
        self._new_games = new_games
        self._engines = engines
        self._tasks = tasks
        self._visits: dict[int, dict[Subscription, _Visit]] = {}  # by user

    async def admit(self, viewer: Viewer, key: str) -> str:
        return ""

    async def subscribe(self, subscription: Subscription) -> None:
        viewer = subscription.viewer
        visit = _Visit(Doors(own=await self._doorways.own(viewer.user, viewer.t), clubs=[]))
        self._visits.setdefault(viewer.user, {})[subscription] = visit
        await asyncio.wait(
            [self._tasks.spawn(self._look_for_clubs(subscription, visit))], timeout=_CLUBS_SECONDS
        )

    def unsubscribe(self, subscription: Subscription) -> None:
        user = subscription.viewer.user
        del self._visits[user][subscription]
        if not self._visits[user]:
            del self._visits[user]

    async def catch_up(self, subscription: Subscription) -> None:
        if visit := self._visits.get(subscription.viewer.user, {}).get(subscription):
            visit.is_due = False
            await subscription.show(await self._views.home(subscription.viewer, visit.doors))

    async def answer(self, subscription: Subscription, request: OpenGame) -> Opened | NotYet:
        if request.company not in self._views.companies(request.game):
            raise StaleButtonError
        t, game = subscription.viewer.t, self._engines[request.game]
        person = await account_of(subscription.viewer.launch, self._views.accounts)
        if not person.reachable:
            chat = self._views.in_the_chat("home")
            return NotYet(text=t("view-home-unreachable"), label=t("page-to-chat"), place=chat)
        if request.company == "friends":
            new = await self._new_games.by_invitation(person, game)
        elif request.company == "computers":
            new = await self._new_games.alone(person, game, request.giving_up)
        else:
            new = await self._new_games.sheet(person.id, game)
        is_sheet = request.company == "real-cards"
        if not new.is_in_the_way:
            return Opened(place=Place(topic="sheet" if is_sheet else "lobby", key=str(new.id)))
        return NotYet(
            text=t("view-home-sheet-in-the-way" if is_sheet else "view-home-table-in-the-way"),
            label=t("view-home-carry-on"),
            place=Place(topic="sheet" if is_sheet else "table", key=str(new.id)),
            may_give_up=None if is_sheet else new.id,
        )

    # What makes it stale.

    def table_committed(self, table: AnyTable, happened: Sequence[events.Event]) -> None:
        gone = (event.leaver for event in happened if isinstance(event, events.SeatsChanged))
        self._refresh((*(seat.user for seat in table.seats), *gone), with_doors=not table.is_open)

    def sheet_committed(self, sheet: LiveSheet, _: object) -> None:
        self._refresh(sheet.users, with_doors=not sheet.is_open)

    def left_group(self, _group: int, user: int) -> None:
        self._refresh([user], with_doors=True)

    async def forgotten(self, user: int) -> None:
        self._refresh([user], with_doors=True)

    def _refresh(self, users: Iterable[int | None], *, with_doors: bool) -> None:
        for user in filter(None, users):
            for subscription, visit in self._visits.get(user, {}).items():
                if with_doors:
                    self._tasks.spawn(self._renew_doors(subscription, visit))
                elif not visit.is_due:
                    visit.is_due = True
                    self._tasks.spawn(subscription.refresh())

    async def _renew_doors(self, subscription: Subscription, visit: _Visit) -> None:
        visit.doors.own = await self._doorways.own(subscription.viewer.user, subscription.viewer.t)
        await subscription.refresh()
        await self._look_for_clubs(subscription, visit)

    async def _look_for_clubs(self, subscription: Subscription, visit: _Visit) -> None:
        if (clubs := await self._doorways.clubs(subscription.viewer.user)) != visit.doors.clubs:
            visit.doors.clubs = clubs
            await subscription.refresh()
