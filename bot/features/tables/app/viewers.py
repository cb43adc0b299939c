"""Who has which table open: keeps their views fresh, and tells the chat when to stand back or take over."""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass

from bot.core.concurrency import Tasks
from bot.core.core import Core
from bot.features.archive.view.headlines import Headlines
from bot.features.tables.app.admission import Admission
from bot.features.tables.app.frames import OtherTable, SeatReacted
from bot.features.tables.app.views import TableViews, table_view
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model import events
from bot.features.tables.model.events import Event
from bot.features.tables.model.table import AnyTable
from bot.features.tables.view.waiting import awaited_turn
from bot.web.topics import Subscription
from engine.errors import RuleError
from locales import Words

MOST_WATCHERS = 200  # sockets at one table
RETURN_SECONDS = 2  # before the chat takes over, so that a reload costs no call to Telegram
SHOWING_SECONDS = 5  # of real time, for a page to say that it shows a turn; a locked phone never will

_CHANGES_WHO_PLAYS = (
    events.Started | events.Finished | events.Paused | events.Resumed | events.WentAway | events.CameBack
)
_CHANGES_WHO_IS_AWAITED = _CHANGES_WHO_PLAYS | events.TurnOffered | events.Moved
_NO_OTHER_TABLE = OtherTable(table=None, is_waiting=False)


@dataclass(eq=False, slots=True)
class TableViewer:
    """One copy of the page at one table."""

    subscription: Subscription
    user: int
    table: int
    lacks_view: bool = True
    turn: int | None = None  # the last one sent
    is_turn_offered_anew: bool = False  # as after a pause; it must be shown again, though it looks the same
    drop_timer: asyncio.TimerHandle | None = None  # drops the socket, unless the page shows that turn first
    other_table: OtherTable = _NO_OTHER_TABLE  # the last one told of
    is_asking_computer: bool = False
    reacted_at: float = -math.inf

    @property
    def t(self) -> Words:
        return self.subscription.viewer.t

    def cancel_drop(self) -> None:
        if self.drop_timer:
            self.drop_timer.cancel()
            self.drop_timer = None


class TableViewers:
    def __init__(
        self,
        core: Core,
        tables: Tables,
        admission: Admission,
        views: TableViews,
        headlines: Headlines,
        tasks: Tasks,
    ) -> None:
        self._admission = admission
        self._clock = core.clock
        self._uptime = core.uptime
        self._deadlines = core.deadlines
        self._tables = tables
        self._views = views
        self._headlines = headlines
        self._tasks = tasks
        self._by_subscription: dict[Subscription, TableViewer] = {}
        self._by_table: dict[int, list[TableViewer]] = {}
        self._by_user: dict[int, list[TableViewer]] = {}
        self._finished: set[int] = set()
        self._takeovers: dict[tuple[int, int], float] = {}  # by table and user, the soonest first
        tables.on_commit.add(self._committed)
        tables.attendance.clients.append(self)
        tables.attendance.on_reaction.add(self._reacted)
        tables.departures.on_left.add(self._left_group)

    def __getitem__(self, subscription: Subscription) -> TableViewer:
        return self._by_subscription[subscription]

    def add(self, subscription: Subscription, table: AnyTable) -> None:
        viewer = TableViewer(subscription, subscription.viewer.user, table.id)
        watchers = sum(table.index_of(each.user) is None for each in self._by_table.get(table.id, ()))
        if watchers >= MOST_WATCHERS and table.index_of(viewer.user) is None:
            raise RuleError("web-many-watchers", most=MOST_WATCHERS)
        self._by_subscription[subscription] = viewer
        self._by_table.setdefault(table.id, []).append(viewer)
        self._by_user.setdefault(viewer.user, []).append(viewer)
        self._takeovers.pop((table.id, viewer.user), None)
        self._note_if_finished(table)
        self._tables.keep_in_memory(len(self._by_table))
        self._tables.attendance.on_entered_app.tell(table, viewer.user)

    def remove(self, subscription: Subscription) -> None:
        viewer = self._by_subscription.pop(subscription)
        viewer.cancel_drop()
        for index, key in ((self._by_table, viewer.table), (self._by_user, viewer.user)):
            index[key].remove(viewer)
            if not index[key]:
                del index[key]
        if viewer.table not in self._by_table:
            self._finished.discard(viewer.table)
        if not self._is_at(viewer.table, viewer.user):
            self._takeovers[viewer.table, viewer.user] = self._clock.monotonic() + RETURN_SECONDS
            self._deadlines.after(RETURN_SECONDS, self._let_chat_take_over)

    async def show(self, table_id: int) -> None:
        """Send the latest view to those who lack it. Commits in between cost one frame."""
        if (table := await self._tables.get(table_id)) is None:
            return
        shared: dict[Words, str] = {}
        for viewer in tuple(self._by_table.get(table_id, ())):
            if viewer.lacks_view:
                if viewer.t not in shared:
                    shared[viewer.t] = await self._shared_view(table, viewer.t)
                await self._send_view(viewer, table, shared[viewer.t])

    async def tell_of_other_table(self, viewer: TableViewer) -> None:
        news = _NO_OTHER_TABLE
        if other := await self._admission.other_table(viewer.user, viewer.table, self._uptime.now()):
            news = OtherTable(table=other.id, is_waiting=awaited_turn(other, viewer.user) is not None)
        if news != viewer.other_table:
            viewer.other_table = news
            await viewer.subscription.tell(news)

    # What the clocks ask of a client.

    def seconds_cut_off(self, user: int) -> float | None:
        return None if user in self._by_user else math.inf

    def is_still_showing(self, table: AnyTable) -> bool:
        return table.id in self._by_table

    def _is_at(self, table_id: int, user: int) -> bool:
        return any(each.table == table_id for each in self._by_user.get(user, ()))

    async def _let_chat_take_over(self) -> None:
        """A closed app is not leaving: its player's panel comes alive again."""
        while next(iter(self._takeovers.values()), math.inf) <= self._clock.monotonic():
            table_id, user = next(iter(self._takeovers))
            del self._takeovers[table_id, user]
            if (table := await self._tables.get(table_id)) and not self._is_at(table_id, user):
                self._tables.attendance.on_left_app.tell(table, user)

    async def _shared_view(self, table: AnyTable, t: Words) -> str:
        """It waits only for a game that is over, which no later view can overtake."""
        story = [] if table.is_open else await self._headlines.with_story(table.archived(), t)
        return self._views.shared(table, t, story).model_dump_json()

    async def _send_view(self, viewer: TableViewer, table: AnyTable, shared: str) -> None:
        own = self._views.own(table, viewer.user, viewer.t)
        turn, is_anew = own.turn if own else None, viewer.is_turn_offered_anew
        if turn is not None and (turn != viewer.turn or is_anew) and viewer.drop_timer is None:
            drop = viewer.subscription.viewer.socket.drop
            viewer.drop_timer = asyncio.get_running_loop().call_later(SHOWING_SECONDS, drop)
        viewer.turn, viewer.lacks_view, viewer.is_turn_offered_anew = turn, False, False
        await viewer.subscription.show(table_view(shared, own), even_if_same=is_anew)

    def _committed(self, table: AnyTable, happened: Sequence[Event]) -> None:
        if any(isinstance(event, events.Started) for event in happened):
            self._move_on_to(table)
        if any(isinstance(event, _CHANGES_WHO_IS_AWAITED) for event in happened):
            for viewer in (each for user in table.players for each in self._by_user.get(user, ())):
                if viewer.table != table.id:
                    self._tasks.spawn(self.tell_of_other_table(viewer))
        if table.id not in self._by_table:
            return
        self._note_if_finished(table)
        for viewer in self._by_table[table.id]:
            seat = table.index_of(viewer.user)
            viewer.lacks_view |= any(_concerns(seat, event) for event in happened)
            viewer.is_turn_offered_anew |= any(
                isinstance(event, events.TurnOffered) and event.seat == seat for event in happened
            )
        self._tasks.spawn(self.show(table.id))

    def _note_if_finished(self, table: AnyTable) -> None:
        if not table.is_open:
            self._finished.add(table.id)

    def _move_on_to(self, table: AnyTable) -> None:
        """Pages that show a podium subscribe again, and are admitted to the new game like anybody else."""
        players = [viewer for user in table.players for viewer in self._by_user.get(user, ())]
        for viewer in {*players, *self._by_table.get(table.follows or 0, ())}:
            if viewer.table in self._finished:
                self._tasks.spawn(viewer.subscription.end(None))

    def _left_group(self, group: int, user: int) -> None:
        async def turn_away() -> None:
            for viewer in tuple(self._by_user.get(user, ())):
                if (table := await self._tables.get(viewer.table)) and table.venue.chat == group:
                    await viewer.subscription.end(viewer.t("error-not-in-group"))

        self._tasks.spawn(turn_away())

    def _reacted(self, table: AnyTable, seat: int, reaction: str) -> None:
        async def tell() -> None:
            for viewer in tuple(self._by_table.get(table.id, ())):
                await viewer.subscription.tell(SeatReacted(seat=seat, reaction=reaction))

        self._tasks.spawn(tell())


def _concerns(seat: int | None, event: Event) -> bool:
    return not isinstance(event, events.Drafted | events.Nudged) or event.seat == seat
