"""What people do in a game. The lobby's commands and the clocks' are reached from here too."""

from collections.abc import Awaitable, Callable, Mapping

from bot.core.accounts import Person, Speed
from bot.core.actor import Actor
from bot.core.core import Core
from bot.core.errors import StaleButtonError
from bot.core.outcome import Outcome
from bot.features.tables.commands.attendance import Attendance
from bot.features.tables.commands.clocks import ClockCommands
from bot.features.tables.commands.computer_pool import ComputerPool
from bot.features.tables.commands.lobby import LobbyCommands
from bot.features.tables.commands.next_game import NextGame
from bot.features.tables.commands.open_tables import OpenTables
from bot.features.tables.model import presence, stopping, turns
from bot.features.tables.model.events import TableOutcome
from bot.features.tables.model.reactions import REACTIONS
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.turns import Moment
from engine.errors import RuleError
from engine.game import Advice, AnyGame, Move


class Tables(OpenTables):
    # The move of a computer player's seat in the day's deals. The feature that opens such tables sets it.
    daily_answer: Callable[[AnyTable, int], Awaitable[Move]]

    def __init__(self, core: Core, engines: Mapping[str, AnyGame]) -> None:
        super().__init__(core, engines)
        self.lobby = LobbyCommands(core, self)
        self.clocks = ClockCommands(self)
        self.attendance = Attendance()
        self.computers = ComputerPool(core.settings.workers, core.rng)
        self.next_game = NextGame(core)
        self._accounts = core.accounts
        self.with_commit.add(self.next_game.follow_table)

    # Play.

    async def move(self, table_id: int, actor: Actor, turn: int, move: Move) -> TableOutcome:
        return await self.run(table_id, lambda table, _: turns.move(table, actor.user, turn, move))

    async def look(self, table_id: int, actor: Actor, deal: int) -> TableOutcome:
        return await self.run(table_id, lambda table, _: turns.look(table, actor.user, deal))

    async def save_draft(self, table_id: int, actor: Actor, turn: int, draft: str) -> TableOutcome:
        return await self.run(table_id, lambda table, _: turns.save_draft(table, actor.user, turn, draft))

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

    # Coming and going.

    async def leave(self, table_id: int, actor: Actor) -> TableOutcome:
        return await self.run(table_id, lambda table, at: presence.leave(table, actor.user, at))

    async def come_back(self, table_id: int, person: Person) -> TableOutcome:
        return await self.run_for(
            person.id, table_id, lambda table, at: presence.come_back(table, person, at)
        )

    async def hand_over(self, table_id: int, actor: Actor, turn: int) -> TableOutcome:
        return await self.run(table_id, lambda table, at: presence.hand_over(table, actor.user, turn, at))

    async def pause(self, table_id: int, actor: Actor) -> TableOutcome:
        return await self.run_for(
            actor.user, table_id, lambda table, at: presence.pause(table, actor, at.now)
        )

    async def resume(self, table_id: int, person: Person) -> TableOutcome:
        return await self.run_for(person.id, table_id, lambda table, at: presence.resume(table, person, at))

    async def ask_to_stop(self, table_id: int, actor: Actor) -> TableOutcome:
        return await self.run_for(actor.user, table_id, lambda table, at: stopping.ask(table, actor, at.now))

    async def answer_stop(self, table_id: int, actor: Actor, *, stop: bool) -> TableOutcome:
        return await self.run_for(
            actor.user, table_id, lambda table, at: stopping.answer(table, actor, at.now, stop=stop)
        )

    # A person's own ways.

    async def choose_auto_play(self, user: int, on: bool) -> None:
        """Whether a forced move makes itself."""
        await self._prefer(user, auto_play=on)

    async def choose_speed(self, user: int, speed: Speed) -> None:
        await self._prefer(user, speed=speed)

    async def _prefer(self, user: int, **changes: object) -> None:
        """In the user's account, and at every table of theirs."""
        await self._accounts.update(user, **changes)
        person = await self._accounts.person(user)
        for table in await self.of_user(user):
            await self.run(table.id, lambda table, _: presence.take_preferences(table, person))

    # What a tournament does.

    async def expel(self, table_id: int, user: int, computer_name: str) -> TableOutcome:
        return await self.run(table_id, lambda table, at: presence.expel(table, user, computer_name, at))

    async def call_off(self, table_id: int) -> TableOutcome:
        return await self.run(table_id, _stop, by_person=False)


def _stop(table: AnyTable, moment: Moment) -> TableOutcome:
    return turns.end(table, "stopped", moment.now) if table.is_open else Outcome(table)
