"""What befalls a chat or an account, done to its tables and its live sheets alike."""

import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial

from bot.clubs import forgetting
from bot.clubs.tournaments.tournaments import Tournaments
from bot.delivery.calls import Address
from bot.delivery.sender import Sender
from bot.keeper.sheet import LiveSheet
from bot.keeper.sheets import Sheets
from bot.messages.next_game import NextGame
from bot.messages.sheet_messages import SheetMessages
from bot.messages.table_messages import TableMessages
from bot.messages.tournament_messages import TournamentMessages
from bot.screens.screen import Screen
from bot.store import erasure
from bot.store.database import Database
from bot.store.games import NOWHERE
from bot.store.people import People, is_private
from bot.support.actor import Actor
from bot.support.concurrency import Locks, Recent, Tasks
from bot.tables.table import AnyTable
from bot.tables.tables import Tables
from engine.errors import RuleError

_ARRIVAL_SECONDS = 30


class Chats:
    def __init__(
        self,
        *,
        database: Database,
        people: People,
        sender: Sender,
        tables: Tables,
        sheets: Sheets,
        table_messages: TableMessages,
        sheet_messages: SheetMessages,
        tournaments: Tournaments,
        tournament_messages: TournamentMessages,
        next_game: NextGame,
        tasks: Tasks,
    ) -> None:
        self._database = database
        self._people = people
        self._sender = sender
        self._tables = tables
        self._sheets = sheets
        self._table_messages = table_messages
        self._sheet_messages = sheet_messages
        self._tournaments = tournaments
        self._tournament_messages = tournament_messages
        self._next_game = next_game
        self._tasks = tasks
        self._lock = Locks()
        self._left_behind: Recent[int, bool] = Recent(1000)
        self._greeted: Recent[int, float] = Recent(1000)
        tables.on_damage.append(partial(self._tell_of_damage, "table-damaged"))
        sheets.on_damage.append(partial(self._tell_of_damage, "keeper-damaged"))
        tournaments.on_damage.append(partial(self._tell_of_damage, "tournament-damaged"))

    async def redraw_after_start(self) -> None:
        await self._table_messages.after_start.redraw()
        await self._sheet_messages.redraw_after_start()
        await self._tournament_messages.redraw_after_start()

    async def redraw(self, chat: int) -> None:
        """The bot was added again, a topic reopened, or the chat's settings changed."""
        await self._table_messages.redraw_chat(chat)
        await self._sheet_messages.redraw_chat(chat)
        await self._tournament_messages.redraw_chat(chat)

    async def is_in_use(self, chat: int) -> bool:
        return any(
            [
                await self._tables.all_at(chat, None),
                await self._sheets.all_at(chat, None),
                await self._tournaments.at(chat),
            ]
        )

    def is_greeting_due(self, chat: int, now: float) -> bool:
        """True once for each arrival, which Telegram announces in more than one way."""
        is_due = now >= (self._greeted.get(chat) or -math.inf) + _ARRIVAL_SECONDS
        if is_due:
            self._greeted.put(chat, now)
        return is_due

    async def bring_down(
        self, chat: int, user: int | None, tables: Sequence[AnyTable], sheets: Sequence[LiveSheet]
    ) -> None:
        """To the bottom of a chat. The user's panels come too where they are all that a table shows."""
        for sheet in sheets:
            self._sheet_messages.bring_down(sheet)
            await self._sheets.attend_to(sheet)
        for table in tables:
            self._table_messages.bring_down(table, chat)
        for table in tables:
            is_seated = table.has_started and table.index_of(user) is not None
            if user and is_seated and (chat == user or table.is_in_tournament_of(chat)):
                self._table_messages.panels.show(table, user, repost=True)

    async def set_language(self, chat: int, language: str) -> None:
        await self._people.update(chat, **{"chosen_language" if is_private(chat) else "language": language})
        await self.redraw(chat)

    def has_moved(self, chat: int) -> bool:
        """Whether this is the old id of a group just upgraded. Updates from it may still come."""
        return bool(self._left_behind.get(chat))

    async def moved(self, old: int, new: int) -> None:
        """A group became a supergroup. Telegram says so several times, in any order."""
        async with self._lock(old):
            await self._people.move_group(old, new)
            self._left_behind.put(old, True)
            await self._tables.move_group(old, new)
            await self._sheets.move_group(old, new)
            await self._tournaments.move_group(new)
            await self.redraw(new)

    async def lost(self, chat: int) -> None:
        """The bot cannot write there. A group's game goes on in the panels; a user's seats are given up."""
        self._greeted.drop(chat)
        if is_private(chat):
            await self._give_up(chat, await self._tables.of_user(chat))
            await self._people.update(chat, reachable=False)

    async def member_left(self, chat: int, user: int) -> None:
        await self._next_game.drop(chat, user)
        await self._tournaments.member_left(chat, user)
        await self._give_up(
            user, [table for table in await self._tables.of_user(user) if table.venue.chat == chat]
        )

    async def forget(self, user: int) -> None:
        """Each step can be repeated, and the account goes last, so if cut short it can be asked again."""
        await self._tournaments.forget(user)
        await forgetting.forget(self._database, self._sheets, user, (await self._people.person(user)).name)
        await self._tables.forget(user)
        await self._sheets.remove_private(user)
        await self._sheets.forget(user)
        await erasure.erase(self._database, user)
        self._people.evict(user)

    async def _give_up(self, user: int, tables: Iterable[AnyTable]) -> None:
        for table in tables:
            with suppress(RuleError):  # they have gone meanwhile, or the table has
                await self._tables.leave(table.id, Actor(user))

    def _tell_of_damage(self, text: str, chat: int, topic: int) -> None:
        async def tell() -> None:
            t = await self._people.words(chat)
            self._sender.send(Address(chat, topic), Screen(t(text)))

        if chat != NOWHERE:
            self._tasks.spawn(tell())
