"""A finished game's rules and players at a new table."""

from bot.core.core import Core
from bot.features.archive.model.archived import Archived
from bot.features.tables.commands.opening import plan_rematch
from bot.features.tables.commands.tables import Tables
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import Venue


async def lobby_for_rematch(tables: Tables, entry: Archived, venue: Venue) -> AnyTable | None:
    return await tables.lobby_for_rematch(entry, venue)


async def open_rematch(core: Core, tables: Tables, entry: Archived, venue: Venue, host: int) -> AnyTable:
    return await tables.open(await plan_rematch(core, entry, venue, host))
