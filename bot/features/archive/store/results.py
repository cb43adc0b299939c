"""A row for each person whom a game counts for. Stats and seasons are counted from them."""

import json
from collections.abc import Mapping

from bot.core.database import Reader, Transaction
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.disciplines import discipline
from bot.features.archive.model.feats import feats
from bot.features.archive.model.result import Placing, Result, result_of


async def save(transaction: Transaction, entry: Archived) -> None:
    """In place of any that the game had."""
    await transaction.run("DELETE FROM results WHERE game_id = :id", id=entry.id)
    if result_of(entry).counts:
        chat = await transaction.value(
            "SELECT coalesce(filed_with, chat) FROM games WHERE id = :id", id=entry.id
        )
        await transaction.put("results", *rows(entry, chat))


def rows(entry: Archived, chat: int) -> list[dict[str, object]]:
    """Of a game that counts. `chat` is where it does."""
    result = result_of(entry)
    game = {
        "game_id": entry.id,
        "game": discipline(entry.game, entry.rules),
        "mode": entry.mode,
        "ended_at": result.date,
        "seats": len(entry.players),
        "chat": chat,
    }
    return [game | {"number": number} | _columns(result, each) for number, each in enumerate(result.placings)]


async def without_feats(reader: Reader, most: int) -> list[int]:
    """Games that an earlier version stored."""
    return await reader.column(
        "SELECT DISTINCT game_id FROM results WHERE feats IS NULL LIMIT :most", most=most
    )


async def save_feats(transaction: Transaction, game_id: int, entry: Archived | None) -> None:
    """Leaves the places and points as they were stored. With no entry, the game has no feats."""
    result = entry and result_of(entry)
    sql = "SELECT number, seat, is_forfeit FROM results WHERE game_id = :id"
    found = [
        {
            "id": game_id,
            "number": number,
            "feats": _json(feats(result, seat) if result and not is_forfeit else {}),
        }
        for number, seat, is_forfeit in await transaction.all(sql, id=game_id)
    ]
    await transaction.many(
        "UPDATE results SET feats = :feats WHERE game_id = :id AND number = :number", found
    )


def _columns(result: Result, placing: Placing) -> dict[str, object]:
    entry, holder = result.entry, placing.holder
    tally = entry.game.tally(entry.sheet, holder.seat) if placing.has_seat and entry.sheet.rows else None
    return {
        "seat": holder.seat,
        "former": holder.former,
        "user": holder.user or 0,
        "place": placing.place,
        "is_forfeit": placing.forfeit is not None,
        "total": placing.total,
        "side": placing.side,
        "tally": _json(tally or {}),
        "feats": _json({} if placing.forfeit else feats(result, holder.seat)),
    }


def _json(counts: Mapping[str, int]) -> str:
    return json.dumps(counts, separators=(",", ":"))
