"""What changes a club's past games: filing a private sheet, taking it out, and a correction."""

import sqlite3
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import ClassVar

from bot.core.accounts import is_private
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.errors import StaleButtonError
from bot.core.events import Steps
from bot.core.outbox import Announcement, Errand
from bot.features.archive.store import games
from bot.features.evenings import store
from bot.features.evenings.model import day_of
from bot.features.evenings.store import EveningMessage
from bot.features.people.commands import Clubs
from bot.features.sheets.model.events import EntryAdded, Event, Forgotten, PeopleChanged
from bot.features.sheets.model.sheet import LiveSheet
from engine.errors import RuleError


@dataclass(frozen=True, kw_only=True)
class SheetFiled(Announcement):
    kind: ClassVar[str] = "sheet-filed"

    game: int
    is_news: bool = True  # otherwise the club has been told of the sheet, which has changed since


@dataclass(frozen=True, kw_only=True)
class GameRevised(Errand):
    """A finished game of the club's was added, changed or taken out."""

    kind: ClassVar[str] = "game-revised"

    ended_at: float
    since: float | None = None  # for many games at once: when the earliest ended

    def touches(self, start: float, end: float) -> bool:
        return start <= self.ended_at and (self.since or self.ended_at) < end


class PastGames:
    """A filed sheet stays in its keeper's chat, where it can be corrected."""

    def __init__(self, core: Core) -> None:
        self.on_revised: Steps[[GameRevised]] = Steps()  # run after the commit, and again after a failure
        self._database = core.database
        self._outbox = core.outbox
        core.outbox.handle(GameRevised, self.on_revised.run)

    async def file(self, chat: int, actor: Actor, game_id: int) -> None:
        """By the sheet's keeper, once it is finished."""
        async with self._database.transaction() as transaction:
            game = await games.load(transaction, game_id)
            if not (game and game["chat"] == actor.user and game["live"] and game["status"] == "finished"):
                raise StaleButtonError
            if game["filed_with"]:
                raise RuleError("club-filed-already")
            await store.file_with(transaction, game_id, chat)
            await self._outbox.add(transaction, SheetFiled(chat=chat, game=game_id))
            await self._outbox.add(transaction, GameRevised(chat=chat, ended_at=game["ended_at"]))

    async def withdraw(self, chat: int, actor: Actor, game_id: int) -> None:
        """By whoever filed it, or by the club's admin."""
        async with self._database.transaction() as transaction:
            game = await games.load(transaction, game_id)
            if game is None or game["filed_with"] != chat:
                raise StaleButtonError
            if not (actor.is_admin or actor.user == game["chat"]):
                raise RuleError("club-not-your-sheet")
            await store.file_with(transaction, game_id, None)
            await self._outbox.add(transaction, SheetFiled(chat=chat, game=game_id, is_news=False))
            await self._outbox.add(transaction, GameRevised(chat=chat, ended_at=game["ended_at"]))

    async def follow_sheet(self, transaction: Transaction, sheet: LiveSheet, events: Sequence[Event]) -> None:
        """A reopened sheet keeps its last result, so meanwhile only its people can change."""
        changes = PeopleChanged if sheet.is_open else EntryAdded | PeopleChanged
        is_revised = any(isinstance(event, changes) for event in events)
        if not (is_revised or any(isinstance(event, Forgotten) for event in events)):
            return
        if (game := await games.load(transaction, sheet.id)) is None or game["ended_at"] is None:
            return
        club = game["filed_with"] or game["chat"]
        if is_revised and not is_private(club):
            await self._outbox.add(transaction, GameRevised(chat=club, ended_at=game["ended_at"]))
        if game["filed_with"]:
            await self._outbox.add(transaction, SheetFiled(chat=club, game=sheet.id, is_news=False))

    async def follow_roster(self, chat: int) -> None:
        """The news of the latest filed sheets shows everyone's usual name."""
        if filed := await store.latest_filed(self._database, chat):
            async with self._database.transaction() as transaction:
                for game_id in filed:
                    await self._outbox.add(transaction, SheetFiled(chat=chat, game=game_id, is_news=False))


@dataclass(frozen=True, kw_only=True)
class RedrawEvening(Announcement):
    kind: ClassVar[str] = "redraw-evening"

    message_id: int


class ShownEvenings:
    """A club's latest /tonight messages, which follow its games and its people."""

    def __init__(self, core: Core, clubs: Clubs) -> None:
        self._database = core.database
        self._accounts = core.accounts
        self._clock = core.clock
        self._outbox = core.outbox
        self._clubs = clubs

    async def get(self, chat: int, message_id: int) -> EveningMessage | None:
        return await store.message(self._database, chat, message_id)

    async def note(self, chat: int, day: date, page: int, words: bytes, message_id: int) -> None:
        message = EveningMessage(
            chat=chat,
            message_id=message_id,
            day=day.toordinal(),
            page=page,
            shown_at=self._clock.now(),
            words=words,
        )
        with suppress(sqlite3.Error):  # it has been sent, and still has its Refresh
            async with self._database.transaction(synced=False) as transaction:
                await store.save_message(transaction, message)

    async def drop(self, chat: int, message_id: int) -> None:
        """The message is turning into another screen, which a correction must not turn back."""
        if await self.get(chat, message_id):
            async with self._database.transaction() as transaction:
                await store.drop_message(transaction, chat, message_id)

    async def note_redrawn(self, chat: int, message_id: int, words: bytes) -> None:
        async with self._database.transaction(synced=False) as transaction:
            await store.save_words(transaction, chat, message_id, words)

    async def follow_game(self, revised: GameRevised) -> None:
        """Those that have shown its evening since it ended."""
        zone, since = await self._clubs.zone(revised.chat), revised.since or revised.ended_at
        first, last = (day_of(moment, zone).toordinal() for moment in (since, revised.ended_at))
        shown = await store.messages(self._database, revised.chat)
        await self._redraw([each for each in shown if first <= each.day <= last and each.shown_at >= since])

    async def follow_roster(self, chat: int) -> None:
        """A merge or a claim nets debts anew."""
        await self._redraw(await store.messages(self._database, chat))

    async def forget(self, user: int) -> None:
        """After their games, which then have their placeholder."""
        placeholder = (await self._accounts.person(user)).placeholder
        for chat in await store.clubs_that_may_show(self._database, placeholder):
            await self.follow_roster(chat)

    async def _redraw(self, messages: Sequence[EveningMessage]) -> None:
        if messages:
            async with self._database.transaction() as transaction:
                for each in messages:
                    await self._outbox.add(
                        transaction, RedrawEvening(chat=each.chat, message_id=each.message_id)
                    )
