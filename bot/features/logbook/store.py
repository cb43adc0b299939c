"""Who typed a game, and a game's date, note and photo."""

from collections.abc import Iterable, Mapping

from bot.core.database import Reader, Transaction


async def typed_in(reader: Reader, chat: int, message: int) -> int | None:
    sql = "SELECT id FROM typed_games JOIN games ON id = game_id WHERE message = :message AND chat = :chat"
    game_id: int | None = await reader.value(sql, chat=chat, message=message)
    return game_id


async def keeper(reader: Reader, game_id: int) -> int | None:
    """Who kept its sheet, or typed its totals."""
    user: int | None = await reader.value(
        "SELECT keeper FROM sheets WHERE id = :id UNION ALL SELECT user FROM typed_games WHERE game_id = :id",
        id=game_id,
    )
    return user


async def photo(reader: Reader, game_id: int) -> str | None:
    file_id: str | None = await reader.value(
        "SELECT file_id FROM game_photos WHERE game_id = :id", id=game_id
    )
    return file_id


async def save_photo(transaction: Transaction, game_id: int, file_id: str | None, user: int | None) -> None:
    await transaction.run("DELETE FROM game_photos WHERE game_id = :id", id=game_id)
    if file_id:
        await transaction.put("game_photos", {"game_id": game_id, "user": user, "file_id": file_id})


async def save_notes(transaction: Transaction, by_game: Mapping[int, str]) -> None:
    rows = [{"id": game_id, "note": note} for game_id, note in by_game.items()]
    await transaction.many("UPDATE games SET note = :note WHERE id = :id", rows)


async def save_date(transaction: Transaction, game_id: int, ended_at: float) -> None:
    for sql in (
        "UPDATE games SET ended_at = :ended_at WHERE id = :id",
        "UPDATE results SET ended_at = :ended_at WHERE game_id = :id",
    ):
        await transaction.run(sql, id=game_id, ended_at=ended_at)


async def notes_near(reader: Reader, user: int, clubs: Iterable[int]) -> dict[int, dict[int, str]]:
    """By club and game: the notes in those clubs, and on any game that the user played or kept."""
    rows = await reader.all(
        "SELECT coalesce(filed_with, chat) club, id, note FROM games WHERE note != '' AND ("
        "coalesce(filed_with, chat) IN (SELECT value FROM json_each(:clubs)) OR chat = :user "
        "OR id IN (SELECT game_id FROM players WHERE user = :user UNION SELECT game_id FROM typed_games "
        "WHERE user = :user UNION SELECT id FROM sheets WHERE keeper = :user))",
        clubs=str(list(clubs)),
        user=user,
    )
    notes: dict[int, dict[int, str]] = {}
    for club, game_id, note in rows:
        notes.setdefault(club, {})[game_id] = note
    return notes


async def forget(transaction: Transaction, user: int, claimed_games: Iterable[int]) -> None:
    """A paper has its players' names on it, so the photo of any game of theirs goes."""
    await transaction.run(
        "DELETE FROM game_photos WHERE user = :user OR game_id IN (SELECT value FROM json_each(:claimed) "
        "UNION SELECT game_id FROM players WHERE user = :user)",
        user=user,
        claimed=str(list(claimed_games)),
    )
    await transaction.run("UPDATE typed_games SET user = NULL WHERE user = :user", user=user)
