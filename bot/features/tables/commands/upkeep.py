"""What becomes of tables when a group is upgraded, a backup is restored, or someone goes or is forgotten."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.core.accounts import is_private
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.errors import GameGoneError
from bot.core.outcome import happened
from bot.features.people.store import erasure
from bot.features.tables.commands.open_tables import Command
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model import clocks, forgetting
from bot.features.tables.model.events import TableOutcome, VenueMoved
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turns import Moment
from bot.features.tables.store import rows
from engine.errors import RuleError


class Upkeep:
    def __init__(self, core: Core, tables: Tables) -> None:
        self._core = core
        self._database = core.database
        self._tables = tables

    async def move_group(self, old: int, new: int) -> None:
        """A table keeps its number, unless the supergroup has one with that number already."""
        await self._tables.departures.move_group(old, new)
        for table in await self._tables.of_chat(old):
            numbers = {each.number for each in await self._tables.all_at(new, table.venue.topic)}
            is_taken = table.number in numbers and not table.is_in_tournament_of(old)
            await self._tables.run(
                table.id, _moving_to(new, max(numbers) + 1 if is_taken else table.number), by_person=False
            )

    async def after_restore(self, unused_number: int) -> None:
        def renew(table: AnyTable, _: Moment) -> TableOutcome:
            return clocks.after_restore(table, unused_number)

        async def renew_one(table_id: int) -> None:
            with suppress(GameGoneError):  # it was damaged, and has been set aside
                await self._tables.run(table_id, renew, by_person=False)

        await asyncio.gather(*map(renew_one, await rows.every(self._database)))

    async def chat_lost(self, chat: int) -> None:
        """Someone who blocks the bot gives up their seats. A group's game goes on in the panels."""
        if is_private(chat):
            await self._give_up_seats(chat)

    async def member_left(self, group: int, user: int) -> None:
        await self._tables.departures.note(group, user)
        await self._tables.next_game.drop(group, user)
        await self._give_up_seats(user, group)

    async def _give_up_seats(self, user: int, chat: int | None = None) -> None:
        """At one chat's tables, or at all."""
        for table in await self._tables.of_user(user):
            if chat in (None, table.venue.chat):
                with suppress(RuleError):  # they have gone meanwhile, or the table has
                    await self._tables.leave(table.id, Actor(user))

    async def forget(self, user: int) -> None:
        person = await self._core.accounts.person(user)
        await self._tables.departures.forget(user)
        for own in await self._tables.of_chat(user):
            await self._tables.remove(own)
        for table_id in await erasure.tables_that_mention(self._database, user):
            with suppress(GameGoneError):
                await self._tables.run(
                    table_id, lambda table, at: forgetting.forget(table, person, at), by_person=False
                )


def _moving_to(chat: int, number: int) -> Command:
    def move(table: AnyTable, _: Moment) -> TableOutcome:
        return happened(replace(table, venue=table.venue.moved_to(chat), number=number), VenueMoved())

    return move
