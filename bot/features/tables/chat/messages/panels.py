"""Each player's own messages: the panel, the hand in the group and the nudge, and when they notify."""

import math
from collections.abc import Sequence
from functools import partial

from bot.features.tables.chat.messages.table_slots import TableSlots
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model import events, speed
from bot.features.tables.model.events import Event
from bot.features.tables.model.table import AnyTable, Seat
from bot.telegram.client import ChatClient
from bot.telegram.delivery.queue import Urgency
from bot.telegram.delivery.sender import Done

CALLS_TO_SPARE = 12  # with no more left in its minute, a group's buried messages stay where they are

_CALLS_FOR_A_HAND = 20  # a minute, counting the group's picture; Telegram gives a group no more
_CALLS_FOR_A_TURN = 3  # to show it, to take it down again, and to say why the hand is withdrawn
_JUST_PLAYING_SECONDS = 60  # someone who acted this recently is taken to be looking at the panel
_LONG_CLOCK = 180  # seconds; with so long a clock, players are not expected to watch


class Panels:
    def __init__(self, chat: ChatClient, tables: Tables, slots: TableSlots) -> None:
        self._slots = slots
        self._tables = tables
        self._sender = chat.sender
        self._accounts = chat.core.accounts
        self._clock = chat.core.clock
        self._began = self._clock.monotonic()

    def show(self, table: AnyTable, user: int, *, repost: bool = False) -> None:
        if self.is_in_app(table, user):
            self._slots.show_own(table, "panel", user, Urgency.NOW, repost=repost)
        self._show_seat(table, table.seat_of(user), Urgency.NOW, repost=repost)

    def show_menu(self, table: AnyTable, user: int, *, is_open: bool, repost: bool = False) -> None:
        shown = self._slots.shown(table)
        shown.active_at[user] = self._clock.monotonic()
        shown.in_app -= {user}  # a tap in the chat wakes the panel, until their next move in the app
        shown.menus = shown.menus | {user} if is_open else shown.menus - {user}
        self.show(table, user, repost=repost)

    def show_present(self, table: AnyTable, urgency: Urgency = Urgency.WATCHING) -> None:
        for seat in table.seats:
            if seat.present:
                self._show_seat(table, seat, urgency)

    # While a player is in the app.

    def rest(self, table: AnyTable, user: int) -> None:
        """One edit takes the panel's moves away, and no call follows until it wakes."""
        shown = self._slots.shown(table)
        if user not in shown.in_app:
            shown.in_app, shown.menus = shown.in_app | {user}, shown.menus - {user}
            has_moves = table.seat_of(user).turn is not None
            self._slots.show_own(table, "panel", user, Urgency.NOW if has_moves else Urgency.WATCHING)
            self.close_hand(table, user)
            self.update_nudges(table)

    def wake(self, table: AnyTable, user: int) -> None:
        """A turn that the app never showed is news, so it comes as a new message."""
        shown, seat = self._slots.shown(table), table.seat_of(user)
        if user in shown.in_app:
            shown.in_app -= {user}
            shown.active_at[user] = -math.inf  # so that their next turn notifies them too
            is_unseen = seat.turn is not None and self._tables.clocks.waits_to_be_shown(table, seat.turn)
            self._show_seat(table, seat, Urgency.NOW if seat.turn else Urgency.RESULT, repost=is_unseen)
            self.update_nudges(table)

    def is_in_app(self, table: AnyTable, user: int) -> bool:
        return table.is_open and user in self._slots.shown(table).in_app

    # The hand inside the group.

    def has_room_for_hand(self, table: AnyTable, user: int) -> bool:
        chat = table.venue.chat
        others = sum(
            len(shown.hands - {user} if table_id == table.id else shown.hands)
            for table_id, shown in self._slots.on_show.items()
            if shown.hands and shown.chat == chat
        )
        fits = (others + 1) * _CALLS_FOR_A_HAND <= self._sender.calls_a_minute
        is_tight = self._sender.is_crowded(chat) or self._sender.is_running_out(chat)
        return fits and not is_tight and self._sender.calls_left(chat) > _CALLS_FOR_A_TURN

    def open_hand(self, table: AnyTable, user: int, tap: str, done: Done) -> None:
        """The panel inside the group. Telegram lets it be sent only in answer to that user's tap."""
        shown = self._slots.shown(table)
        shown.chat, shown.hands = table.venue.chat, shown.hands | {user}
        self._slots.show_own(table, "hand", user, Urgency.NOW, repost=True, tap=tap, done=done)

    def keep_hand(self, table: AnyTable, user: int, tap: str) -> None:
        """Only a tap lets the hand be sent anew: if an edit fails, or to bring it down the chat."""
        shown = self._slots.shown(table)
        is_buried = user in shown.buried_hands and self._sender.calls_left(table.venue.chat) > CALLS_TO_SPARE
        if is_buried:
            shown.buried_hands -= {user}
        self._slots.show_own(table, "hand", user, Urgency.NOW, tap=tap, repost=is_buried)

    def _withdraws_hand(self, table: AnyTable, user: int) -> bool:
        """While there is still a call to say why, so that what it shows is never left to lag."""
        shown = self._slots.shown(table)
        if user not in shown.hands or not self._sender.is_running_out(table.venue.chat):
            return False
        shown.hands, shown.withdrawn_hands = shown.hands - {user}, shown.withdrawn_hands | {user}
        return True

    def close_hand(self, table: AnyTable, user: int) -> None:
        shown = self._slots.shown(table)
        if user in shown.hands | shown.withdrawn_hands:
            shown.hands -= {user}
            shown.withdrawn_hands -= {user}
            self._slots.show_own(table, "hand", user, Urgency.NOW)

    # Events.

    def update(self, table: AnyTable, event: Event, happened: Sequence[Event]) -> None:
        for index, seat in enumerate(table.seats):
            if seat.user and (isinstance(event, events.Started) or _is_doing_of(index, event)):
                self._slots.shown(table).active_at[seat.user] = self._clock.monotonic()
        match event:
            case events.Started():
                self._show_seats(table, Urgency.NOW)
            case events.Moved() | events.TurnOffered() | events.Dealt() if speed.is_fleeting(table):
                pass  # the chat's one edit a second is kept for the full trick, and for the turn
            case events.TurnOffered(index) if table.seats[index].present:
                self._slots.shown(table).menus -= {table.seats[index].user}
                is_own_doing = any(_is_doing_of(index, each) for each in happened)
                self._offer_turn(table, table.seats[index], may_notify=not is_own_doing)
            case events.Drafted(index) | events.Looked(index) | events.CameBack(index):
                self._show_seat(table, table.seats[index], Urgency.NOW)
            case events.ClockStopped(index):
                self._show_seat(table, table.seats[index], Urgency.NOW)  # which starts the clock again
            case events.Moved() if speed.tempo(table) is speed.BRISK:
                self.show_present(table, Urgency.NOW)  # it will not be there for long
            case events.Moved(index):
                self.show_present(table)
                if table.seats[index].present:
                    self._show_seat(table, table.seats[index], Urgency.OWN_MOVE)
            case events.Dealt() | events.Overdue():
                self.show_present(table)
            case events.WentAway(index, why):
                # Someone who did not go by choice has to notice, and an edit notifies nobody.
                self._slots.shown(table).menus -= {table.seats[index].user}
                self._show_seat(table, table.seats[index], Urgency.NOW, repost=why != "left")
                self.close_hand(table, table.seats[index].user or 0)
                self.show_present(table)
            case events.SeatTakenOver(index, leaver):
                if leaver:
                    self._take_away(table, leaver)
                self._show_seat(table, table.seats[index], Urgency.NOW)
                self.show_present(table)
            case events.Forgotten(user):
                self._take_away(table, user)
                self.show_present(table)
            case events.Paused() | events.Resumed() | events.Finished():
                self._show_seats(table, Urgency.RESULT)

    def update_nudges(self, table: AnyTable) -> None:
        shown = self._slots.shown(table)
        waited_for = (seat for seat in table.seats if table.status == "playing" and seat.present)
        nudged = frozenset(seat.user for seat in waited_for if seat.user and seat.turn and seat.turn.nudged)
        nudged -= shown.in_app
        for user in nudged ^ shown.nudges:
            self._slots.show_own(table, "nudge", user, Urgency.NOW if user in nudged else Urgency.RESULT)
        shown.nudges = nudged

    def _offer_turn(self, table: AnyTable, seat: Seat, *, may_notify: bool) -> None:
        """An edit notifies nobody, so the panel is sent anew to a player who is likely not to be looking."""
        shown, user = self._slots.shown(table), seat.user or 0
        person = self._accounts.recently_seen(user)
        has_asked = person is not None and person.notify_turns
        is_elsewhere = (
            self._clock.monotonic() > shown.active_at.get(user, self._began) + _JUST_PLAYING_SECONDS
        )
        is_asked = seat.turn is not None and seat.turn.automatic_after is None
        notifies = may_notify and is_asked and (has_asked or is_elsewhere or table.clock >= _LONG_CLOCK)
        self._show_seat(table, seat, Urgency.NOW, repost=notifies)

    def _show_seats(self, table: AnyTable, urgency: Urgency) -> None:
        for seat in table.seats:
            self._show_seat(table, seat, urgency)

    def _show_seat(self, table: AnyTable, seat: Seat, urgency: Urgency, *, repost: bool = False) -> None:
        if seat.user is None or self.is_in_app(table, seat.user):
            return
        done = None
        if urgency is Urgency.NOW and seat.turn and self._tables.clocks.waits_to_be_shown(table, seat.turn):
            done = partial(self._slots.turn_sent, table.id, seat.turn.number)
        has_hand = seat.user in self._slots.shown(table).hands
        if self._withdraws_hand(table, seat.user):
            urgency, repost = Urgency.NOW, True  # so that the private panel calls them over
        self._slots.show_own(table, "panel", seat.user, urgency, repost=repost, done=done)
        if has_hand:
            self._slots.show_own(table, "hand", seat.user, Urgency.NOW)  # it changes rarely, and must not lag

    def _take_away(self, table: AnyTable, user: int) -> None:
        self._slots.shown(table).in_app -= {user}
        self._slots.show_own(table, "panel", user, Urgency.NOW)
        self.close_hand(table, user)


def _is_doing_of(index: int, event: Event) -> bool:
    """Whether that seat's player brought it about."""
    match event:
        case (
            events.Moved(seat, "person")
            | events.Drafted(seat)
            | events.Looked(seat)
            | events.CameBack(seat)
            | events.SeatTakenOver(seat)
        ):
            return seat == index
    return False
