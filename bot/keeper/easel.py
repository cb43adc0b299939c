"""A live sheet's messages: the picture, the screen for entries under it, and a prompt to reply to."""

from collections.abc import Hashable
from functools import partial
from typing import Literal, NamedTuple, TypeAlias

from bot.concurrency import Tasks
from bot.delivery.calls import Address
from bot.delivery.courier import Courier, Done
from bot.delivery.queue import Urgency
from bot.keeper.sheet import LiveSheet
from bot.keeper.sheets import Sheets
from bot.screens import keeper, result
from bot.screens.keeper.desk import Desk
from bot.screens.screen import Screen
from bot.store import sheets as stored
from bot.store.database import Database
from bot.store.messages import Slot
from bot.store.people import People

_Role: TypeAlias = Literal["sheet", "entry", "prompt"]

_MAYBE_UNSENT_SECONDS = 3600  # a sheet that changed this soon before a stop may still be owed a message


class _Where(NamedTuple):
    id: int
    chat: int
    topic: int


class Easel:
    def __init__(
        self, database: Database, sheets: Sheets, people: People, courier: Courier, tasks: Tasks
    ) -> None:
        self._database = database
        self._sheets = sheets
        self._people = people
        self._courier = courier
        self._tasks = tasks
        sheets.on_change.append(self._changed)
        sheets.on_damage.append(lambda chat, topic: tasks.spawn(self._apologise(chat, topic)))

    def show(self, sheet: LiveSheet, *, repost: bool = False) -> None:
        self._refresh(_where(sheet), "entry", Urgency.NOW, repost=repost)

    def bring_down(self, sheet: LiveSheet) -> None:
        self._show_both(_where(sheet), Urgency.NOW, repost=True)

    async def redraw_all(self) -> None:
        """After a restart, nobody knows what went out."""
        for row in await stored.on_view(self._database, _MAYBE_UNSENT_SECONDS):
            self._show_both(_Where(*row), Urgency.WATCHING, repost=False)

    async def redraw(self, chat: int) -> None:
        for row in await stored.open_in(self._database, chat):
            self._show_both(_Where(*row), Urgency.NOW, repost=False)

    async def desk(self, sheet: LiveSheet, chat: int) -> Desk:
        """The sheet as a chat likes it shown."""
        users = {sheet.cover.keeper, *(entry.author for entry in keeper.entries_shown(sheet))}
        authors = {user: (await self._people.person(user)).name for user in users if user}
        last = None if sheet.cover.started else await self._sheets.last_at(sheet.chat, sheet.topic)
        return Desk(sheet, await self._people.words(chat), authors, last.paper.names if last else ())

    def _changed(self, before: LiveSheet | None, sheet: LiveSheet, typed: bool) -> None:
        where = _where(sheet)
        if before and _pictured(before) != _pictured(sheet):
            if not typed:
                self.show(sheet)
            self._show_both(where, Urgency.NOW, repost=typed)
        else:
            self.show(sheet, repost=typed)
        if before and before.cover.prompts != sheet.cover.prompts:
            self._refresh(where, "prompt", Urgency.NOW, repost=True)

    def _show_both(self, where: _Where, urgency: Urgency, *, repost: bool) -> None:
        """The screen for entries waits for the picture, so that it always ends up below."""

        async def follow() -> None:
            picture, entry = [await self._courier.register.find(_slot(where, r)) for r in ("sheet", "entry")]
            buried = bool(picture and entry and picture.id > entry.id)
            self._refresh(where, "entry", urgency, repost=repost or buried)

        def done(_: bool) -> None:
            self._tasks.spawn(follow())

        self._refresh(where, "sheet", urgency, repost=repost, done=done)

    def _refresh(
        self, where: _Where, role: _Role, urgency: Urgency, *, repost: bool = False, done: Done | None = None
    ) -> None:
        draw = partial(self._draw, where.id, role)
        self._courier.refresh(_slot(where, role), draw, urgency, topic=where.topic, repost=repost, done=done)

    async def _draw(self, sheet_id: int, role: _Role) -> Screen | None:
        if (sheet := await self._sheets.get(sheet_id)) is None:
            return None
        desk = await self.desk(sheet, sheet.chat)
        if role == "sheet":
            return result.scoresheet(sheet.archived(), desk.audience) if _pictured(sheet) else None
        return keeper.prompt(desk) if role == "prompt" else keeper.screen(desk)

    async def _apologise(self, chat: int, topic: int) -> None:
        t = await self._people.words(chat)
        self._courier.send(Address(chat, topic), Screen(t("keeper-damaged")))


def _where(sheet: LiveSheet) -> _Where:
    return _Where(sheet.id, sheet.chat, sheet.topic)


def _slot(where: _Where, role: str) -> Slot:
    return Slot(where.id, role, where.chat)


def _pictured(sheet: LiveSheet) -> Hashable:
    """What the picture is drawn from, or None while there is nothing to draw."""
    if sheet.cover.started and sheet.paper.score.rows:
        return sheet.paper.score, sheet.paper.names, sheet.paper.rules
    return None
