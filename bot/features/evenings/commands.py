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
from bot.features.evenings.store import EveningMessage
from bot.features.sheets.model.events import EntryAdded, Event, PeopleChanged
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
        """A reopened sheet keeps its last result, so until it is finished again only its people can change."""
        changes = PeopleChanged if sheet.is_open else EntryAdded | PeopleChanged
        if not any(isinstance(event, changes) for event in events):
            return
        if (game := await games.load(transaction, sheet.id)) is None or game["ended_at"] is None:
            return
        if not is_private(club := game["filed_with"] or game["chat"]):
            await self._outbox.add(transaction, GameRevised(chat=club, ended_at=game["ended_at"]))
        if game["filed_with"]:
            await self._outbox.add(transaction, SheetFiled(chat=club, game=sheet.id, is_news=False))


class ShownEvenings:
    """Which evening each of a club's latest /tonight messages shows."""

    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._clock = core.clock

    async def note(self, chat: int, topic: int, day: date, page: int, message_id: int) -> None:
        message = EveningMessage(
            chat=chat,
            message_id=message_id,
            topic=topic,
            day=day.toordinal(),
            page=page,
            shown_at=self._clock.now(),
        )
        with suppress(sqlite3.Error):  # it has been sent, and still has its Refresh
            async with self._database.transaction(synced=False) as transaction:
                await store.save_message(transaction, message)

    async def since(self, chat: int, day: date, moment: float) -> list[EveningMessage]:
        return await store.messages_since(self._database, chat, day.toordinal(), moment)
