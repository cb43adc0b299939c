"""The sheet service: every command that a client can give to a live sheet."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from copy import copy
from functools import partial

from bot.core.accounts import FORGOTTEN, NOWHERE
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.outcome import Outcome
from bot.core.write_path import WritePath
from bot.features.archive.model.players import Filing
from bot.features.archive.store import games
from bot.features.house_rules.commands import saved
from bot.features.house_rules.model import editing
from bot.features.house_rules.model.game_names import read_game
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.store import remembered as stored_rules
from bot.features.sheets.commands.nicknames import nicknames
from bot.features.sheets.model import keys, seating
from bot.features.sheets.model.editor import SheetEditor
from bot.features.sheets.model.entries import Finished
from bot.features.sheets.model.events import Answered, Event, Incoming, PageChanged, Reopened
from bot.features.sheets.model.form import Form
from bot.features.sheets.model.score_command import read_table
from bot.features.sheets.model.sheet import LiveSheet, Page, Person, SheetHeader
from bot.features.sheets.store import rows
from bot.features.sheets.store.rows import Answer
from bot.features.sheets.store.storage import SheetStorage, require_no_other
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules

MOST_SHEETS_A_KEEPER = 20
MOST_SHEETS_A_PLACE = 16
_CACHED = 500


class SheetMovedOnError(RuleError):
    """A button of a screen that the sheet has left behind."""

    def __init__(self) -> None:
        super().__init__("keeper-moved-on")


class Sheets:
    def __init__(self, core: Core, engines: Mapping[str, AnyGame], forms: Mapping[str, Form]) -> None:
        self.nicknames = partial(nicknames, core.database)  # of a chat
        self.games = {name: engines[name] for name in forms}  # those whose score can be kept
        self._database = core.database
        self._forms = forms
        self._accounts = core.accounts
        self._clock = core.clock
        self._storage = SheetStorage(engines, forms, core.clock, core.outbox, core.settings.max_tables)
        self._path: WritePath[LiveSheet, Event] = WritePath(core.database, self._storage, _CACHED)
        self.on_commit = self._path.on_commit
        self.with_commit = self._path.with_commit
        self.with_set_aside = self._path.with_set_aside

    # Finding sheets. They are as last committed, and not to be changed.

    async def get(self, sheet_id: int | None) -> LiveSheet | None:
        return await self._path.get(sheet_id)

    async def require(self, sheet_id: int, actor: Actor) -> LiveSheet:
        if (sheet := await self.get(sheet_id)) is None or not sheet.admits(actor):
            raise StaleButtonError
        return sheet

    async def all_at(self, chat: int, topic: int | None) -> list[LiveSheet]:
        """The open ones, the oldest first."""
        return [
            sheet
            for each in await rows.open_at(self._database, chat, topic)
            if (sheet := await self.get(each))
        ]

    async def last_used_at(self, chat: int, topic: int | None, user: int | None = None) -> LiveSheet | None:
        """The one last written to or tapped, open or not. With a user, of those that they had a part in."""
        return await self.get(await rows.last_used_at(self._database, chat, topic, user))

    async def last_at(self, chat: int, topic: int | None) -> LiveSheet | None:
        return await self.get(await rows.last_closed_at(self._database, chat, topic))

    async def answers(self, chat: int, incoming: Incoming) -> list[Answer]:
        return await rows.answers(self._database, chat, incoming.message)

    async def has_answered(self, chat: int, incoming: Incoming) -> bool:
        return any(answer.event == incoming.event for answer in await self.answers(chat, incoming))

    # Opening one.

    async def draft(self, place: tuple[int, int], keeper: Actor, words: str) -> LiveSheet | None:
        """The sheet that the words after /score ask for, not stored yet; None if there are no words."""
        if not words.strip():
            return None
        game, rest = read_game(words, self.games)
        if game is None:
            raise RuleError("keeper-which-game", allowed=", ".join(self.games))
        remembered, _ = await stored_rules.remembered(self._database, place[0], game)
        rules, names = read_table(game, remembered, rest)
        return self._new(place, keeper, game, rules, (await self.nicknames(place[0])).columns(names))

    def draft_by(self, place: tuple[int, int], keeper: Actor, chosen: SavedRules) -> LiveSheet:
        if chosen.game.name not in self.games:
            raise RuleError("keeper-which-game", allowed=", ".join(self.games))
        return self._new(place, keeper, chosen.game, chosen.rules, [])

    async def open(self, draft: LiveSheet, incoming: Incoming, *, beside_own: bool = False) -> LiveSheet:
        async def make(transaction: Transaction) -> Outcome[LiveSheet, Event]:
            if not beside_own:
                await require_no_other(transaction, draft)
            if len(await rows.open_at(transaction, draft.chat, draft.topic)) >= MOST_SHEETS_A_PLACE:
                raise RuleError("keeper-many-here", most=MOST_SHEETS_A_PLACE)
            if await rows.count_kept(transaction, draft.header.keeper) >= MOST_SHEETS_A_KEEPER:
                raise RuleError("keeper-many-sheets", most=MOST_SHEETS_A_KEEPER)
            await self._storage.require_room(transaction)
            number = await games.free_number(transaction, draft.chat, draft.topic)
            sheet = await self._filed(transaction, draft, Filing(number=number))
            sheet.amend(since=incoming.message)
            return Outcome(sheet, (*sheet.events, Answered(incoming)))

        return await self._path.create(make)

    async def open_for_round(
        self,
        place: tuple[int, int],
        organiser: Actor,
        game: AnyGame,
        rules: HouseRules,
        people: list[Person],
        filing: Filing,
    ) -> LiveSheet:
        async def make(transaction: Transaction) -> Outcome[LiveSheet, Event]:
            sheet = await self._filed(transaction, self._new(place, organiser, game, rules, people), filing)
            sheet.amend(entrants=tuple(person.user for person in people if person.user))
            return Outcome(sheet, sheet.events)

        return await self._path.create(make)

    async def call_off(self, sheet_id: int) -> None:
        await self._run(sheet_id, lambda sheet: sheet.write(Finished(), None) if sheet.is_open else None)

    async def _filed(self, transaction: Transaction, draft: LiveSheet, filing: Filing) -> LiveSheet:
        sheet, now = copy(draft), self._clock.now()
        sheet.id = await games.create(
            transaction, sheet.chat, sheet.topic, sheet.game.name, live=True, now=now, filing=filing
        )
        sheet.amend(
            invite=secrets.token_hex(6),
            number=filing.number,
            tournament=filing.tournament,
            round=filing.round,
        )
        return sheet

    async def rematch(self, old: LiveSheet, actor: Actor, incoming: Incoming) -> LiveSheet:
        if old.header.tournament:
            raise StaleButtonError
        if any(set(each.names) == set(old.names) for each in await self.all_at(old.chat, old.topic)):
            raise RuleError("keeper-exists")
        players = seating.same_people(old, actor.user)
        draft = self._new((old.chat, old.topic), actor, old.game, old.paper.rules, players)
        draft.amend(shared=old.header.shared or not old.may_write(actor))
        return await self.open(draft, incoming)

    async def drop_blank(self, sheet: LiveSheet, actor: Actor) -> LiveSheet:
        """Close a sheet that has nobody on it yet, to make way for another."""

        def drop(sheet: LiveSheet) -> None:
            if sheet.header.people:
                raise RuleError("keeper-exists")
            sheet.write(Finished(), actor.user)

        return await self._run(sheet.id, drop)

    # Messages. Each is answered once, and a refusal goes on the sheet's own screen.

    async def type_line(
        self, sheet: LiveSheet, actor: Actor, incoming: Incoming, text: str, seen_version: int | None
    ) -> None:
        await self._answer(sheet, actor, incoming, lambda editor: editor.line(text, seen_version))

    async def edit_line(self, answers: Sequence[Answer], actor: Actor, incoming: Incoming, text: str) -> None:
        """`answers` are those that the message has had."""
        last = answers[-1]
        refused_at = last.version if all(answer.refused for answer in answers) else None

        def edit(editor: SheetEditor) -> None:
            editor.edited(text, refused_at, may_be_unchanged=last.text is None)

        if sheet := await self.get(last.sheet):
            await self._answer(sheet, actor, incoming, edit)

    async def undo(self, sheet: LiveSheet, actor: Actor, incoming: Incoming) -> None:
        await self._answer(sheet, actor, incoming, SheetEditor.undo)

    async def set_options(self, sheet: LiveSheet, actor: Actor, incoming: Incoming, words: str) -> None:
        def change(editor: SheetEditor) -> None:
            _, rest = read_game(words, self.games)
            rules, _ = read_table(sheet.game, editor.sheet.paper.rules, rest)
            editor.rules(rules)

        await self._answer(sheet, actor, incoming, change)

    async def ask_to_stop(self, sheet: LiveSheet, actor: Actor, incoming: Incoming) -> None:
        await self._answer(sheet, actor, incoming, _turning_to(Page("finish")), is_ending=True)

    async def ask_to_replace(self, sheet: LiveSheet, actor: Actor, incoming: Incoming, words: str) -> None:
        await self._answer(sheet, actor, incoming, _turning_to(Page("new", text=words)), is_ending=True)

    # Buttons. Each carries the version that it was drawn for, and so works once.

    async def press(self, sheet: LiveSheet, actor: Actor, version: int, press: keys.Press) -> LiveSheet:
        last = await self.last_at(sheet.chat, sheet.topic) if press.key == "same" else None
        keeper = await self._keepers_name(sheet)
        saved_id, chosen = editing.saved_id(press.value) if press.key == "rule" else None, None
        if saved_id is not None:
            chosen = await saved.require(self._database, sheet.chat, {sheet.game.name: sheet.game}, saved_id)

        def act(sheet: LiveSheet) -> None:
            _require_say(sheet, actor, keeper, is_ending=press.answers_ending(sheet.page))
            _require_organiser(sheet, actor, press.is_organisers)
            if version != sheet.header.version:
                raise SheetMovedOnError
            is_unkept = not (sheet.header.keeper or sheet.header.kept_by_admins)
            if press.key == "share" and not (is_unkept or sheet.is_kept_by(actor)):
                raise RuleError("keeper-only")
            if last:
                seating.seat(sheet, seating.same_people(last, actor.user))
            elif chosen:
                SheetEditor(sheet, actor.user).rules(chosen.rules)
                sheet.turn_to(Page())
            else:
                keys.press(SheetEditor(sheet, actor.user), press.key, press.value, press.wrong_card_note)

        return await self._run(sheet.id, act)

    async def join(self, sheet: LiveSheet, user: int, name: str) -> LiveSheet:
        return await self._run(sheet.id, lambda sheet: seating.join(sheet, user, name))

    async def claim(self, sheet: LiveSheet, actor: Actor, seat: int, *, mine: bool) -> LiveSheet:
        return await self._run(sheet.id, lambda sheet: seating.claim(sheet, seat, actor, mine=mine))

    async def attend_to(self, sheet: LiveSheet) -> None:
        """Have the next typed line go to this sheet, not to a correction left open on an earlier one."""
        if await rows.last_used_at(self._database, sheet.chat, sheet.topic) != sheet.id:
            await self._run(sheet.id, lambda sheet: sheet.note(PageChanged()))

    # What happens to chats and accounts.

    async def move_group(self, old: int, new: int) -> None:
        """A sheet's chat is its game's, which has been moved already."""
        for sheet_id in await rows.of_chat(self._database, new):
            await self._path.evict(sheet_id)

    async def forget(self, user: int) -> None:
        name = (await self._accounts.person(user)).name

        def unname(sheet: LiveSheet) -> None:
            seating.forget(sheet, user, name, FORGOTTEN)
            if sheet.chat == NOWHERE and sheet.is_open:
                sheet.write(Finished(), None)

        for sheet_id in await rows.of_user(self._database, user):
            with suppress(GameGoneError):
                await self._path.evict(sheet_id)  # it may have lost its chat
                await self._run(sheet_id, unname)
        async with self._database.transaction() as transaction:
            await rows.forget(transaction, user)

    async def forget_column(self, sheet_id: int, user: int, name: str) -> None:
        """One that the user never tied, though a club's roster has the name as theirs."""
        with suppress(GameGoneError):
            await self._run(sheet_id, lambda sheet: seating.forget(sheet, user, name, FORGOTTEN))

    async def remove_private(self, user: int) -> None:
        """Those that count in somebody else's stats are theirs too, and stay."""
        async with self._database.transaction() as transaction:
            await rows.leave_to_friends(transaction, user)
        for sheet_id in await rows.of_chat(self._database, user):
            await self._path.remove(sheet_id, games.discard)

    def _new(
        self,
        place: tuple[int, int],
        keeper: Actor,
        game: AnyGame,
        rules: HouseRules,
        players: list[Person],
    ) -> LiveSheet:
        chat, topic = place
        if keeper.user is None and not keeper.is_admin:
            raise RuleError("anonymous")  # a channel, whose owner's taps could not be told from anyone's
        header = SheetHeader(
            rules.as_dict(), people=(), keeper=keeper.user, kept_by_admins=keeper.user is None
        )
        sheet = LiveSheet(id=0, chat=chat, topic=topic, game=game, form=self._forms[game.name], header=header)
        if players:
            seating.seat(sheet, players)
            seating.start(sheet)
        return sheet

    async def _answer(
        self,
        sheet: LiveSheet,
        actor: Actor,
        incoming: Incoming,
        act: Callable[[SheetEditor], None],
        *,
        is_ending: bool = False,
    ) -> None:
        if sheet.is_newer_than(incoming.message) or await self.has_answered(sheet.chat, incoming):
            return
        keeper = await self._keepers_name(sheet)
        nicknames = await self.nicknames(sheet.chat)

        def answer(sheet: LiveSheet) -> None:
            sheet.set_prompts(0)
            try:
                _require_say(sheet, actor, keeper, is_ending=is_ending)
                _require_organiser(sheet, actor, is_ending)
                act(SheetEditor(sheet, actor.user, incoming.message, nicknames))
            except RuleError as error:
                sheet.refusal = error.with_traceback(None)
            sheet.note(Answered(incoming, refused=sheet.refusal is not None))

        await self._run(sheet.id, answer)

    async def _keepers_name(self, sheet: LiveSheet) -> str:
        return (await self._accounts.person(sheet.header.keeper)).name if sheet.header.keeper else ""

    async def _run(self, sheet_id: int, command: Callable[[LiveSheet], None]) -> LiveSheet:
        def apply(before: LiveSheet) -> Outcome[LiveSheet, Event]:
            sheet = copy(before)
            sheet.events, sheet.refusal, sheet.totals_before = (), None, None
            command(sheet)
            if sheet.is_open and not before.is_open:
                sheet.note(Reopened())
                sheet.amend(number=number)
            sheet.ended_at = None if sheet.is_open else before.ended_at or self._clock.now()
            return Outcome(sheet, sheet.events)

        number = await self._number_if_reopened(await self.get(sheet_id))
        return (await self._path.change(sheet_id, apply)).value

    async def _number_if_reopened(self, sheet: LiveSheet | None) -> int:
        """Its own may have gone to another meanwhile."""
        if sheet is None or sheet.is_open or sheet.header.tournament:
            return sheet.number if sheet else 1
        return await games.free_number(self._database, sheet.chat, sheet.topic)


def _require_say(sheet: LiveSheet, actor: Actor, keeper: str, *, is_ending: bool) -> None:
    """A chat's admin can end a sheet whose keeper has gone."""
    if sheet.may_write(actor) or (is_ending and actor.is_admin and actor.chat == sheet.chat):
        return
    if sheet.header.tournament:
        raise RuleError("tournament-not-your-table")
    raise RuleError("keeper-not-you", name=keeper) if sheet.header.keeper else RuleError("keeper-admins-only")


def _require_organiser(sheet: LiveSheet, actor: Actor, is_theirs_to_do: bool) -> None:
    if sheet.header.tournament and is_theirs_to_do and not sheet.is_kept_by(actor):
        raise RuleError("tournament-organiser-only")


def _turning_to(page: Page) -> Callable[[SheetEditor], None]:
    return lambda editor: editor.sheet.turn_to(page)
