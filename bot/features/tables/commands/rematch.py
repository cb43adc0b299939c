"""A finished game's rules and players at a new table, asked for in the chat or at the live table."""

from bot.core.accounts import Person
from bot.core.core import Core
from bot.features.archive.model.archived import Archived
from bot.features.house_rules.model.seats import reseated, without_pair_stakes
from bot.features.house_rules.store.remembered import remembered
from bot.features.tables.commands.opening import NewTable
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import Venue
from engine.game import Level

_STILL_AROUND_SECONDS = 900  # a rematch this soon seats everyone who played


async def lobby_for_rematch(tables: Tables, entry: Archived, venue: Venue) -> AnyTable | None:
    """One that is open already: the rematch itself, or the same game gathering afresh."""
    afresh = [table for table in await tables.all_at(venue.chat, venue.topic) if not table.follows]
    for table in filter(None, (await tables.rematch_of(entry.id), *afresh)):
        if table.status == "lobby" and table.game is entry.game and (table.follows or table.has_free_seat):
            return table
    return None


async def open_rematch(core: Core, tables: Tables, entry: Archived, venue: Venue, host: int) -> AnyTable:
    is_soon = core.clock.now() < (entry.ended_at or 0) + _STILL_AROUND_SECONDS
    players: dict[int, Person | Level] = {}
    for seat, player in enumerate(entry.players):
        if player.level:
            players[seat] = player.level
        elif player.user and (player.user == host or (is_soon and not player.gone)):
            players[seat] = await core.accounts.person(player.user)
    replaced = {seat for seat, player in enumerate(entry.players) if player.former}
    _rules, clock = await remembered(core.database, venue.chat or host, entry.game)
    t = await core.accounts.words(venue.chat or host)
    new = NewTable(
        venue=venue,
        game=entry.game,
        rules=reseated(without_pair_stakes(entry.rules, replaced), list(players)),
        clock=clock,
        host=host,
        players=list(players.values()),
        computer_names=t("computer-names").split(", "),
        follows=entry.id,
    )
    return await tables.open(new)
