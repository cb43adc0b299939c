"""A live sheet's messages: the picture, the screen for entries under it, and a prompt to reply to."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Literal, TypeAlias

from bot.core.accounts import NOWHERE, Accounts
from bot.core.concurrency import Tasks
from bot.core.database import Reader
from bot.features.archive.chat import result
from bot.features.archive.chat.game import OpaqueResults
from bot.features.house_rules.commands import saved
from bot.features.sheets.chat import drawing as keeper
from bot.features.sheets.chat.drawing.context import SheetContext
from bot.features.sheets.chat.game import SheetScreens
from bot.features.sheets.commands.sheets import Sheets
from bot.features.sheets.model.events import (
    Answered,
    Event,
    Forgotten,
    PeopleChanged,
    PromptChanged,
    Rescored,
    RulesChanged,
    Written,
)
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.store import rows
from bot.features.sheets.store.rows import SheetPlace
from bot.telegram.delivery.message_index import is_current
from bot.telegram.delivery.queue import Urgency
from bot.telegram.delivery.sender import Done, Sender
from bot.telegram.screen import Screen, numbered
from bot.telegram.store import messages
from bot.telegram.store.messages import Slot

_Role: TypeAlias = Literal["sheet", "entry", "prompt"]

_MAYBE_UNSENT_SECONDS = 3600  # a sheet that changed this soon before a stop may still be owed a message


class SheetMessages:
    def __init__(
        self,
        game_screens: Mapping[str, OpaqueResults],
        sheet_screens: Mapping[str, SheetScreens],
        reader: Reader,
        sheets: Sheets,
        accounts: Accounts,
        sender: Sender,
        tasks: Tasks,
    ) -> None:
        self._game_screens = game_screens
        self._sheet_screens = sheet_screens
        self._reader = reader
        self._sheets = sheets
        self._accounts = accounts
        self._sender = sender
        self._tasks = tasks
        sheets.on_commit.add(self._committed)

    async def redraw_after_start(self) -> None:
        """Returns at once. The sheets are checked one by one while play goes on."""
        self._tasks.spawn(self._restore(await rows.on_view(self._reader, _MAYBE_UNSENT_SECONDS)))

    async def _restore(self, places: Sequence[SheetPlace]) -> None:
        for place in places:
            filled = await messages.filled(self._reader, place.id)
            if not is_current(filled.get(_slot(place, "sheet")), await self._draw(place.id, "sheet")):
                self._show_both(place, Urgency.BACKLOG, repost=False)
            elif not is_current(filled.get(_slot(place, "entry")), await self._draw(place.id, "entry")):
                self._refresh(place, "entry", Urgency.BACKLOG_TURN)

    async def redraw_chat(self, chat: int) -> None:
        for place in await rows.open_in(self._reader, chat):
            self._show_both(place, Urgency.NOW, repost=False)

    def bring_down(self, sheet: LiveSheet) -> None:
        self._show_both(_place(sheet), Urgency.NOW, repost=True)

    def show(self, sheet: LiveSheet, *, repost: bool = False) -> None:
        self._refresh(_place(sheet), "entry", Urgency.NOW, repost=repost)

    async def context(self, sheet: LiveSheet, chat: int) -> SheetContext:
        """The sheet as a chat likes it shown."""
        users = {
            sheet.header.keeper,
            sheet.header.prompted,
            *(entry.author for entry in keeper.entries_shown(sheet)),
        }
        last = None if sheet.header.started else await self._sheets.last_at(sheet.chat, sheet.topic)
        game, is_choosing_rules = sheet.game, sheet.page.name == "rules" or not sheet.header.started
        return SheetContext(
            sheet=sheet,
            screens=self._sheet_screens[sheet.game.name],
            t=await self._accounts.words(chat),
            authors={user: (await self._accounts.person(user)).name for user in users if user},
            saved=await saved.of_chat(self._reader, sheet.chat, {game.name: game})
            if is_choosing_rules
            else (),
            usual_players=self._game_screens[game.name].usual_players,
            last_names=last.paper.names if last else (),
        )

    def _committed(self, sheet: LiveSheet, events: Sequence[Event]) -> None:
        kinds = set(map(type, events))
        is_buried = Answered in kinds  # under the message that it answers
        has_rows = sheet.header.started and sheet.paper.score.rows
        has_ended = sheet.header.tournament and not sheet.is_open and Written in kinds
        if Rescored in kinds or has_ended or (has_rows and kinds & {PeopleChanged, RulesChanged, Forgotten}):
            if not is_buried:
                self.show(sheet)
            self._show_both(_place(sheet), Urgency.NOW, repost=is_buried)
        else:
            self.show(sheet, repost=is_buried)
        if PromptChanged in kinds:
            self._refresh(_place(sheet), "prompt", Urgency.NOW, repost=True)

    def _show_both(self, place: SheetPlace, urgency: Urgency, *, repost: bool) -> None:
        """The screen for entries waits for the picture, so that it always ends up below."""

        async def follow() -> None:
            picture, entry = [
                await self._sender.index.find(_slot(place, role)) for role in ("sheet", "entry")
            ]
            buried = bool(picture and entry and picture.id > entry.id)
            self._refresh(place, "entry", urgency, repost=repost or buried)

        def done(_: bool) -> None:
            self._tasks.spawn(follow())

        self._refresh(place, "sheet", urgency, repost=repost, done=done)

    def _refresh(
        self,
        place: SheetPlace,
        role: _Role,
        urgency: Urgency,
        *,
        repost: bool = False,
        done: Done | None = None,
    ) -> None:
        if place.chat == NOWHERE:
            return
        draw = partial(self._draw, place.id, role)
        self._sender.refresh(_slot(place, role), draw, urgency, topic=place.topic, repost=repost, done=done)

    async def _draw(self, sheet_id: int, role: _Role) -> Screen | None:
        if (sheet := await self._sheets.get(sheet_id)) is None:
            return None
        context = await self.context(sheet, sheet.chat)
        screen = self._screen(context, role)
        if not (screen and context.in_group):
            return screen
        label = "round-table" if sheet.header.tournament else "table-number"
        return numbered(screen, context.t(label, round=sheet.header.round or 0, number=sheet.number))

    def _screen(self, context: SheetContext, role: _Role) -> Screen | None:
        sheet = context.sheet
        if role != "sheet":
            return keeper.prompt(context) if role == "prompt" else keeper.screen(context)
        # A round's sheets all share the group's budget, so each is drawn once, at its end.
        is_held_back = sheet.header.tournament and sheet.is_open
        if sheet.header.started and sheet.paper.score.rows and not is_held_back:
            return result.scoresheet(sheet.archived(), self._game_screens[sheet.game.name], context.audience)
        return None


def _place(sheet: LiveSheet) -> SheetPlace:
    return SheetPlace(id=sheet.id, chat=sheet.chat, topic=sheet.topic)


def _slot(place: SheetPlace, role: str) -> Slot:
    return Slot(place.id, role, place.chat)
