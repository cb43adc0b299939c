"""Which of a table's messages each event makes stale, and how urgently."""

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from itertools import product
from typing import get_args

from bot.clock import Clock
from bot.delivery.message_index import is_current
from bot.delivery.queue import Urgency
from bot.delivery.sender import Done, Draw, Sender
from bot.games import Games
from bot.messages.on_show import OnShow
from bot.messages.slots import OwnRole, SharedRole, own_slot, shared_slot
from bot.messages.table_screens import TableScreens
from bot.screens.screen import Screen
from bot.store import messages
from bot.store import tables as rows
from bot.store.database import Reader
from bot.store.people import People
from bot.support.concurrency import Tasks
from bot.support.errors import GameGoneError
from bot.tables import events
from bot.tables.events import Event
from bot.tables.table import AnyTable, Seat
from bot.tables.tables import Tables
from bot.tables.views import public_view

log = logging.getLogger(__name__)

_SHARED_ROLES: tuple[SharedRole, ...] = get_args(SharedRole)
_OWN_ROLES: tuple[OwnRole, ...] = get_args(OwnRole)

_CALLS_FOR_A_HAND = 20  # a minute, with the group's picture beside it: all that Telegram gives a group
_CALLS_FOR_A_TURN = 3  # to show it, to take it down again, and to say why the hand is withdrawn
_JUST_PLAYING_SECONDS = 60
_LONG_CLOCK = 180


class TableMessages:
    def __init__(
        self,
        games: Games,
        reader: Reader,
        tables: Tables,
        screens: TableScreens,
        sender: Sender,
        tasks: Tasks,
        people: People,
        clock: Clock,
    ) -> None:
        self._games = games
        self._reader = reader
        self._tables = tables
        self._screens = screens
        self._sender = sender
        self._tasks = tasks
        self._people = people
        self._clock = clock
        self._began = clock.now()
        self._on_show: dict[int, OnShow] = {}  # by open table
        self._unchecked: dict[int, None] = {}  # the tables not looked at since the start, in order
        tables.on_commit += [self._committed, self._let_lag]

    # Redrawing.

    async def redraw_after_start(self) -> None:
        """Returns at once. The tables are checked while play goes on, the nearest deadline first."""
        opened = await messages.opened_at_tables(self._reader)
        self._on_show |= {table_id: OnShow.after_restart(slots) for table_id, slots in opened.items()}
        self._unchecked = dict.fromkeys(await rows.every(self._reader))
        self._tasks.spawn(self._restore_all())

    async def look_for_upgrades(self) -> None:
        """When the news of a group's upgrade may have been lost, only a new message there can tell."""
        for table_id in await rows.in_basic_groups(self._reader):
            if (table := await self._tables.get(table_id)) and table.status == "playing":
                self.show(table, "table", Urgency.BACKLOG, repost=True)

    async def redraw_chat(self, chat: int) -> None:
        for table in await self._tables.of_chat(chat):
            self._show_shared(table, Urgency.NOW)
        for table in await self._tables.of_user(chat):
            self.show_panel(table, chat)

    def bring_down(self, table: AnyTable) -> None:
        for role in _SHARED_ROLES:
            self.show(table, role, Urgency.NOW, repost=role != "takeovers")

    def show(self, table: AnyTable, role: SharedRole, urgency: Urgency, *, repost: bool = False) -> None:
        draw = partial(self._draw_shared, table.id, role)
        self._sender.refresh(shared_slot(table, role), draw, urgency, topic=table.venue.topic, repost=repost)

    def show_panel(self, table: AnyTable, user: int, *, repost: bool = False) -> None:
        self._show_seat(table, table.seat_of(user), Urgency.NOW, repost=repost)

    # What people open and close.

    def show_menu(self, table: AnyTable, user: int, *, is_open: bool, repost: bool = False) -> None:
        shown = self._shown(table)
        shown.active_at[user] = self._clock.now()
        shown.menus = shown.menus | {user} if is_open else shown.menus - {user}
        self.show_panel(table, user, repost=repost)

    def show_rules(self, table: AnyTable, page: str | None) -> None:
        self._shown(table).rules_page = page
        self.show(table, "rules", Urgency.NOW)

    def react(self, table: AnyTable, seat: int, reaction: str) -> None:
        """It rides on messages that are kept up to date anyway, so it takes only budget that is to spare."""
        self._shown(table).reactions[seat] = reaction, self._clock.now()
        self._show_present(table)
        self.show(table, "table", Urgency.WATCHING)

    def has_room_for_hand(self, table: AnyTable, user: int) -> bool:
        chat = table.venue.chat
        others = sum(
            len(shown.hands - {user} if table_id == table.id else shown.hands)
            for table_id, shown in self._on_show.items()
            if shown.hands and shown.chat == chat
        )
        fits = (others + 1) * _CALLS_FOR_A_HAND <= self._sender.calls_a_minute
        return fits and self._sender.calls_left(chat) > _CALLS_FOR_A_TURN

    def open_hand(self, table: AnyTable, user: int, tap: str, done: Done) -> None:
        """The panel inside the group. Telegram lets it be sent only in answer to that user's tap."""
        shown = self._shown(table)
        shown.chat, shown.hands = table.venue.chat, shown.hands | {user}
        self._show_own(table, "hand", user, Urgency.NOW, repost=True, tap=tap, done=done)

    def keep_hand(self, table: AnyTable, user: int, tap: str) -> None:
        """A tap on it is the chance to send it anew, should an edit not do, or to bring it down."""
        shown = self._shown(table)
        is_buried = (
            user in shown.buried_hands and self._sender.calls_left(table.venue.chat) > 2 * _CALLS_FOR_A_TURN
        )
        if is_buried:
            shown.buried_hands -= {user}
        self._show_own(table, "hand", user, Urgency.NOW, tap=tap, repost=is_buried)

    def close_hand(self, table: AnyTable, user: int) -> None:
        shown = self._shown(table)
        if user in shown.hands | shown.withdrawn_hands:
            shown.hands -= {user}
            shown.withdrawn_hands -= {user}
            self._show_own(table, "hand", user, Urgency.NOW)

    # What the timekeeper asks.

    def seconds_cut_off(self, user: int) -> float | None:
        return self._sender.seconds_stalled(user)

    def is_still_showing(self, table: AnyTable) -> bool:
        users = [seat.user for seat in table.seats if seat.user]
        shared = [shared_slot(table, role) for role in _SHARED_ROLES]
        own = [own_slot(table, role, user) for user in users for role in _OWN_ROLES]
        return table.id in self._unchecked or any(map(self._sender.owes, shared + own))

    # Events.

    def _committed(self, table: AnyTable, happened: Sequence[Event]) -> None:
        for event in happened:
            self._update_shared(table, event)
            if table.has_started:
                self._update_panels(table, event, happened)
        self._update_nudges(table)
        if not table.is_open:
            self._on_show.pop(table.id, None)

    def _update_shared(self, table: AnyTable, event: Event) -> None:
        def stale(*roles: SharedRole, urgency: Urgency = Urgency.NOW) -> None:
            for role in roles:
                self.show(table, role, urgency)

        match event:
            case events.Opened() | events.VenueMoved() | events.Forgotten():
                self._show_shared(table, Urgency.NOW)
            case events.SeatsChanged() | events.RulesChanged():
                stale("lobby", "rules")
            case events.Started():
                stale("stop", "lobby", "rules", "sheet", "table")
            case events.Dealt(number):
                # In privacy mode the bot cannot tell whether talk has buried the table, so it assumes so.
                is_buried = number > 1 and table.venue.is_shared
                self._show_new_frame(table, repost=is_buried)
                if is_buried:
                    self._shown(table).buried_hands = self._shown(table).hands
            case events.Moved():
                self._show_new_frame(table)
            case events.DealScored():
                stale("showdown", urgency=Urgency.RESULT)
                stale("sheet", urgency=Urgency.WATCHING)
            case events.WentAway() | events.CameBack() | events.SeatTakenOver() if table.has_started:
                if isinstance(event, events.SeatTakenOver):
                    self.show(table, "takeovers", Urgency.NOW, repost=True)
                stale("table", "stop")
                stale("sheet", urgency=Urgency.WATCHING)
            case events.Paused() | events.Resumed() | events.Overdue():
                stale("table", "stop")
            case events.StopQuestionChanged():
                stale("stop")
            case events.Finished():
                stale("stop", "lobby", "rules", "table")
                stale("showdown", "sheet", "result", urgency=Urgency.RESULT)

    def _update_panels(self, table: AnyTable, event: Event, happened: Sequence[Event]) -> None:
        for index, seat in enumerate(table.seats):
            if seat.user and (isinstance(event, events.Started) or _is_doing_of(index, event)):
                self._shown(table).active_at[seat.user] = self._clock.now()
        match event:
            case events.Started():
                self._show_seats(table, Urgency.NOW)
            case events.TurnOffered(index) if table.seats[index].present:
                self._shown(table).menus -= {table.seats[index].user}
                is_own_doing = any(_is_doing_of(index, each) for each in happened)
                self._offer_turn(table, table.seats[index], may_notify=not is_own_doing)
            case events.Drafted(index) | events.CameBack(index):
                self._show_seat(table, table.seats[index], Urgency.NOW)
            case events.Moved(index):
                self._show_present(table)
                if table.seats[index].present:
                    self._show_seat(table, table.seats[index], Urgency.OWN_MOVE)
            case events.Dealt() | events.Overdue():
                self._show_present(table)
            case events.WentAway(index, why):
                # Someone who did not go by choice has to notice, and an edit notifies nobody.
                self._shown(table).menus -= {table.seats[index].user}
                self._show_seat(table, table.seats[index], Urgency.NOW, repost=why != "left")
                self.close_hand(table, table.seats[index].user or 0)
                self._show_present(table)
            case events.SeatTakenOver(index, leaver):
                if leaver:
                    self._take_away(table, leaver)
                self._show_seat(table, table.seats[index], Urgency.NOW)
                self._show_present(table)
            case events.Forgotten(user):
                self._take_away(table, user)
                self._show_present(table)
            case events.Paused() | events.Resumed() | events.Finished():
                self._show_seats(table, Urgency.RESULT)

    def _offer_turn(self, table: AnyTable, seat: Seat, *, may_notify: bool) -> None:
        """An edit notifies nobody, so the panel is sent anew to a player who is likely not to be looking."""
        shown, user = self._shown(table), seat.user or 0
        is_withdrawn = user in shown.hands and self._sender.calls_left(table.venue.chat) < _CALLS_FOR_A_TURN
        if is_withdrawn:
            shown.hands, shown.withdrawn_hands = shown.hands - {user}, shown.withdrawn_hands | {user}
            self._show_own(table, "hand", user, Urgency.NOW)
        person = self._people.recently_seen(user)
        has_asked = person is not None and person.notify_turns
        is_elsewhere = self._clock.now() > shown.active_at.get(user, self._began) + _JUST_PLAYING_SECONDS
        is_asked = seat.turn is not None and seat.turn.automatic_after is None
        notifies = may_notify and is_asked and (has_asked or is_elsewhere or table.clock >= _LONG_CLOCK)
        self._show_seat(table, seat, Urgency.NOW, repost=notifies or is_withdrawn)

    def _update_nudges(self, table: AnyTable) -> None:
        shown = self._shown(table)
        waited_for = (seat for seat in table.seats if table.status == "playing" and seat.present)
        nudged = frozenset(seat.user for seat in waited_for if seat.user and seat.turn and seat.turn.nudged)
        for user in nudged ^ shown.nudges:
            self._show_own(table, "nudge", user, Urgency.NOW if user in nudged else Urgency.RESULT)
        shown.nudges = nudged

    def _let_lag(self, table: AnyTable, happened: Sequence[Event]) -> None:
        """What is not worth a call during play is not worth one after a start."""

        async def unless_owed(slot: messages.Slot, draw: Draw) -> Screen | None:
            screen = await draw()
            return None if table.id in self._unchecked or self._sender.owes(slot) else screen

        # The group's picture waits for the next frame. New panels may go out before it, and link past it.
        lagging = {shared_slot(table, "table"): partial(self._draw_shared, table.id, "table")}
        for user in table.players if events.Dealt in map(type, happened) else ():
            lagging[own_slot(table, "panel", user)] = partial(self._draw_own, table.id, "panel", user)
        for slot, draw in lagging.items():
            self._sender.index.let_lag(slot, partial(unless_owed, slot, draw))

    async def _restore_all(self) -> None:
        for table_id in list(self._unchecked):
            try:
                if table := await self._tables.get(table_id):
                    await self._restore(table)
            except Exception:
                log.exception("Could not check the messages of table %s", table_id)
            del self._unchecked[table_id]

    async def _restore(self, table: AnyTable) -> None:
        """Mark stale whatever is not known to show what it should."""
        if table.is_open:
            self._update_nudges(table)
        filled = await messages.filled(self._reader, table.id)
        turns = {seat.user: seat.turn for seat in table.seats if seat.present and table.status == "playing"}
        users = [seat.user for seat in table.seats] + [slot.viewer or slot.chat for slot in filled]
        for user, own in product(dict.fromkeys(each for each in users if each and each > 0), _OWN_ROLES):
            slot, turn = own_slot(table, own, user), turns.get(user)
            if turn and own == "panel" and self._tables.waits_to_be_shown(table, turn):
                done = partial(self._turn_sent, table.id, turn.number)
                self._show_own(table, own, user, Urgency.BACKLOG_TURN, done=done)
            elif (own == "panel" or slot in filled) and not is_current(
                filled.get(slot), await self._draw_own(table.id, own, user)
            ):
                self._show_own(table, own, user, Urgency.BACKLOG_TURN if turn else Urgency.BACKLOG)
        for role in _SHARED_ROLES:
            if not is_current(filled.get(shared_slot(table, role)), await self._draw_shared(table.id, role)):
                self.show(table, role, Urgency.BACKLOG)

    # Marking messages stale.

    def _shown(self, table: AnyTable) -> OnShow:
        return self._on_show.get(table.id) or self._on_show.setdefault(table.id, OnShow())

    def _show_shared(self, table: AnyTable, urgency: Urgency) -> None:
        for role in _SHARED_ROLES:
            self.show(table, role, urgency)

    def _show_new_frame(self, table: AnyTable, *, repost: bool = False) -> None:
        shown, frame = self._shown(table), self._games.screens[table.game.name].frame(public_view(table))
        if frame != shown.frame:
            shown.frame = frame
            self.show(table, "table", Urgency.WATCHING, repost=repost)

    def _show_seats(self, table: AnyTable, urgency: Urgency) -> None:
        for seat in table.seats:
            self._show_seat(table, seat, urgency)

    def _show_present(self, table: AnyTable) -> None:
        for seat in table.seats:
            if seat.present:
                self._show_seat(table, seat, Urgency.WATCHING)

    def _show_seat(self, table: AnyTable, seat: Seat, urgency: Urgency, *, repost: bool = False) -> None:
        if seat.user is None:
            return
        done = None
        if urgency is Urgency.NOW and seat.turn and self._tables.waits_to_be_shown(table, seat.turn):
            done = partial(self._turn_sent, table.id, seat.turn.number)
        self._show_own(table, "panel", seat.user, urgency, repost=repost, done=done)
        if seat.user in self._shown(table).hands:
            self._show_own(table, "hand", seat.user, Urgency.NOW)  # it changes rarely, and must not lag

    def _take_away(self, table: AnyTable, user: int) -> None:
        self._show_own(table, "panel", user, Urgency.NOW)
        self.close_hand(table, user)

    def _show_own(
        self,
        table: AnyTable,
        role: OwnRole,
        user: int,
        urgency: Urgency,
        *,
        repost: bool = False,
        tap: str | None = None,
        done: Done | None = None,
    ) -> None:
        slot, draw = own_slot(table, role, user), partial(self._draw_own, table.id, role, user)
        topic = table.venue.topic if slot.chat == table.venue.chat else 0
        self._sender.refresh(slot, draw, urgency, topic=topic, repost=repost, tap=tap, done=done)

    async def _draw_shared(self, table_id: int, role: SharedRole) -> Screen | None:
        if (table := await self._tables.get(table_id)) is None:
            return None
        return await self._screens.shared(table, role, self._on_show.get(table_id) or OnShow())

    async def _draw_own(self, table_id: int, role: OwnRole, user: int) -> Screen | None:
        if (table := await self._tables.get(table_id)) is None:
            return None
        return await self._screens.own(table, role, user, self._on_show.get(table_id) or OnShow())

    def _turn_sent(self, table_id: int, turn: int, _delivered: bool) -> None:
        """A panel that had to be given up starts the clock too, or the game would wait for ever."""
        self._tasks.spawn(self._start_clock(table_id, turn))

    async def _start_clock(self, table_id: int, turn: int) -> None:
        with suppress(GameGoneError, sqlite3.Error):
            await self._tables.shown(table_id, turn)


def _is_doing_of(index: int, event: Event) -> bool:
    """Whether that seat's player brought it about."""
    match event:
        case (
            events.Moved(seat, "person")
            | events.Drafted(seat)
            | events.CameBack(seat)
            | events.SeatTakenOver(seat)
        ):
            return seat == index
    return False
