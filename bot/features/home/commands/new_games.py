"""Opening a table or a sheet with one tap. Asking twice opens one."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.core.accounts import Person
from bot.core.actor import Actor
from bot.core.concurrency import Locks
from bot.core.core import Core
from bot.features.archive.store.archive import Archive
from bot.features.house_rules.commands.rulebook import Rulebook
from bot.features.house_rules.model.presets import with_preset
from bot.features.house_rules.model.stored import DEFAULT_CLOCK
from bot.features.sheets.commands import setting_up
from bot.features.sheets.commands.sheets import Sheets
from bot.features.tables.commands.opening import NewTable, in_the_way
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import LinkVenue, PrivateVenue, Venue
from engine.game import AnyGame, Level, default_rules
from engine.options import HouseRules


@dataclass(frozen=True)
class NewGame:
    id: int
    is_in_the_way: bool = False  # nothing was opened: this one is under way, and there is room for only one


class NewGames:
    def __init__(
        self,
        core: Core,
        tables: Tables,
        sheets: Sheets,
        archive: Archive,
        rulebook: Rulebook,
        usual_players: Mapping[str, int],
    ) -> None:
        self._accounts = core.accounts
        self._tables = tables
        self._sheets = sheets
        self._archive = archive
        self._rulebook = rulebook
        self._usual_players = usual_players  # by game
        self._lock = Locks()

    async def alone(self, person: Person, game: AnyGame, giving_up: int | None = None) -> NewGame:
        """A lobby with computer players. `giving_up` is the game under way that they agreed to stop."""
        async with self._lock(person.id):
            table = in_the_way(await self._tables.all_at(person.id, 0), person.id)
            if table and table.has_started and table.id != giving_up:
                return NewGame(table.id, is_in_the_way=True)
            if table and table.has_started:
                await self._tables.call_off(table.id)
            elif table and await self._keeps(table, game):
                return NewGame(table.id)
            rivals: list[Level] = ["normal"] * (self._usual_players[game.name] - 1)
            rules, clock = await self._rules_alone(person.id, game)
            return await self._open(PrivateVenue(person.id), person, rivals, game, rules, clock)

    async def by_invitation(self, person: Person, game: AnyGame) -> NewGame:
        """A lobby that friends join by its link. One that nobody has come to yet is used again."""
        async with self._lock(person.id):
            for table in await self._tables.of_user(person.id):
                is_gathering = table.venue.is_by_link and table.status == "lobby"
                if is_gathering and table.game is game and table.players == [person.id]:
                    return NewGame(table.id)
            rules, clock = await self._rulebook.last_chosen(person.id, game)
            return await self._open(LinkVenue(), person, [], game, rules, clock)

    async def sheet(self, user: int, game: AnyGame) -> NewGame:
        async with self._lock(user):
            own = await setting_up.own_sheet(self._sheets, user, user)
            if own and own.names:
                return NewGame(own.id, is_in_the_way=True)
            return NewGame((await setting_up.open_blank(self._sheets, user, user, game.name)).id)

    async def _keeps(self, lobby: AnyTable, game: AnyGame) -> bool:
        """A private lobby of another game makes way."""
        if lobby.game is game:
            return True
        return (await self._tables.lobby.make_way(lobby.id, Actor(lobby.host))).value.is_open

    async def _rules_alone(self, user: int, game: AnyGame) -> tuple[HouseRules, int]:
        """Somebody's very first game is a short one, with no clock to hurry them."""
        rules, clock = await self._rulebook.last_chosen(user, game)
        if (rules, clock) != (default_rules(game), DEFAULT_CLOCK) or await self._archive.last_online(user):
            return rules, clock
        return with_preset(game, rules, "quick") if "quick" in game.presets else rules, 0

    async def _open(
        self, venue: Venue, host: Person, rivals: list[Level], game: AnyGame, rules: HouseRules, clock: int
    ) -> NewGame:
        t = await self._accounts.words(host.id)
        new = NewTable(
            venue=venue,
            game=game,
            rules=rules,
            clock=clock,
            host=host.id,
            players=[host, *rivals[: game.seats(rules)[-1] - 1]],
            computer_names=t("computer-names").split(", "),
        )
        return NewGame((await self._tables.lobby.open(new)).id)
