"""Imports, and which games each one brought."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from bot.core.database import Reader, Transaction
from bot.features.archive.model.results_file import ExportedGame

_GAMES = "imported_games JOIN games ON games.id = game_id"


class Import(NamedTuple):
    id: int
    chat: int
    added_at: float
    games: int
    first: float  # when its earliest game ended
    last: float


async def begin(transaction: Transaction, now: float) -> int:
    return int(await transaction.value("INSERT INTO imports (added_at) VALUES (:now) RETURNING id", now=now))


async def set_whole(transaction: Transaction, import_id: int, is_whole: bool) -> None:
    await transaction.run("UPDATE imports SET is_whole = :whole WHERE id = :id", id=import_id, whole=is_whole)


async def add_games(transaction: Transaction, import_id: int, marks: Mapping[int, int]) -> None:
    rows = ({"game_id": game_id, "import_id": import_id, "mark": mark} for game_id, mark in marks.items())
    await transaction.put("imported_games", *rows)


async def keep_places(transaction: Transaction, games: Iterable[tuple[int, ExportedGame]]) -> None:
    """A club's file has no computer's seat and no takeover, so totals alone cannot give these again."""
    await transaction.many(
        "UPDATE results SET place = :place, side = :side, seats = :seats, mode = :mode "
        "WHERE game_id = :id AND seat = :seat "
        "AND (place, side, seats, mode) IS NOT (:place, :side, :seats, :mode)",
        [
            vars(result) | {"id": game_id, "seat": seat, "seats": game.seats, "mode": game.mode}
            for game_id, game in games
            for seat, result in enumerate(game.results)
        ],
    )


async def remove_some(transaction: Transaction, import_id: int, most: int) -> bool:
    """False once none of its games is left, and it is gone too."""
    sql = "SELECT game_id FROM imported_games WHERE import_id = :id LIMIT :most"
    ids = await transaction.column(sql, id=import_id, most=most)
    await transaction.run("DELETE FROM games WHERE id IN (SELECT value FROM json_each(:ids))", ids=str(ids))
    if not ids:
        await transaction.run("DELETE FROM imports WHERE id = :id", id=import_id)
    return bool(ids)


async def unfinished(reader: Reader) -> list[int]:
    return await reader.column("SELECT id FROM imports WHERE NOT is_whole")


async def of_club(reader: Reader, chat: int) -> list[Import]:
    """The latest first."""
    return await _imports(reader, "is_whole AND chat = :chat", chat=chat)


async def by_id(reader: Reader, import_id: int) -> Import | None:
    return next(iter(await _imports(reader, "import_id = :id", id=import_id)), None)


async def _imports(reader: Reader, where: str, **parameters: int) -> list[Import]:
    rows = await reader.all(
        "SELECT import_id, chat, added_at, count(*), min(ended_at), max(ended_at) "
        f"FROM {_GAMES} JOIN imports ON imports.id = import_id WHERE {where} "
        "GROUP BY import_id ORDER BY import_id DESC",
        **parameters,
    )
    return [Import(*row) for row in rows]


async def marks(reader: Reader, chat: int) -> dict[int, int]:
    """By game."""
    rows = await reader.all(f"SELECT game_id, mark FROM {_GAMES} WHERE chat = :chat", chat=chat)
    return {row["game_id"]: row["mark"] for row in rows}


async def keep_mark(transaction: Transaction, game_id: int) -> None:
    """Before a game is deleted, so that the same file does not bring it back."""
    await transaction.run(
        "INSERT INTO deleted_imported_games SELECT import_id, mark FROM imported_games WHERE game_id = :id",
        id=game_id,
    )


async def deleted_marks(reader: Reader, chat: int) -> list[int]:
    return await reader.column(
        "SELECT mark FROM deleted_imported_games "
        f"WHERE import_id IN (SELECT import_id FROM {_GAMES} WHERE chat = :chat)",
        chat=chat,
    )
