"""A new lobby with a finished game's rules and players, asked for in the chat or at the live table."""

from bot.handlers.services import Services
from bot.house_rules.seats import reseated, without_pair_stakes
from bot.house_rules.stored import remembered
from bot.records.archive import Archived
from bot.store.people import Person
from bot.tables.table import AnyTable
from bot.tables.tables import NewTable
from bot.tables.venues import Venue
from engine.game import Level

_STILL_AROUND_SECONDS = 900  # a rematch this soon seats everyone who played


async def open_rematch(app: Services, entry: Archived, venue: Venue, host: int | None) -> AnyTable:
    is_soon = app.clock.now() < (entry.ended_at or 0) + _STILL_AROUND_SECONDS
    players: dict[int, Person | Level] = {}
    for seat, player in enumerate(entry.players):
        if player.level:
            players[seat] = player.level
        elif player.user and (player.user == host or (is_soon and not player.gone)):
            players[seat] = await app.people.person(player.user)
    replaced = {seat for seat, player in enumerate(entry.players) if player.former}
    _rules, clock = await remembered(app.database, venue.chat, entry.game)
    t = await app.people.words(venue.chat)
    new = NewTable(
        venue=venue,
        game=entry.game,
        rules=reseated(without_pair_stakes(entry.rules, replaced), list(players)),
        clock=clock,
        host=host,
        players=list(players.values()),
        computer_names=t("computer-names").split(", "),
    )
    return await app.tables.open(new)
