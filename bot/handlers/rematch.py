"""A finished game's rules and players at a new table, asked for in the chat or at the live table."""

from bot.handlers.services import Services
from bot.house_rules.seats import reseated, without_pair_stakes
from bot.house_rules.stored import remembered
from bot.records.archive import Archived
from bot.store.people import Person
from bot.tables.opening import NewTable
from bot.tables.table import AnyTable
from bot.tables.venues import Venue
from engine.game import Level

_STILL_AROUND_SECONDS = 900  # a rematch this soon seats everyone who played


async def lobby_for_rematch(app: Services, entry: Archived, venue: Venue) -> AnyTable | None:
    """One that is open already: the rematch itself, or the same game gathering afresh."""
    afresh = [table for table in await app.tables.all_at(venue.chat, venue.topic) if not table.follows]
    for table in filter(None, (await app.tables.rematch_of(entry.id), *afresh)):
        if table.status == "lobby" and table.game is entry.game and (table.follows or table.has_free_seat):
            return table
    return None


async def open_rematch(app: Services, entry: Archived, venue: Venue, host: int) -> AnyTable:
    is_soon = app.clock.now() < (entry.ended_at or 0) + _STILL_AROUND_SECONDS
    players: dict[int, Person | Level] = {}
    for seat, player in enumerate(entry.players):
        if player.level:
            players[seat] = player.level
        elif player.user and (player.user == host or (is_soon and not player.gone)):
            players[seat] = await app.people.person(player.user)
    replaced = {seat for seat, player in enumerate(entry.players) if player.former}
    _rules, clock = await remembered(app.database, venue.chat or host, entry.game)
    t = await app.people.words(venue.chat or host)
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
    return await app.tables.open(new)
