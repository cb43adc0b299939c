"""Opening a table, and what is done at it before the first deal."""

from collections.abc import Callable, Sequence

from bot.core.accounts import Person
from bot.core.actor import Actor
from bot.core.concurrency import Locks
from bot.core.core import Core
from bot.core.database import Reader, Transaction
from bot.core.errors import StaleButtonError
from bot.core.events import Steps
from bot.core.outcome import happened
from bot.features.archive.model.archived import Archived
from bot.features.house_rules.model.saved import SavedRules
from bot.features.people.store.roster import as_known_in
from bot.features.tables.commands import opening
from bot.features.tables.commands.open_tables import Command, OpenTables
from bot.features.tables.commands.opening import NewTable
from bot.features.tables.model import lobby, playing_on, presence, sides, turns
from bot.features.tables.model.events import Opened, SeatsChanged, TableOutcome
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turns import Moment
from bot.features.tables.model.venues import Venue
from bot.features.tables.store import rows, running_scores
from engine.errors import RuleError
from engine.game import Level
from engine.options import HouseRules


class LobbyCommands:
    def __init__(self, core: Core, tables: OpenTables) -> None:
        self.on_taken_off: Steps[[AnyTable, int]] = Steps()  # with the user whose seat the host has freed
        self._core = core
        self._database = core.database
        self._settings = core.settings
        self._clock = core.clock
        self._uptime = core.uptime
        self._tables = tables
        self._opening = Locks()

    # Opening one.

    async def open(self, new: NewTable) -> AnyTable:
        async def make(transaction: Transaction) -> TableOutcome:
            table = await opening.open_lobby(transaction, new, beside, self._clock.now(), self._uptime.now())
            await self.require_room(transaction)
            return happened(table, Opened())

        async with self._opening(new.venue.chat):
            beside = await self._tables.all_at(new.venue.chat, new.venue.topic)
            return await self._tables.create(make)

    async def open_and_start(self, new: NewTable) -> AnyTable:
        """A table that needs no lobby, dealt in the commit that opens it."""

        async def make(transaction: Transaction) -> TableOutcome:
            moment = self._tables.moment()
            table = await opening.open_lobby(transaction, new, (), self._clock.now(), moment.now)
            await self.require_room(transaction)
            outcome = happened(table, Opened()).then(lobby.start(table, moment))
            return outcome.then(turns.settle(outcome.value, moment))

        return await self._tables.create(make)

    async def open_for_round(self, new: NewTable, number: int) -> AnyTable:
        """Seated and dealt in one commit. Anyone who cannot be dealt to is absent from the start."""

        async def make(transaction: Transaction) -> TableOutcome:
            moment = self._tables.moment()
            table = await opening.open_for_round(transaction, new, number, self._clock.now(), moment.now)
            outcome = happened(table, Opened()).then(lobby.start(table, moment))
            for person in new.players:
                if isinstance(person, Person) and not person.reachable:
                    outcome = outcome.then(presence.leave(outcome.value, person.id, moment))
            return outcome.then(turns.settle(outcome.value, moment))

        return await self._tables.create(make)

    async def rematch(self, entry: Archived, venue: Venue, user: int) -> AnyTable:
        """Seat one of a finished game's players in the lobby of its rematch, opening that if need be."""
        if not entry.has_player(user):
            raise RuleError("not-seated")
        if entry.live or entry.is_daily or entry.status == "playing" or venue.is_tournament:
            raise StaleButtonError
        await self._tables.departures.require_in(venue.chat, user)
        if (table := await self.for_rematch(entry, venue)) is None:
            return await self.open(await opening.plan_rematch(self._core, entry, venue, user))
        if table.index_of(user) is not None:
            return table
        person = await self._core.accounts.person(user)
        return (await self.sit(table.id, Actor(user, invite=table.invite), person)).value

    async def play_on(self, entry: Archived, venue: Venue, user: int) -> AnyTable:
        """A rematch that takes up the running score. Whoever played alone is dealt to at once."""
        if await running_scores.load(self._database, entry.id) is None:
            raise RuleError("played-on")
        if not (await self._core.accounts.person(user)).reachable:
            raise RuleError("unblock-first")
        table = await self.rematch(entry, venue, user)
        table = (await self._tables.run(table.id, lambda table, _: playing_on.choose(table, entry.id))).value
        was_alone = all(player.level or player.user == user for player in entry.players)
        if was_alone and table.follows == entry.id and table.players == [user]:
            return (await self.start(table.id, Actor(user))).value
        return table

    async def for_rematch(self, entry: Archived, venue: Venue) -> AnyTable | None:
        """One that is open already: the rematch itself, or the same game gathering afresh."""
        afresh = [table for table in await self._tables.all_at(venue.chat, venue.topic) if not table.follows]
        for table in filter(None, (await self._tables.rematch_of(entry.id), *afresh)):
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

    # Setting it up.

    async def to_set_up(self, table_id: int, actor: Actor) -> AnyTable:
        """Raises unless it is a lobby that the actor may change."""
        table = await self._tables.require(table_id)
        lobby.require_say(table, actor)
        return table

    async def share(self, table_id: int, actor: Actor) -> TableOutcome:
        return await self._set_up(table_id, actor, lambda table, _: lobby.share(table))

    async def sit(self, table_id: int, actor: Actor, person: Person, seat: int | None = None) -> TableOutcome:
        """Join the lobby, or take over a seat that was given up."""
        await opening.require_room(self._database, person.id, besides=table_id)
        table = await self._tables.open_to(table_id, person.id)
        person = await as_known_in(self._database, table.venue.chat, person)
        return await self._tables.run(table_id, _sitting(actor, person, seat))

    async def check_seat(self, table_id: int, actor: Actor, person: Person, seat: int | None) -> None:
        """Raises what `sit` would, and changes nothing."""
        _sitting(actor, person, seat)(await self._tables.open_to(table_id, person.id), self._tables.moment())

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
        outcome = await self._tables.run(
            table_id, lambda table, at: lobby.remove_person(table, actor, seat, name_seen, at.now)
        )
        for event in outcome.events:
            if isinstance(event, SeatsChanged) and event.leaver and event.leaver != actor.user:
                await self.on_taken_off.run(outcome.value, event.leaver)
        return outcome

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
        earlier = (await self._tables.require(table_id)).plays_on_from
        score = await running_scores.load(self._database, earlier) if earlier else None

        def start(table: AnyTable, moment: Moment) -> TableOutcome:
            if table.plays_on_from != earlier:
                raise StaleButtonError
            return lobby.start(playing_on.carry(table, score) if score else table, moment)

        return await self._set_up(table_id, actor, start)

    async def make_way(self, table_id: int, actor: Actor) -> TableOutcome:
        return await self._tables.run(table_id, lambda table, at: lobby.make_way(table, actor.user, at.now))

    async def _set_up(self, table_id: int, actor: Actor, command: Command) -> TableOutcome:
        def if_allowed(table: AnyTable, moment: Moment) -> TableOutcome:
            lobby.require_say(table, actor)
            return command(table, moment)

        return await self._tables.run_for(actor.user, table_id, if_allowed)


def _sitting(actor: Actor, person: Person, seat: int | None) -> Command:
    def sit(table: AnyTable, moment: Moment) -> TableOutcome:
        lobby.require_admitted(table, actor)
        return lobby.join(table, person) if seat is None else presence.take_seat(table, seat, person, moment)

    return sit
