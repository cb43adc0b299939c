"""A live sheet's messages: the picture, the screen for entries, its private copy, and a prompt."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, TypeAlias, cast, get_args

from cachetools import LRUCache

from bot.core.accounts import NOWHERE, Accounts, is_private
from bot.core.concurrency import Tasks
from bot.core.database import Reader, Transaction
from bot.core.deadlines import Deadlines
from bot.core.errors import GameGoneError
from bot.features.archive.chat import result
from bot.features.archive.chat.game import OpaqueResults
from bot.features.archive.store import numbers
from bot.features.archive.view.headlines import Headlines
from bot.features.sheets.chat import drawing, store
from bot.features.sheets.chat.dialog import DialogChanged, dialog_change
from bot.features.sheets.chat.drawing import sharing
from bot.features.sheets.chat.drawing.context import SheetContext, log_page
from bot.features.sheets.chat.game import SheetScreens
from bot.features.sheets.chat.running_ahead import RunningAhead
from bot.features.sheets.chat.store import SheetPlace
from bot.features.sheets.commands.sheets import CACHED_SHEETS, Sheets
from bot.features.sheets.model.events import (
    EntryAdded,
    Event,
    Forgotten,
    PeopleChanged,
    Rescored,
    RulesChanged,
)
from bot.features.sheets.model.sheet import LiveSheet
from bot.features.sheets.view.links import SheetLinks
from bot.features.sheets.view.sheet import LiveSheetView
from bot.telegram.amendments import Amendments
from bot.telegram.delivery.message_index import is_current
from bot.telegram.delivery.queue import Urgency
from bot.telegram.delivery.sender import Done, Sender
from bot.telegram.screen import Screen, numbered
from bot.telegram.store import messages
from bot.telegram.store.messages import Slot

_Role: TypeAlias = Literal["sheet", "entry", "prompt"]

_MAYBE_UNSENT_SECONDS = 3600  # a sheet that changed this soon before a stop may still be owed a message
_KEPT_SHARE = 0.4  # of a group's minute: once no more is left, redraws that a toast stands in for can wait
_CALLS_OF_NOTICE = 3  # this many calls before it begins to lag, the screen says that it may
_NOTICE_SECONDS = 30  # between looks at whether that notice still holds


class SheetMessages:
    def __init__(
        self,
        game_screens: Mapping[str, OpaqueResults],
        sheet_screens: Mapping[str, SheetScreens],
        headlines: Headlines,
        reader: Reader,
        sheets: Sheets,
        accounts: Accounts,
        sender: Sender,
        tasks: Tasks,
        deadlines: Deadlines,
        links: SheetLinks,
        ahead: RunningAhead,
    ) -> None:
        self._game_screens = game_screens
        self._sheet_screens = sheet_screens
        self._headlines = headlines
        self._reader = reader
        self._sheets = sheets
        self._accounts = accounts
        self._sender = sender
        self._tasks = tasks
        self._deadlines = deadlines
        self._links = links
        self._ahead = ahead
        self._with_notice: set[int] = set()  # the sheets whose screens have lately said that they may lag
        self._amendments = Amendments(sender, get_args(_Role), self._draw_slot)
        sheets.with_commit.add(self._committing)
        # The latest command's events, by sheet. A restart loses a refusal or the totals before, and no more.
        self._happened: LRUCache[int, Sequence[Event]] = LRUCache(CACHED_SHEETS)
        sheets.on_commit.add(self._committed)

    async def redraw_after_start(self) -> None:
        """Returns at once. The sheets are checked one by one while play goes on."""
        await self._amendments.resume()
        self._tasks.spawn(self._restore(await store.recently_changed(self._reader, _MAYBE_UNSENT_SECONDS)))

    async def _restore(self, places: Sequence[SheetPlace]) -> None:
        for place in places:
            filled = await messages.filled(self._reader, place.id)
            if not is_current(filled.get(_slot(place, "sheet")), await self._draw(place.id, "sheet")):
                self._show_both(place, Urgency.BACKLOG, repost=False)
            elif not is_current(filled.get(_slot(place, "entry")), await self._draw(place.id, "entry")):
                # Nobody waits for a finished one, and many of them would use up the group's minute.
                is_open = (sheet := await self._sheets.get(place.id)) is not None and sheet.is_open
                self._refresh(place, "entry", Urgency.BACKLOG_TURN if is_open else Urgency.BACKLOG)
            for slot in (slot for slot in filled if slot.role == "keypad"):
                if not is_current(filled[slot], await self._draw_keypad(slot)):
                    self._refresh_keypad(slot, Urgency.BACKLOG_TURN)

    async def redraw_chat(self, chat: int) -> None:
        for place in await store.open_in(self._reader, chat):
            self._show_both(place, Urgency.NOW, repost=False)
            await self._show_keypad(place)

    def bring_down(self, sheet: LiveSheet) -> None:
        self._show_both(_place(sheet), Urgency.NOW, repost=True)

    def show(self, sheet: LiveSheet, chat: int, *, repost: bool = False) -> None:
        """Its screen, in its own chat or in the one that has its private keypad."""
        if chat == sheet.chat:
            self._refresh(_place(sheet), "entry", Urgency.NOW, repost=repost)
        else:
            self._refresh_keypad(screen_slot(sheet, chat), Urgency.NOW, repost=repost)

    def is_short_of_calls(self, chat: int, after: int = 0) -> bool:
        """Whether a group's screen no longer follows every figure, or will not after so many more calls."""
        sender = self._sender
        return not is_private(chat) and sender.calls_left(chat) - after <= sender.calls_a_minute * _KEPT_SHARE

    async def for_guest(self, sheet: LiveSheet, user: int) -> Screen:
        context = replace(await self._context(sheet.id), t=await self._accounts.words(user))
        return sharing.for_guest(context, self._screen(context, "sheet"))

    async def screen_in(self, sheet: LiveSheet, chat: int) -> int | None:
        """The id of the message that has its screen in that chat."""
        posted = await self._sender.index.find(screen_slot(sheet, chat))
        return posted.id if posted else None

    async def sheet_shown(self, chat: int, message_id: int) -> int | None:
        game = await messages.game_shown(self._reader, chat, message_id)
        return game["id"] if game and game["live"] else None

    async def shows_online_table(self, chat: int, message_id: int) -> bool:
        game = await messages.game_shown(self._reader, chat, message_id)
        return game is not None and not game["live"]

    def _committed(self, sheet: LiveSheet, events: Sequence[Event]) -> None:
        self._happened[sheet.id] = events
        kinds, change, place = set(map(type, events)), dialog_change(events), _place(sheet)
        is_typed, is_in_private = bool(change and change.answered), bool(change and change.is_in_private)
        if sheet.chat < 0 and sheet.header.started:
            self._tasks.spawn(self._show_keypad(place, repost=is_typed and is_in_private))
        if Forgotten in kinds:
            self._amend(sheet)
            return
        urgency = (
            Urgency.WATCHING if self._can_wait(sheet, change, has_entry=EntryAdded in kinds) else Urgency.NOW
        )
        is_buried = is_typed and not is_in_private  # under the message that it answers
        has_rows = sheet.header.started and sheet.paper.score.rows
        has_ended = sheet.header.tournament and not sheet.is_open and EntryAdded in kinds
        if Rescored in kinds or has_ended or (has_rows and kinds & {PeopleChanged, RulesChanged}):
            if not is_buried:
                self._refresh(place, "entry", urgency)
            self._show_both(place, urgency, repost=is_buried)
        else:
            self._refresh(place, "entry", urgency, repost=is_buried)
        # A command from elsewhere may have closed the page that a prompt was for.
        if change is None or change.prompt_changed:
            self._refresh(place, "prompt", Urgency.NOW, repost=change is not None)

    def _can_wait(self, sheet: LiveSheet, change: DialogChanged | None, *, has_entry: bool) -> bool:
        """Whether the writer has had their answer elsewhere: in the app, in private or in a toast."""
        if is_private(sheet.chat) or not sheet.is_open:
            return False
        if change is None:
            return has_entry
        return change.is_in_private or (change.has_toast and self.is_short_of_calls(sheet.chat))

    async def _show_keypad(self, place: SheetPlace, *, repost: bool = False) -> None:
        """And take it away from whoever had it before."""
        user = (await store.load_dialog(self._reader, place.id)).private_keypad
        for slot in await messages.filled(self._reader, place.id):
            if slot.role == "keypad" and slot.chat != user:
                self._sender.refresh(
                    slot, partial(self._draw_keypad, slot), Urgency.RESULT, done=partial(self._drop, slot)
                )
        if user and (await self._accounts.person(user)).reachable:
            self._refresh_keypad(Slot(place.id, "keypad", user), Urgency.NOW, repost=repost)

    def _drop(self, slot: Slot, is_delivered: bool) -> None:
        """A keypad that could not be taken away is not tried again."""
        if not is_delivered:
            self._tasks.spawn(self._sender.index.save(slot, None))

    def _refresh_keypad(self, slot: Slot, urgency: Urgency, *, repost: bool = False) -> None:
        draw = partial(self._draw_keypad, slot)
        self._sender.refresh(slot, draw, urgency, repost=repost, done=self._ahead.timing(slot))

    async def _committing(self, transaction: Transaction, sheet: LiveSheet, events: Sequence[Event]) -> None:
        if any(isinstance(event, Forgotten) for event in events):
            await self._amendments.note(transaction, sheet.id)

    async def _draw_slot(self, slot: Slot) -> Screen | None:
        return await self._draw(slot.game_id, cast(_Role, slot.role))

    def _amend(self, sheet: LiveSheet) -> None:
        if sheet.chat == NOWHERE:
            return
        self._amendments.add(sheet.id, sheet.chat, sheet.topic)
        if sheet.is_open:  # its buttons may have changed, and people are about to tap them
            self._refresh(_place(sheet), "entry", Urgency.BACKLOG_TURN)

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
        slot, draw = _slot(place, role), partial(self._draw, place.id, role)
        done = self._ahead.timing(slot) if role == "entry" else done
        self._sender.refresh(slot, draw, urgency, topic=place.topic, repost=repost, done=done)

    async def _draw(self, sheet_id: int, role: _Role) -> Screen | None:
        try:
            context = await self._context(sheet_id)
        except GameGoneError:
            return None
        if role == "entry" and context.sheet.has_started and not context.sheet.is_open:
            headlines = await self._headlines.of(context.sheet.scored, context.audience)
            context = replace(context, headlines=headlines)
        if role == "entry" and context.may_lag:
            self._look_at_notice_later(sheet_id)
        screen = self._screen(context, role)
        return numbered(screen, context.table_label) if screen and context.in_group else screen

    def _look_at_notice_later(self, sheet_id: int) -> None:
        if sheet_id not in self._with_notice:
            self._with_notice.add(sheet_id)
            self._deadlines.after(_NOTICE_SECONDS, partial(self._look_at_notice, sheet_id))

    async def _look_at_notice(self, sheet_id: int) -> None:
        """Take it away once the group has calls again, since the next entry may be a deal away."""
        self._with_notice.discard(sheet_id)
        if (sheet := await self._sheets.get(sheet_id)) is None or not sheet.is_open:
            return
        if self.is_short_of_calls(sheet.chat, after=_CALLS_OF_NOTICE):
            self._look_at_notice_later(sheet_id)
        else:
            self._refresh(_place(sheet), "entry", Urgency.WATCHING)

    async def _draw_keypad(self, slot: Slot) -> Screen | None:
        try:
            context = await self._context(slot.game_id)
        except GameGoneError:
            return None
        if context.dialog.private_keypad != slot.chat:
            return None
        group, t = await self._accounts.group(context.sheet.chat), await self._accounts.words(slot.chat)
        return drawing.private_keypad(
            replace(context, t=t, is_private_keypad=True, may_lag=False), group.title
        )

    async def _context(self, sheet_id: int) -> SheetContext:
        # Held, so that no command comes between the sheet and the dialog that is drawn with it.
        async with self._sheets.holding(sheet_id) as held:
            dialog = await store.load_dialog(self._reader, sheet_id)
            happened = self._happened.get(sheet_id, ())
        self._ahead.note_version(sheet_id, dialog.version)
        sheet, change = LiveSheetView(held.sheet, happened), dialog_change(happened)
        users = {sheet.keeper, dialog.prompted, *(entry.author for entry in log_page(sheet, dialog.page))}
        last = None if sheet.has_started else await self._sheets.last_at(sheet.chat, held.sheet.topic)
        is_choosing_rules = dialog.page.name == "rules" or not sheet.has_started
        return SheetContext(
            sheet=sheet,
            dialog=dialog,
            screens=self._sheet_screens[sheet.game.name],
            t=await self._accounts.words(sheet.chat),
            authors={user: (await self._accounts.person(user)).name for user in users if user},
            refusal=change.refusal if change else None,
            last_names=last.names if last else (),
            saved=await self._sheets.saved_rules(sheet.chat, sheet.game) if is_choosing_rules else (),
            usual_players=self._game_screens[sheet.game.name].usual_players,
            links=self._links,
            is_numbered=sheet.in_tournament
            or await numbers.is_needed(self._reader, sheet.chat, held.sheet.topic, sheet.number),
            may_lag=self.is_short_of_calls(sheet.chat, after=_CALLS_OF_NOTICE),
        )

    def _screen(self, context: SheetContext, role: _Role) -> Screen | None:
        sheet = context.sheet
        if role != "sheet":
            return drawing.prompt(context) if role == "prompt" else drawing.screen(context)
        # A round's sheets all share the group's budget, so each is drawn once, at its end.
        is_held_back = sheet.in_tournament and sheet.is_open
        if sheet.has_started and sheet.scored.sheet.rows and not is_held_back:
            return result.scoresheet(sheet.scored, self._game_screens[sheet.game.name], context.audience)
        return None


def screen_slot(sheet: LiveSheet, chat: int) -> Slot:
    return Slot(sheet.id, "entry" if chat == sheet.chat else "keypad", chat)


def _place(sheet: LiveSheet) -> SheetPlace:
    return SheetPlace(id=sheet.id, chat=sheet.chat, topic=sheet.topic)


def _slot(place: SheetPlace, role: str) -> Slot:
    return Slot(place.id, role, place.chat)
