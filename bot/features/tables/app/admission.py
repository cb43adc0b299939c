"""Which table a page may be shown. A link or a table's id proves nothing."""

from collections.abc import Container
from contextlib import suppress
from functools import partial

from bot.core.actor import Actor
from bot.core.errors import GameGoneError
from bot.features.archive.store.archive import Archive
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import Venue
from bot.features.tables.view.waiting import awaited_turn, seconds_left
from bot.web.members import GroupMembers, MembershipUnknownError
from engine.errors import RuleError


class Admission:
    def __init__(
        self, tables: Tables, archive: Archive, members: GroupMembers, games_drawn: Container[str]
    ) -> None:
        self._tables = tables
        self._archive = archive
        self._members = members
        self._games_drawn = games_drawn

    async def table_for(self, user: int, wanted: int | None) -> AnyTable:
        """The table that was asked for or, failing that, the one of the user's own that needs them most."""
        if (table := await self._this_or_next(user, wanted)) is None:
            own = [each for each in await self._tables.of_user(user) if self._can_be_drawn(each)]
            if not own:
                raise GameGoneError if wanted else RuleError("web-no-table")
            table = max(own, key=partial(_need_for, user))
        await self.require(table, user)
        if not self._can_be_drawn(table):
            raise RuleError("web-chat-only") if table.has_started else RuleError("not-started")
        return table

    async def other_table(self, user: int, than: int, now: float) -> AnyTable | None:
        """Another one at which the user is playing now: of those that wait for them, the most pressing."""

        def urgency(table: AnyTable) -> tuple[bool, float, float]:
            turn = awaited_turn(table, user)
            return turn is None, seconds_left(turn, now) if turn else 0, -table.touched

        others = (each for each in await self._tables.of_user(user) if each.id != than)
        under_way = [
            each
            for each in others
            if each.status == "playing" and each.seat_of(user).present and self._can_be_drawn(each)
        ]
        return min(under_way, key=urgency, default=None)

    async def require(self, table: AnyTable, user: int) -> None:
        """The table says whom it admits. Telegram is asked only if being in its group would be enough."""
        await self._tables.departures.require_in(table.venue.chat, user)
        if table.admits(Actor(user)):
            return
        chat = table.venue.chat
        is_member = table.venue.is_shared and await self._members.is_member(chat, user)
        if not (is_member and table.admits(Actor(user, chat))):
            raise RuleError("web-not-member")

    async def require_still_in(self, venue: Venue, player: int) -> None:
        """Where Telegram will not tell, having played there is enough."""
        with suppress(MembershipUnknownError):
            if venue.is_shared and not await self._members.is_member(venue.chat, player):
                raise RuleError("web-not-member")

    async def _this_or_next(self, user: int, wanted: int | None) -> AnyTable | None:
        """Telegram may bring back a page with its old link, so a game that is over leads to the next."""
        table = await self._tables.get(wanted)
        if (table and table.is_open) or not (past := await self._archive.get(wanted)):
            return table
        own = await self._tables.of_user(user)
        later = [
            await self._tables.rematch_of(past.id),
            *(each for each in own if each.venue.chat == past.chat),
            # Not a game that lies forgotten, or it would take the place of every podium.
            *(each for each in own if table is None or each.id > past.id or each.touched > table.touched),
        ]
        if not past.has_player(user):
            later += [each for each in await self._tables.all_at(past.chat, past.topic) if each.id > past.id]
        return next((each for each in later if each and each.is_open and self._can_be_drawn(each)), table)

    def _can_be_drawn(self, table: AnyTable) -> bool:
        return table.has_started and not table.venue.is_lesson and table.game.name in self._games_drawn


def _need_for(user: int, table: AnyTable) -> tuple[bool, float]:
    return table.seat_of(user).turn is not None, table.touched
