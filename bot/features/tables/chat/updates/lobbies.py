"""What the handlers of lobbies share: finding the lobby that is meant, opening one, and changing one."""

from collections.abc import Mapping
from dataclasses import replace

from bot.core.accounts import Person
from bot.features.house_rules.chat.schedule_order import mind_the_order
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.house_rules.model.saved import SavedRules
from bot.features.house_rules.model.typed import TypedRules, applied, read_options, read_saved
from bot.features.tables.chat.drawing import lobby
from bot.features.tables.chat.drawing.games import choose_game
from bot.features.tables.chat.messages.table_messages import TableMessages
from bot.features.tables.chat.messages.table_screens import TableScreens
from bot.features.tables.commands.opening import NewTable, in_the_way
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import GroupVenue, PrivateVenue, Venue
from bot.features.tables.view.table import public_table
from bot.telegram.context import Answer, Toast, UpdateContext
from bot.telegram.delivery.queue import Urgency
from engine.game import AnyGame, Level, OpaqueGame
from engine.options import HouseRules


def venue_of(context: UpdateContext) -> Venue:
    """Where a table opened from here stands."""
    return (PrivateVenue if context.private else GroupVenue)(context.chat, context.topic)


class Lobbies:
    def __init__(
        self,
        tables: Tables,
        rulebook: Rulebook,
        screens: TableScreens,
        messages: TableMessages,
        engines: Mapping[str, AnyGame],
    ) -> None:
        self._tables = tables
        self._rulebook = rulebook
        self._screens = screens
        self._messages = messages
        self._engines = engines

    # Finding one.

    async def meant(self, context: UpdateContext) -> AnyTable | None:
        """The sender's own, or else the one that people are gathering at."""
        tables = await self._tables.all_at(*context.place)
        if context.private:
            tables += [each for each in await self._tables.of_user(context.chat) if each.venue.is_by_link]
        lobbies = [table for table in tables if table.status == "lobby"]
        own = [table for table in lobbies if context.user in (table.host, *table.players)]
        return next(iter(own + [table for table in lobbies if table.has_free_seat]), None)

    async def table_in_the_way(self, context: UpdateContext) -> AnyTable | None:
        return in_the_way(await self._tables.all_at(*context.place), context.user)

    def point_to(self, context: UpdateContext, table: AnyTable) -> None:
        """Answer someone who asks for a new table with the one that is in its way."""
        if table.status == "lobby":
            self._bring_down(table)
        is_gathering = table.status == "lobby" and context.user not in (table.host, *table.players)
        context.reply(
            context.t("table-is-gathering" if is_gathering else "table-is-open", bot=context.mention)
        )

    # Opening one.

    async def offer_games(self, context: UpdateContext) -> None:
        context.reply(choose_game(self._engines, context.t, saved=await self._rulebook.saved(context.chat)))

    async def play(self, context: UpdateContext, game: AnyGame, words: str) -> None:
        """`words` are the name of saved rules, options, or both. An open lobby of the game takes them."""
        saved, words = read_saved(words, await self._rulebook.saved(context.chat, game))
        table, typed = await self.meant(context), read_options(game, words)
        if saved:
            rules, clock = (
                applied(game, saved.rules, typed),
                saved.clock if typed.clock is None else typed.clock,
            )
            await self.play_by(context, replace(saved, rules=rules, clock=clock))
            self._mind_the_order(context, game, rules, typed, seated=0)
            return
        if table and words.strip() and table.game is game:
            await self._change_by_command(context, table, typed)
            return
        rules, clock = await self._rulebook.last_chosen(context.chat, game)
        rules, clock = applied(game, rules, typed), clock if typed.clock is None else typed.clock
        if await self._open(context, game, rules, clock):
            self._mind_the_order(context, game, rules, typed, seated=0)

    async def play_by(self, context: UpdateContext, saved: SavedRules) -> None:
        if (table := await self.meant(context)) and table.game is saved.game:
            await self._tables.lobby.adopt(table.id, context.actor, saved)
            self._bring_down(table)
        else:
            await self._open(context, saved.game, saved.rules, saved.clock)

    async def _open(self, context: UpdateContext, game: AnyGame, rules: HouseRules, clock: int) -> bool:
        """False if another table is in the way."""
        table, venue = await self.table_in_the_way(context), venue_of(context)
        if table and table.game is not game:
            table = (await self._tables.lobby.make_way(table.id, context.actor)).value
        if table and table.is_open and context.tap is None:
            self.point_to(context, table)
            return False
        players: list[Person | Level] = [await context.person()] if context.user else []
        if venue.is_solo:
            players += ["normal"] * (self._screens.of_game(game).usual_players - 1)
        new = NewTable(
            venue=venue,
            game=game,
            rules=rules,
            clock=clock,
            host=context.user,
            players=players,
            computer_names=context.computer_names,
        )
        await self._tables.lobby.open(new)
        return True

    # Changing one.

    async def sit_by_tap(
        self, context: UpdateContext, table_id: int, seat: int | None = None, invite: str | None = None
    ) -> Answer:
        """A bot cannot write first, so someone who has not opened it is sent by the private chat."""
        person = await context.person()
        if person.reachable:
            await self._tables.lobby.sit(table_id, replace(context.actor, invite=invite), person, seat)
            return context.own("seated")
        await self._tables.lobby.check_seat(
            table_id, context.actor, person, seat
        )  # or the detour would be in vain
        payload = (await self._tables.require(table_id)).seating_payload
        return Toast(url=context.start_link(payload if seat is None else f"{payload}-{seat}"))

    async def change_rules(self, context: UpdateContext, table: AnyTable, typed: TypedRules) -> AnyTable:
        changed = await self._tables.lobby.change_rules(
            table.id, context.actor, lambda rules: applied(table.game, rules, typed)
        )
        if typed.clock is not None:
            changed = await self._tables.lobby.set_clock(table.id, context.actor, typed.clock)
        self._mind_the_order(context, table.game, changed.value.rules, typed, seated=len(table.seats))
        return changed.value

    async def _change_by_command(self, context: UpdateContext, table: AnyTable, typed: TypedRules) -> None:
        changed = await self.change_rules(context, table, typed)
        if (changed.rules, changed.clock) == (table.rules, table.clock):
            self._bring_down(
                changed
            )  # whoever repeats the command that opened the lobby has lost sight of it
        screens = self._screens.of_game(table.game)
        context.reply(
            lobby.rules_changed(public_table(changed), screens, table.rules, table.clock, context.t)
        )

    def _bring_down(self, table: AnyTable) -> None:
        self._messages.show(table, "lobby", Urgency.NOW, repost=True)

    def _mind_the_order(
        self, context: UpdateContext, game: OpaqueGame, rules: HouseRules, typed: TypedRules, *, seated: int
    ) -> None:
        command, usual = f"/{game.name}{context.mention}", self._screens.of_game(game).usual_players
        mind_the_order(context, game, rules, typed, command, seated=seated, usual_players=usual)
