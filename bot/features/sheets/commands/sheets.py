"""The sheet service: it finds and opens sheets, and commits the commands that clients give them."""

import secrets
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial

from bot.core.accounts import is_private
from bot.core.actor import Actor
from bot.core.concurrency import Locks
from bot.core.core import Core
from bot.core.database import Transaction
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.outcome import Outcome
from bot.core.write_path import WritePath
from bot.features.archive.model.players import GameLinks
from bot.features.archive.store import games
from bot.features.house_rules.commands import saved
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.store import remembered as stored_rules
from bot.features.people.store.roster import load_roster
from bot.features.sheets.model import seating, writing
from bot.features.sheets.model.events import ClientEvent, Event, Opened, Reopened, SheetOutcome, Started
from bot.features.sheets.model.form import Form
from bot.features.sheets.model.nicknames import KnownAs, Nicknames
from bot.features.sheets.model.rights import Writer
from bot.features.sheets.model.sheet import ColumnOwner, LiveSheet
from bot.features.sheets.model.typed.score_command import Circle
from bot.features.sheets.store import rows
from bot.features.sheets.store.storage import SheetStorage, require_no_other
from engine.errors import RuleError
from engine.game import AnyGame
from engine.options import HouseRules
from locales.spelling import folded

MOST_SHEETS_A_KEEPER = 20
MOST_SHEETS_A_PLACE = 16
CACHED_SHEETS = 500
_RECENT_SHEETS = 50


@dataclass(frozen=True)
class HeldSheet:
    """A sheet that no other command can reach for now, and the way to commit one command's outcome."""

    sheet: LiveSheet
    commit: Callable[[SheetOutcome], Awaitable[LiveSheet]]


class Sheets:
    def __init__(self, core: Core, engines: Mapping[str, AnyGame], forms: Mapping[str, Form]) -> None:
        self.games = {name: engines[name] for name in forms}  # those whose score can be kept
        self._database = core.database
        self._forms = forms
        self._accounts = core.accounts
        self._clock = core.clock
        self._lock = Locks()
        self._storage = SheetStorage(engines, forms, core.clock, core.outbox, core.settings.max_tables)
        self._path: WritePath[LiveSheet, Event] = WritePath(core.database, self._storage, CACHED_SHEETS)
        self.on_commit = self._path.on_commit
        self.with_commit = self._path.with_commit
        self.with_set_aside = self._path.with_set_aside

    # Finding sheets, as last committed.

    async def get(self, sheet_id: int | None) -> LiveSheet | None:
        return await self._path.get(sheet_id)

    async def require(self, sheet_id: int, actor: Actor) -> LiveSheet:
        if (sheet := await self.get(sheet_id)) is None or not sheet.admits(actor):
            raise StaleButtonError
        return sheet

    async def all_at(self, chat: int, topic: int | None) -> list[LiveSheet]:
        """The open ones, the oldest first."""
        found = [await self.get(each) for each in await rows.open_at(self._database, chat, topic)]
        return [sheet for sheet in found if sheet]

    async def of_user(self, user: int) -> list[LiveSheet]:
        """The open ones that they keep or play on, in any chat."""
        found = [await self.get(each) for each in await rows.open_with(self._database, user)]
        return [sheet for sheet in found if sheet and (sheet.is_own(user) or user in sheet.header.entrants)]

    async def meant_by(self, actor: Actor, chat: int, topic: int | None) -> list[LiveSheet]:
        """The open ones that somebody may mean without naming one: their own, and failing that all."""
        here = await self.all_at(chat, topic)
        meant = [sheet for sheet in here if sheet.is_own(actor.user)]
        # Somebody who has a game online is not asked about several sheets of other people's.
        if not (
            meant or (len(here) > 1 and await rows.plays_online(self._database, actor.user, chat, topic))
        ):
            return here
        # An organiser who plays at one table writes for the others too.
        return meant + [sheet for sheet in here if sheet not in meant and sheet.is_kept_by(actor)]

    async def last_used_at(self, chat: int, topic: int | None, user: int | None = None) -> LiveSheet | None:
        """The one last written to or tapped, open or not. With a user, of those that they had a part in."""
        return await self.get(await rows.last_used_at(self._database, chat, topic, user))

    async def last_at(self, chat: int, topic: int | None) -> LiveSheet | None:
        """The newest that was played and is closed."""
        return await self.get(await rows.last_closed_at(self._database, chat, topic))

    async def rematch_of(self, old: LiveSheet) -> LiveSheet | None:
        """The open one that followed it, with the same people."""
        here = [] if old.header.tournament else await self.all_at(old.chat, old.topic)
        if not (later := [sheet for sheet in here if sheet.id > old.id and sheet.header.started]):
            return None
        today = (await self.nicknames(old.chat)).columns(old.names)
        same = set(old.names), {column.name for column in today}
        return next((sheet for sheet in later if set(sheet.names) in same), None)

    # What a chat brings to its sheets.

    async def latest_rules(self, chat: int, game: AnyGame) -> HouseRules:
        rules, _ = await stored_rules.remembered(self._database, chat, game)
        return rules

    async def saved_rules(self, chat: int, game: AnyGame | None = None) -> list[SavedRules]:
        """For one game, or for any whose score can be kept."""
        return await saved.of_chat(self._database, chat, {game.name: game} if game else self.games)

    async def nicknames(self, chat: int) -> Nicknames:
        members = () if is_private(chat) else (await load_roster(self._database, chat)).members
        known = (KnownAs(m.sheet_name, m.user, frozenset(row.key for row in m.names)) for m in members)
        return Nicknames(tuple(known))

    async def recent_names(self, chat: int) -> list[str]:
        return await rows.recent_names(self._database, chat, _RECENT_SHEETS)

    async def circle(self, place: tuple[int, int], game: AnyGame) -> Circle:
        recent = filter(None, [await self.last_at(*place), *await self.all_at(*place)])
        players = {folded(name) for sheet in recent for name in sheet.names}
        players |= {key for each in (await self.nicknames(place[0])).people for key in each.keys}
        return Circle(await self.saved_rules(place[0], game), frozenset(players))

    # Opening one.

    def draft(
        self,
        place: tuple[int, int],
        keeper: Actor,
        game: AnyGame,
        rules: HouseRules,
        people: Sequence[ColumnOwner] = (),
    ) -> LiveSheet:
        """A sheet to pass to `open`. Nothing is stored yet."""
        if game.name not in self.games:
            raise RuleError("keeper-which-game", allowed=", ".join(self.games))
        return seating.draft(place, keeper, game, self._forms[game.name], rules, people)

    async def draft_rematch(self, old: LiveSheet, actor: Actor) -> LiveSheet:
        new = seating.rematch(old, actor, await self.nicknames(old.chat))
        here = await self.all_at(old.chat, old.topic)
        if any(set(sheet.names) in (set(old.names), set(new.names)) for sheet in here):
            raise RuleError("keeper-exists")
        return new

    async def open(self, draft: LiveSheet, *news: ClientEvent, beside_own: bool = False) -> LiveSheet:
        """`beside_own` lets it stand beside another of the same keeper's."""

        async def make(transaction: Transaction) -> SheetOutcome:
            if not beside_own:
                await require_no_other(transaction, draft)
            if len(await rows.open_at(transaction, draft.chat, draft.topic)) >= MOST_SHEETS_A_PLACE:
                raise RuleError("keeper-many-here", most=MOST_SHEETS_A_PLACE)
            if await rows.count_kept(transaction, draft.header.keeper) >= MOST_SHEETS_A_KEEPER:
                raise RuleError("keeper-many-sheets", most=MOST_SHEETS_A_KEEPER)
            await self._storage.require_room(transaction)
            number = await games.free_number(transaction, draft.chat, draft.topic)
            return await self._file(draft, GameLinks(number=number), news, transaction)

        return await self._path.create(make)

    async def open_for_round(
        self,
        place: tuple[int, int],
        organiser: Actor,
        game: AnyGame,
        rules: HouseRules,
        people: list[ColumnOwner],
        filing: GameLinks,
    ) -> LiveSheet:
        draft = self.draft(place, organiser, game, rules, people)
        entrants = tuple(person.user for person in people if person.user)
        draft = replace(draft, header=replace(draft.header, entrants=entrants))
        return await self._path.create(partial(self._file, draft, filing, ()))

    async def _file(
        self, draft: LiveSheet, filing: GameLinks, news: Sequence[ClientEvent], transaction: Transaction
    ) -> SheetOutcome:
        sheet_id = await games.create(
            transaction,
            draft.chat,
            draft.topic,
            draft.game.name,
            live=True,
            now=self._clock.now(),
            filing=filing,
        )
        header = replace(
            draft.header,
            invite=secrets.token_hex(6),
            number=filing.number,
            tournament=filing.tournament,
            round=filing.round,
        )
        started = [Started()] if header.started else []
        return Outcome(replace(draft, id=sheet_id, header=header), (Opened(), *started, *news))

    # Changing one, by the commands of `model.writing` and `model.seating`.

    async def writer(self, sheet: LiveSheet, actor: Actor, message: int | None = None) -> Writer:
        return Writer(actor, await self.keepers_name(sheet), message)

    async def keepers_name(self, sheet: LiveSheet) -> str:
        keeper = sheet.header.keeper
        return (await self._accounts.person(keeper)).name if keeper else ""

    async def change(self, sheet_id: int, command: Callable[[LiveSheet], SheetOutcome]) -> LiveSheet:
        """The command gets the sheet as it is once every earlier command has been committed."""
        async with self.holding(sheet_id) as held:
            return await held.commit(command(held.sheet))

    @asynccontextmanager
    async def holding(self, sheet_id: int) -> AsyncIterator[HeldSheet]:
        """For a client that must read what it has stored beside the sheet before it gives a command."""
        async with self._lock(sheet_id):
            if (sheet := await self.get(sheet_id)) is None:
                raise GameGoneError
            yield HeldSheet(sheet, partial(self._commit, sheet))

    async def _commit(self, before: LiveSheet, outcome: SheetOutcome) -> LiveSheet:
        sheet, events = outcome.value, outcome.events
        if not sheet.is_open:
            sheet = replace(sheet, ended_at=before.ended_at or self._clock.now())
        elif not before.is_open:
            header = replace(sheet.header, number=await self._number_on_reopening(sheet))
            ended_at = before.ended_at if sheet.is_reopened else None
            sheet, events = replace(sheet, header=header, ended_at=ended_at), (*events, Reopened())
        return (await self._path.change(sheet.id, lambda _: Outcome(sheet, events))).value

    async def _number_on_reopening(self, sheet: LiveSheet) -> int:
        """Outside a tournament, its own may have gone to another table meanwhile."""
        if sheet.header.tournament:
            return sheet.number
        return await games.free_number(self._database, sheet.chat, sheet.topic)

    async def drop_blank(self, sheet: LiveSheet, actor: Actor) -> None:
        """Close a sheet that has nobody on it yet, to make way for another."""
        writer = await self.writer(sheet, actor)

        def drop(sheet: LiveSheet) -> SheetOutcome:
            if sheet.header.people:
                raise RuleError("keeper-exists")
            return writing.finish(sheet, writer)

        await self.change(sheet.id, drop)

    async def call_off(self, sheet_id: int) -> None:
        await self.change(sheet_id, writing.call_off)

    # What happens to chats and accounts.

    async def move_group(self, old: int, new: int) -> None:
        """A sheet's chat is its game's, which has been moved already."""
        for sheet_id in await rows.of_chat(self._database, new):
            await self.evict(sheet_id)

    async def discard_all(self, chat: int) -> None:
        for sheet_id in await rows.of_chat(self._database, chat):
            async with self._lock(sheet_id):
                await self._path.remove(sheet_id, games.discard)

    @asynccontextmanager
    async def left_alone(self, sheet_id: int) -> AsyncIterator[None]:
        """For changing its game's row: no command runs meanwhile, and the next one reads the sheet afresh."""
        async with self._lock(sheet_id):
            yield
            await self._path.evict(sheet_id)

    async def evict(self, sheet_id: int) -> None:
        """It waits for whoever holds the sheet, whose commit would put the old value back."""
        async with self._lock(sheet_id):
            await self._path.evict(sheet_id)
