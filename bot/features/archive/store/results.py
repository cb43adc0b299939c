"""A row for each person whom a game counts for. Stats and seasons are counted from them."""

import json

from bot.core.database import Transaction
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.disciplines import discipline
from bot.features.archive.model.result import Placing, result_of


async def save(transaction: Transaction, entry: Archived) -> None:
    """In place of any that the game had."""
    await transaction.run("DELETE FROM results WHERE game_id = :id", id=entry.id)
    if not (result := result_of(entry)).counts:
        return
    game = {
        "game_id": entry.id,
        "game": discipline(entry.game, entry.rules),
        "mode": entry.mode,
        "ended_at": result.date,
        "seats": len(entry.players),
        "chat": await transaction.value(
            "SELECT coalesce(filed_with, chat) FROM games WHERE id = :id", id=entry.id
        ),
    }
    rows = (game | {"number": number} | _columns(entry, each) for number, each in enumerate(result.placings))
    await transaction.put("results", *rows)


def _columns(entry: Archived, placing: Placing) -> dict[str, object]:
    holder = placing.holder
    tally = entry.game.tally(entry.sheet, holder.seat) if placing.has_seat and entry.sheet.rows else None
    return {
        "seat": holder.seat,
        "former": holder.former,
        "user": holder.user or 0,
        "place": placing.place,
        "is_forfeit": placing.forfeit is not None,
        "total": placing.total,
        "side": placing.side,
        "tally": json.dumps(tally or {}, separators=(",", ":")),
    }
