"""Telling those who asked that a group's next game is gathering."""

from collections.abc import Collection, Sequence

from bot.clock import Clock
from bot.delivery.calls import Address
from bot.delivery.sender import Sender
from bot.screens.screen import Button, Screen, quote
from bot.store import waiting
from bot.store.database import Database
from bot.store.people import People
from bot.support.concurrency import Tasks
from bot.tables import events
from bot.tables.events import Event
from bot.tables.table import AnyTable
from bot.tables.tables import Tables
from bot.tables.venues import GroupVenue

_WAIT_SECONDS = 7 * 86_400  # until the next club night


class NextGame:
    def __init__(
        self,
        database: Database,
        tables: Tables,
        people: People,
        sender: Sender,
        tasks: Tasks,
        clock: Clock,
        username: str,
    ) -> None:
        self._database = database
        self._people = people
        self._sender = sender
        self._tasks = tasks
        self._clock = clock
        self._username = username
        tables.on_commit.append(self._committed)

    async def ask(self, chat: int, user: int, *, may_take_back: bool) -> bool:
        """Whether they are waiting now."""
        now = self._clock.now()
        async with self._database.transaction() as transaction:
            if may_take_back and await waiting.remove(transaction, chat, user, now - _WAIT_SECONDS):
                return False
            await waiting.add(transaction, chat, user, now)
            return True

    async def drop(self, chat: int, user: int) -> None:
        async with self._database.transaction() as transaction:
            await waiting.remove(transaction, chat, user)

    def announce(self, chat: int, game: str, payload: str, seated: Collection[int] = ()) -> None:
        """`payload` is that of the link which joins."""
        self._tasks.spawn(
            self._announce(chat, game, f"https://t.me/{self._username}?start={payload}", seated)
        )

    async def _announce(self, chat: int, game: str, link: str, seated: Collection[int]) -> None:
        if not await waiting.is_anyone(self._database, chat):
            return
        async with self._database.transaction() as transaction:
            users = await waiting.take_all(transaction, chat, self._clock.now() - _WAIT_SECONDS)
        for user in set(users) - set(seated):
            t, title = await self._people.words(user), (await self._people.group(chat)).title
            text = t("next-game-gathers", title=quote(title), game=t(f"game-{game}"))
            self._sender.send(Address(user), Screen(text, [[Button(t("lobby-join"), url=link)]]))

    def _committed(self, table: AnyTable, happened: Sequence[Event]) -> None:
        has_news = any(isinstance(event, events.Opened | events.SeatsChanged) for event in happened)
        if has_news and isinstance(table.venue, GroupVenue) and table.has_free_seat:
            self.announce(table.venue.chat, table.game.name, f"sit-{table.id}-{table.invite}", table.players)
