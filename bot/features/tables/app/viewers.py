"""Who has which table open: keeps their views fresh, and tells the chat when to stand back or take over."""

import asyncio
import math
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from bot.core.concurrency import Tasks
from bot.core.metrics import SOCKETS
from bot.core.uptime import Uptime
from bot.features.tables.app.views import TableViews
from bot.features.tables.model import events
from bot.features.tables.model.events import Event
from bot.features.tables.model.table import AnyTable
from bot.web import frames
from bot.web.socket import Socket
from engine.errors import RuleError
from locales import Words

MOST_SOCKETS_A_USER = 4
MOST_WATCHERS = 200  # sockets at one table
RETURN_SECONDS = 2  # before the chat takes over, so that a reload costs no call to Telegram
SHOWING_SECONDS = 5  # of real time, for a page to say that it shows a turn; a locked phone never will


@dataclass(eq=False, slots=True)
class Viewer:
    """One open copy of the page."""

    socket: Socket
    user: int
    table: int
    t: Words
    is_stale: bool = True
    number: int = 0  # of the last view sent
    digest: int = 0  # of what that showed
    turn: int | None = None  # the last one sent
    unshown: asyncio.TimerHandle | None = None  # drops the socket, unless the page shows that turn first
    is_searching: bool = False
    reacted_at: float = -math.inf

    def stop_waiting(self) -> None:
        if self.unshown:
            self.unshown.cancel()
            self.unshown = None


class Viewers:
    def __init__(self, app: Any, views: TableViews, uptime: Uptime, tasks: Tasks) -> None:
        self._app = app
        self._views = views
        self._uptime = uptime
        self._tasks = tasks
        self._by_table: dict[int, list[Viewer]] = {}
        self._by_user: dict[int, list[Viewer]] = {}
        self._ended: dict[int, tuple[int, int]] = {}  # the chat and topic of each that is over
        self._gone: dict[tuple[int, int], float] = {}  # by table and user, when the chat takes over; in order
        app.tables.on_commit.add(self._committed)
        app.tables.attendance.clients.append(self)
        app.tables.attendance.on_reaction.add(self._reacted)

    def add(self, viewer: Viewer, table: AnyTable) -> None:
        here, own = self._by_table.get(table.id, []), self._by_user.get(viewer.user, [])
        watchers = sum(table.index_of(each.user) is None for each in here)
        if watchers >= MOST_WATCHERS and table.index_of(viewer.user) is None:
            raise RuleError("web-many-watchers", most=MOST_WATCHERS)
        if len(own) >= MOST_SOCKETS_A_USER:
            oldest = own[0]
            self.remove(oldest)
            text = oldest.t("error-web-many-copies", most=MOST_SOCKETS_A_USER)
            self._tasks.spawn(oldest.socket.close_for_good(text))
        self._by_table.setdefault(table.id, []).append(viewer)
        self._by_user.setdefault(viewer.user, []).append(viewer)
        self._gone.pop((table.id, viewer.user), None)
        self._note_end(table)
        self._app.tables.keep_in_memory(len(self._by_table))
        self._app.tables.attendance.on_entered_app.tell(table, viewer.user)
        SOCKETS.inc()

    def remove(self, viewer: Viewer) -> None:
        if viewer not in self._by_user.get(viewer.user, ()):
            return
        viewer.stop_waiting()
        for index, key in ((self._by_table, viewer.table), (self._by_user, viewer.user)):
            index[key].remove(viewer)
            if not index[key]:
                del index[key]
        if viewer.table not in self._by_table:
            self._ended.pop(viewer.table, None)
        if not self._is_at(viewer.table, viewer.user):
            self._gone[viewer.table, viewer.user] = self._app.clock.monotonic() + RETURN_SECONDS
            self._app.deadlines.after(RETURN_SECONDS, self._hand_back_those_gone)
        SOCKETS.dec()

    async def show(self, table_id: int) -> None:
        """Send the latest view to those who lack it. Commits in between cost one frame."""
        if (table := await self._app.tables.get(table_id)) is None:
            return
        shared: dict[Words, str] = {}
        for viewer in tuple(self._by_table.get(table_id, ())):
            if viewer.is_stale:
                if viewer.t not in shared:
                    shared[viewer.t] = self._views.shared(table, viewer.t).model_dump_json()
                await self._send_view(viewer, table, shared[viewer.t])

    async def has_shown(self, viewer: Viewer, shown: frames.Shown) -> None:
        """It starts the clock of the viewer's own turn, and of no other."""
        viewer.stop_waiting()
        if (shown.table, shown.turn) == (viewer.table, viewer.turn):
            with suppress(sqlite3.Error):
                await self._app.tables.shown(viewer.table, shown.turn)

    async def _hand_back_those_gone(self) -> None:
        """A closed app is not leaving: its player's panel comes alive again."""
        while self._next_takeover() <= self._app.clock.monotonic():
            table_id, user = next(iter(self._gone))
            del self._gone[table_id, user]
            await self._hand_back(table_id, user)

    # What the timekeeper asks.

    def seconds_cut_off(self, user: int) -> float | None:
        return None if user in self._by_user else math.inf

    def is_still_showing(self, table: AnyTable) -> bool:
        return table.id in self._by_table

    def _is_at(self, table_id: int, user: int) -> bool:
        return any(each.table == table_id for each in self._by_user.get(user, ()))

    def _next_takeover(self) -> float:
        return next(iter(self._gone.values()), math.inf)

    async def _hand_back(self, table_id: int, user: int) -> None:
        if (table := await self._app.tables.get(table_id)) and not self._is_at(table_id, user):
            self._app.tables.attendance.on_left_app.tell(table, user)

    async def _send_view(self, viewer: Viewer, table: AnyTable, shared: str) -> None:
        viewer.is_stale = False
        own = self._views.own(table, viewer.user, viewer.t)
        own_json = own.model_dump_json() if own else "null"
        if (digest := hash((shared, own_json))) == viewer.digest:
            return
        viewer.digest, viewer.number = digest, viewer.number + 1
        turn = own.turn if own else None
        if turn not in (None, viewer.turn) and viewer.unshown is None:
            viewer.unshown = asyncio.get_running_loop().call_later(SHOWING_SECONDS, viewer.socket.drop)
        viewer.turn = turn
        await viewer.socket.send(frames.view_frame(viewer.number, self._uptime.now(), shared, own_json))

    def _committed(self, table: AnyTable, happened: Sequence[Event]) -> None:
        if any(isinstance(event, events.Started) for event in happened):
            self._move_to_rematch(table)
        if table.id not in self._by_table:
            return
        self._note_end(table)
        for viewer in self._by_table[table.id]:
            seat = table.index_of(viewer.user)
            viewer.is_stale |= any(_concerns(seat, event) for event in happened)
            if any(isinstance(event, events.TurnOffered) and event.seat == seat for event in happened):
                viewer.turn, viewer.digest = None, 0  # one that goes on after a break must be shown anew
        self._tasks.spawn(self.show(table.id))

    def _note_end(self, table: AnyTable) -> None:
        if not table.is_open:
            self._ended[table.id] = table.venue.chat, table.venue.topic

    def _move_to_rematch(self, table: AnyTable) -> None:
        """The pages connect again, and are admitted to the new game like anybody else."""
        for ended, place in self._ended.items():
            for viewer in self._by_table[ended] if place == (table.venue.chat, table.venue.topic) else ():
                if ended == table.follows or viewer.user in table.players:
                    viewer.socket.drop()

    def _reacted(self, table: AnyTable, seat: int, reaction: str) -> None:
        async def tell() -> None:
            for viewer in tuple(self._by_table.get(table.id, ())):
                await viewer.socket.send(frames.Reaction(seat=seat, reaction=reaction))

        self._tasks.spawn(tell())


def _concerns(seat: int | None, event: Event) -> bool:
    return not isinstance(event, events.Drafted | events.Nudged) or event.seat == seat
