"""Working out the feats of games that were stored without them."""

import logging
from collections.abc import Mapping

from bot.core.database import Database
from bot.features.archive.store import results
from bot.features.archive.store.archive import Archive
from engine.game import AnyGame

log = logging.getLogger(__name__)

_GAMES_A_STEP = 20


async def fill_in_feats(database: Database, engines: Mapping[str, AnyGame]) -> None:
    """A few games at a time, while play goes on. What a stop cuts short, the next start finishes."""
    while games := await results.without_feats(database, _GAMES_A_STEP):
        async with database.transaction() as transaction:
            for game_id in games:
                try:
                    entry = await Archive(transaction, engines).get(game_id)
                    await results.save_feats(transaction, game_id, entry)
                except (ValueError, LookupError):
                    log.exception("Game %s cannot be read, so it sets no records", game_id)
                    await results.save_feats(transaction, game_id, None)
