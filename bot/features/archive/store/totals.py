"""Adding finished games that have no deals, many at a time."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from bot.core.database import Transaction
from bot.features.archive.model.archived import Archived
from bot.features.archive.store import results
from bot.features.archive.store.archive import sheet_json
from bot.features.house_rules.model import stored

_NEW_GAME = (
    "INSERT INTO games (id, chat, topic, game, live, status, rules, sheet, updated_at, ended_at, note) "
    "VALUES (:id, :chat, :topic, :game, 1, 'finished', :rules, :sheet, :ended_at, :ended_at, :note)"
)
_NEW_PLAYER = (
    "INSERT INTO players (game_id, seat, name, user, forfeit) VALUES (:id, :seat, :name, :user, :forfeit)"
)


async def add(transaction: Transaction, entries: Sequence[Archived]) -> list[Archived]:
    """Returns them with their ids, which follow their order."""
    last = await transaction.value("SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'games'")
    added = [replace(entry, id=game_id) for game_id, entry in enumerate(entries, start=last + 1)]
    rules_json = cache(stored.to_json)
    games = [
        vars(entry) | {"game": entry.game.name, "rules": rules_json(entry.rules), "sheet": sheet_json(entry)}
        for entry in added
    ]
    players = [
        vars(player) | {"id": entry.id, "seat": seat}
        for entry in added
        for seat, player in enumerate(entry.players)
    ]
    await transaction.many(_NEW_GAME, games)
    await transaction.many(_NEW_PLAYER, players)
    await transaction.put("results", *(row for entry in added for row in results.rows(entry, entry.chat)))
    return added
