"""Every command that a client, a computer player or a clock can give at a table."""

import math
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.core.accounts import Person, is_private
from bot.core.actor import Actor
from bot.core.concurrency import Locks
from bot.core.core import Core
from bot.core.database import Reader, Transaction
from bot.core.errors import GameGoneError, StaleButtonError
from bot.core.metrics import MOVES
from bot.core.outcome import Outcome, happened
from bot.core.write_path import WritePath
from bot.features.archive.model.archived import Archived
from bot.features.archive.store import games
from bot.features.house_rules.model.saved import SavedRules
from bot.features.people.store import erasure
from bot.features.people.store.roster import as_known_in
from bot.features.tables.commands import opening
from bot.features.tables.commands.attendance import Attendance
from bot.features.tables.commands.computer_pool import ComputerPool
from bot.features.tables.commands.departures import Departures
from bot.features.tables.commands.next_game import NextGame
from bot.features.tables.commands.opening import NewTable
from bot.features.tables.model import clocks, deadlines, forgetting, lobby, presence, sides, stopping, turns
from bot.features.tables.model.deal_sources import Script
from bot.features.tables.model.events import Event, Moved, Opened, TableOutcome, TurnOffered, VenueMoved
from bot.features.tables.model.reactions import REACTIONS
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turn import Turn
from bot.features.tables.model.turns import Moment
from bot.features.tables.model.venues import Venue
from bot.features.tables.store import rows
from bot.features.tables.store.storage import TableStorage
from engine.errors import RuleError
from engine.game import Advice, AnyGame, Level, Move
from engine.options import HouseRules

_CACHED = 128  # more than Telegram lets one bot keep busy in chats

_Command = Callable[[AnyTable, Moment], TableOutcome]


class Tables:
    # The move of a computer player's seat in the day's deals. The feature that opens such tables sets it.
    daily_answer: Callable[[AnyTable, int], Awaitable[Move]]

    def __init__(self, core: Core, engines: Mapping[str, AnyGame]) -> None:
        self.rng = core.rng
        self.attendance = Attendance()
        self.computers = ComputerPool(core.settings.workers, core.rng)
        self.next_game = NextGame(core)
        self.departures = Departures(core.database)
        self._core = core
        self._database = core.database
        self._settings = core.settings
        self._clock = core.clock
        self._uptime = core.uptime
        self._storage = TableStorage(engines, core.clock, core.outbox)
        self._path: WritePath[AnyTable, Event] = WritePath(core.database, self._storage, _CACHED)
        self._opening = Locks()
        self._unshown: dict[int, set[int]] = {}  # by table, the turns offered that no client has shown yet
        self.on_commit = self._path.on_commit
        self.with_commit = self._path.with_commit
        self.with_set_aside = self._path.with_set_aside
        self.on_commit.add(self._note_commit)
        self.with_commit.add(self.next_game.follow_table)

    def keep_in_memory(self, tables: int) -> None:
        """Make room in the cache for so many more: those that are open in the app."""
        self._path.cache_at_least(_CACHED + tables)

    def read_old_lessons_by(self, scripts: Mapping[str, Script]) -> None:
        """By game. A lesson that was stored without its script plays on with one of these."""
        self._storage.lesson_scripts.update(scripts)

    # Finding tables.

    async def get(self, table_id: int | None) -> AnyTable | None:
        return await self._path.get(table_id)

    async def require(self, table_id: int) -> AnyTable:
        if (table := await self.get(table_id)) is None:
            raise GameGoneError
        return table

    async def open_to(self, table_id: int, user: int | None) -> AnyTable:
        """Raises if the user is no longer in its group."""
        table = await self.require(table_id)
        await self.departures.require_in(table.venue.chat, user)
        return table

    async def all_at(self, chat: int, topic: int | None) -> list[AnyTable]:
        """The open tables of a chat's topic, the oldest first. A tournament's are left out."""
        return await self._get_all(await rows.open_at(self._database, chat, topic)) if chat else []

    async def rematch_of(self, game_id: int) -> AnyTable | None:
        return await self.get(await rows.rematch_of(self._database, game_id))

    async def of_user(self, user: int) -> list[AnyTable]:
        return await self._get_all(await rows.of_user(self._database, user))

    async def of_chat(self, chat: int) -> list[AnyTable]:
        return await self._get_all(await rows.of_chat(self._database, chat))

    # The lobby.

    async def open(self, new: NewTable) -> AnyTable:
        async def make(transaction: Transaction) -> TableOutcome:
            table = await opening.open_lobby(transaction, new, beside, self._clock.now(), self._uptime.now())
            await self.require_room(transaction)
            return happened(table, Opened())

        async with self._opening(new.venue.chat):
            beside = await self.all_at(new.venue.chat, new.venue.topic)
            return await self._path.create(make)

    async def open_and_start(self, new: NewTable) -> AnyTable:
        """A table that needs no lobby, dealt in the commit that opens it."""

        async def make(transaction: Transaction) -> TableOutcome:
            moment = self._moment()
            table = await opening.open_lobby(transaction, new, (), self._clock.now(), moment.now)
            await self.require_room(transaction)
            outcome = happened(table, Opened()).then(lobby.start(table, moment))
            return outcome.then(turns.settle(outcome.value, moment))

        return await self._path.create(make)

    async def rematch(self, entry: Archived, venue: Venue, user: int) -> AnyTable:
        """Seat one of a finished game's players in the lobby of its rematch, opening that if need be."""
        if not entry.has_player(user):
            raise RuleError("not-seated")
        if entry.live or entry.status == "playing" or venue.is_tournament:
            raise StaleButtonError
        await self.departures.require_in(venue.chat, user)
        if (table := await self.lobby_for_rematch(entry, venue)) is None:
            return await self.open(await opening.plan_rematch(self._core, entry, venue, user))
        if table.index_of(user) is not None:
            return table
        person = await self._core.accounts.person(user)
        return (await self.sit(table.id, Actor(user, invite=table.invite), person)).value

    async def lobby_for_rematch(self, entry: Archived, venue: Venue) -> AnyTable | None:
        """One that is open already: the rematch itself, or the same game gathering afresh."""
        afresh = [table for table in await self.all_at(venue.chat, venue.topic) if not table.follows]
        for table in filter(None, (await self.rematch_of(entry.id), *afresh)):
            if (
                table.status == "lobby"
                and table.game is entry.game
                and (table.follows or table.has_free_seat)
            ):
                return table
        return None

    async def require_room(self, reader: Reader) -> None:
        """Raises if the bot has all the tables that its host allows."""
        if await rows.count_open(reader) >= self._settings.max_tables:
            raise RuleError("bot-is-full")

    async def lobby_to_set_up(self, table_id: int, actor: Actor) -> AnyTable:
        """Raises unless it is a lobby that the actor may change."""
        table = await self.require(table_id)
        lobby.require_say(table, actor)
        return table

    async def share(self, table_id: int, actor: Actor) -> TableOutcome:
        return await self._set_up(table_id, actor, lambda table, _: lobby.share(table))

    async def sit(self, table_id: int, actor: Actor, person: Person, seat: int | None = None) -> TableOutcome:
        """Join the lobby, or take over a seat that was given up."""
        await opening.require_room(self._database, person.id, besides=table_id)
        table = await self.open_to(table_id, person.id)
        person = await as_known_in(self._database, table.venue.chat, person)
        return await self._run(table_id, _sitting(actor, person, seat))

    async def check_seat(self, table_id: int, actor: Actor, person: Person, seat: int | None) -> None:
        """Raises what `sit` would, and changes nothing."""
        _sitting(actor, person, seat)(await self.open_to(table_id, person.id), self._moment())

    async def add_computer(self, table_id: int, actor: Actor, names: Sequence[str]) -> TableOutcome:
        return await self._set_up(
            table_id, actor, lambda table, _: lobby.add_computer(table, names, "normal")
        )

    async def set_level(self, table_id: int, actor: Actor, seat: int, level: Level) -> TableOutcome:
        return await self._set_up(table_id, actor, lambda table, _: lobby.set_level(table, seat, level))

    async def remove_computer(self, table_id: int, actor: Actor, seat: int, seats_seen: int) -> TableOutcome:
        return await self._set_up(
            table_id, actor, lambda table, at: lobby.remove_computer(table, seat, seats_seen, at.now)
        )

    async def remove_person(self, table_id: int, actor: Actor, seat: int, name_seen: int) -> TableOutcome:
        return await self._run(
            table_id, lambda table, at: lobby.remove_person(table, actor, seat, name_seen, at.now)
        )

    async def choose_side(self, table_id: int, actor: Actor, side: int) -> TableOutcome:
        return await self._set_up(table_id, actor, lambda table, _: sides.choose(table, actor.user, side))

    async def draw_sides(self, table_id: int, actor: Actor) -> TableOutcome:
        return await self._set_up(table_id, actor, lambda table, at: sides.draw(table, at.rng))

    async def change_rules(
        self, table_id: int, actor: Actor, change: Callable[[HouseRules], HouseRules]
    ) -> TableOutcome:
        """`change` gets the rules as they then stand, so two people's changes both count."""
        return await self._set_up(
            table_id, actor, lambda table, _: lobby.set_rules(table, change(table.rules))
        )

    async def set_clock(self, table_id: int, actor: Actor, seconds: int) -> TableOutcome:
        return await self._set_up(table_id, actor, lambda table, _: lobby.set_clock(table, seconds))

    async def adopt(self, table_id: int, actor: Actor, saved: SavedRules) -> TableOutcome:
        """Saved rules, with their clock."""

        def adopt(table: AnyTable, _: Moment) -> TableOutcome:
            outcome = lobby.set_rules(table, saved.rules)
            return outcome.then(lobby.set_clock(outcome.value, saved.clock))

        return await self._set_up(table_id, actor, adopt)

    async def start(self, table_id: int, actor: Actor) -> TableOutcome:
        return await self._set_up(table_id, actor, lobby.start)

    async def make_way(self, table_id: int, actor: Actor) -> TableOutcome:
        return await self._run(table_id, lambda table, at: lobby.make_way(table, actor.user, at.now))

    # What a tournament does.

    async def open_for_round(self, new: NewTable, number: int) -> AnyTable:
        """Seated and dealt in one commit. Anyone who cannot be dealt to is absent from the start."""

        async def make(transaction: Transaction) -> TableOutcome:
            moment = self._moment()
            table = await opening.open_for_round(transaction, new, number, self._clock.now(), moment.now)
            outcome = happened(table, Opened()).then(lobby.start(table, moment))
            for person in new.players:
                if isinstance(person, Person) and not person.reachable:
                    outcome = outcome.then(presence.leave(outcome.value, person.id, moment))
            return outcome.then(turns.settle(outcome.value, moment))

        return await self._path.create(make)

    async def expel(self, table_id: int, user: int, computer_name: str) -> TableOutcome:
        return await self._run(table_id, lambda table, at: presence.expel(table, user, computer_name, at))

    async def call_off(self, table_id: int) -> TableOutcome:
        return await self._run(table_id, _stop, by_person=False)

    # Play.

    async def move(self, table_id: int, actor: Actor, turn: int, move: Move) -> TableOutcome:
        return await self._run(table_id, lambda table, _: turns.move(table, actor.user, turn, move))

    async def look(self, table_id: int, actor: Actor, deal: int) -> TableOutcome:
        return await self._run(table_id, lambda table, _: turns.look(table, actor.user, deal))

    async def save_draft(self, table_id: int, actor: Actor, turn: int, draft: str) -> TableOutcome:
        return await self._run(table_id, lambda table, _: turns.save_draft(table, actor.user, turn, draft))

    async def hint(self, table_id: int, actor: Actor, turn: int | None) -> Advice:
        """The strong player's move for that turn, or with None for the one that is open."""
        table = await self.require(table_id)
        number = turns.require_turn(table, actor.user, turn).number
        if not table.has_hints:
            raise RuleError("no-hints")
        return await self._advise(table, actor, number)

    async def arrange(self, table_id: int, actor: Actor, turn: int) -> Advice:
        """A placement to start from, which even a rated game allows. The client saves it as the draft."""
        table = await self.require(table_id)
        turns.require_turn(table, actor.user, turn)
        if not table.game.may_arrange(table.view_of(table.require_seat(actor.user))):
            raise StaleButtonError
        return await self._advise(table, actor, turn)

    async def _advise(self, table: AnyTable, actor: Actor, turn: int) -> Advice:
        assert actor.user is not None  # they have a turn
        view = table.view_of(table.require_seat(actor.user))
        return await self.computers.hint(table.game, view, actor.user, (table.id, turn))

    async def react(self, table_id: int, actor: Actor, index: int) -> None:
        """Show the table one of `REACTIONS`. Nothing is stored."""
        table = await self.open_to(table_id, actor.user)
        table.require_game()
        if not 0 <= index < len(REACTIONS):
            raise StaleButtonError
        self.attendance.on_reaction.tell(table, table.require_seat(actor.user), REACTIONS[index])

    async def leave(self, table_id: int, actor: Actor) -> TableOutcome:
        return await self._run(table_id, lambda table, at: presence.leave(table, actor.user, at))

    async def come_back(self, table_id: int, person: Person) -> TableOutcome:
        return await self._run_for(
            person.id, table_id, lambda table, at: presence.come_back(table, person, at)
        )

    async def hand_over(self, table_id: int, actor: Actor, turn: int) -> TableOutcome:
        return await self._run(table_id, lambda table, at: presence.hand_over(table, actor.user, turn, at))

    async def pause(self, table_id: int, actor: Actor) -> TableOutcome:
        return await self._run_for(
            actor.user, table_id, lambda table, at: presence.pause(table, actor, at.now)
        )

    async def resume(self, table_id: int, person: Person) -> TableOutcome:
        return await self._run_for(person.id, table_id, lambda table, at: presence.resume(table, person, at))

    async def set_auto_play(self, table_id: int, person: Person) -> TableOutcome:
        return await self._run(table_id, lambda table, _: presence.set_auto_play(table, person))

    async def choose_auto_play(self, user: int, on: bool) -> None:
        """Whether a forced move makes itself: in the user's account, and at every table of theirs."""
        await self._core.accounts.update(user, auto_play=on)
        person = await self._core.accounts.person(user)
        for table in await self.of_user(user):
            await self.set_auto_play(table.id, person)

    async def ask_to_stop(self, table_id: int, actor: Actor) -> TableOutcome:
        return await self._run_for(actor.user, table_id, lambda table, at: stopping.ask(table, actor, at.now))

    async def answer_stop(self, table_id: int, actor: Actor, *, stop: bool) -> TableOutcome:
        return await self._run_for(
            actor.user, table_id, lambda table, at: stopping.answer(table, actor, at.now, stop=stop)
        )

    # Clocks.

    def waits_to_be_shown(self, table: AnyTable, turn: Turn) -> bool:
        """Whether a person's turn has yet to reach them, so that their clock must not run out."""
        is_unshown = turn.since is None or turn.number in self._unshown.get(table.id, ())
        return is_unshown and table.status == "playing" and turn.automatic_after is None

    async def shown(self, table_id: int, turn: int) -> TableOutcome:
        """A client has put a turn before its player. Only the first time counts."""

        def start_clock(table: AnyTable, at: Moment) -> TableOutcome:
            own = (seat.turn for seat in table.seats if seat.turn and seat.turn.number == turn)
            if not any(self.waits_to_be_shown(table, each) for each in own):
                return Outcome(table)
            self._unshown.get(table_id, set()).discard(turn)
            return clocks.start_on_showing(table, turn, at.now)

        return await self._run(table_id, start_clock, by_person=False)

    async def tick(self, table_id: int, cut_off_since: Mapping[int, float]) -> TableOutcome:
        """Do what is due, except a move. `cut_off_since` has the turns of players whom no client reaches."""
        return await self._run(
            table_id,
            lambda table, at: clocks.tick(table, at, self._unseen_since(table, cut_off_since)),
            by_person=False,
        )

    async def stop_clocks(self, table_id: int, cut_off_since: Mapping[int, float]) -> TableOutcome:
        return await self._run(
            table_id,
            lambda table, _: clocks.stop_unseen(table, self._unseen_since(table, cut_off_since)),
            by_person=False,
        )

    def _unseen_since(self, table: AnyTable, cut_off_since: Mapping[int, float]) -> dict[int, float]:
        """A turn that no client has shown yet is charged nothing."""
        return {**cut_off_since, **dict.fromkeys(self._unshown.get(table.id, ()), -math.inf)}

    async def move_for(self, table_id: int, turn: int, move: Move) -> TableOutcome:
        """Make a move for a seat, if that turn is still open and due."""

        def move_if_due(table: AnyTable, at: Moment) -> TableOutcome:
            for index, seat in enumerate(table.seats):
                if seat.turn and seat.turn.number == turn and deadlines.move_at(seat.turn) <= at.now:
                    return turns.move_for(table, index, seat.turn, move)
            return Outcome(table)

        return await self._run(table_id, move_if_due, by_person=False)

    # What happens to chats and accounts.

    async def move_group(self, old: int, new: int) -> None:
        """A table keeps its number, unless the supergroup has one with that number already."""
        await self.departures.move_group(old, new)
        for table in await self.of_chat(old):
            numbers = {each.number for each in await self.all_at(new, table.venue.topic)}
            is_taken = table.number in numbers and not table.is_in_tournament_of(old)
            await self._run(
                table.id, _moving_to(new, max(numbers) + 1 if is_taken else table.number), by_person=False
            )

    async def chat_lost(self, chat: int) -> None:
        """Someone who blocks the bot gives up their seats. A group's game goes on in the panels."""
        if is_private(chat):
            await self._give_up_seats(chat)

    async def member_left(self, group: int, user: int) -> None:
        await self.departures.note(group, user)
        await self.next_game.drop(group, user)
        await self._give_up_seats(user, group)

    async def _give_up_seats(self, user: int, chat: int | None = None) -> None:
        """At one chat's tables, or at all."""
        for table in await self.of_user(user):
            if chat in (None, table.venue.chat):
                with suppress(RuleError):  # they have gone meanwhile, or the table has
                    await self.leave(table.id, Actor(user))

    async def forget(self, user: int) -> None:
        person = await self._core.accounts.person(user)
        await self.departures.forget(user)
        for own in await self.of_chat(user):
            await self.remove(own)
        for table_id in await erasure.tables_that_mention(self._database, user):
            with suppress(GameGoneError):
                await self._run(
                    table_id, lambda table, at: forgetting.forget(table, person, at), by_person=False
                )

    async def remove(self, table: AnyTable) -> None:
        """What was played stays in the archive."""
        await self._path.remove(table.id, rows.remove if table.is_archived else games.discard)
        self._unshown.pop(table.id, None)

    async def _set_up(self, table_id: int, actor: Actor, command: _Command) -> TableOutcome:
        def if_allowed(table: AnyTable, moment: Moment) -> TableOutcome:
            lobby.require_say(table, actor)
            return command(table, moment)

        return await self._run_for(actor.user, table_id, if_allowed)

    async def _run_for(self, user: int | None, table_id: int, command: _Command) -> TableOutcome:
        """For a command that needs no turn, and so could come from someone who is out of the group."""
        await self.open_to(table_id, user)
        return await self._run(table_id, command)

    async def _run(self, table_id: int, command: _Command, *, by_person: bool = True) -> TableOutcome:
        """Only what a person does keeps a table from expiring."""

        def apply(table: AnyTable) -> TableOutcome:
            moment = self._moment()
            outcome = command(table, moment)
            if not outcome.events:
                return outcome
            table = replace(outcome.value, touched=moment.now) if by_person else outcome.value
            return outcome.then(turns.settle(table, moment))

        return await self._path.change(table_id, apply)

    def _moment(self) -> Moment:
        return Moment(self._uptime.now(), self.rng, self._settings.pace)

    def _note_commit(self, table: AnyTable, events: Sequence[Event]) -> None:
        unshown = self._unshown.pop(table.id, set())
        for event in events:
            if isinstance(event, TurnOffered):
                unshown.add(event.number)
            elif isinstance(event, Moved):
                MOVES.inc()
        if unshown := unshown & {seat.turn.number for seat in table.seats if seat.turn}:
            self._unshown[table.id] = unshown

    async def _get_all(self, ids: Iterable[int]) -> list[AnyTable]:
        return [table for table_id in ids if (table := await self.get(table_id))]


def _sitting(actor: Actor, person: Person, seat: int | None) -> _Command:
    def sit(table: AnyTable, moment: Moment) -> TableOutcome:
        lobby.require_admitted(table, actor)
        return lobby.join(table, person) if seat is None else presence.take_seat(table, seat, person, moment)

    return sit


def _stop(table: AnyTable, moment: Moment) -> TableOutcome:
    return turns.end(table, "stopped", moment.now) if table.is_open else Outcome(table)


def _moving_to(chat: int, number: int) -> _Command:
    def move(table: AnyTable, _: Moment) -> TableOutcome:
        return happened(replace(table, venue=table.venue.moved_to(chat), number=number), VenueMoved())

    return move
