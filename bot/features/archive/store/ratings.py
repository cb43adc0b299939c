"""Ratings, kept as they stood after each rated game."""

import math
from collections.abc import Mapping
from sqlite3 import Row
from typing import NamedTuple

from bot.core.database import Reader, Transaction

PROVISIONAL_GAMES = 5


class Rating(NamedTuple):
    mu: float = 1500
    sigma: float = 150
    games: int = 0
    change: int = 0  # in the last of them

    @property
    def points(self) -> int:
        return round(self.mu)

    @property
    def is_provisional(self) -> bool:
        return self.games < PROVISIONAL_GAMES


class Rated(NamedTuple):
    user: int
    name: str
    rating: Rating


def _rating(row: Row) -> Rating:
    return Rating(mu=row["mu"], sigma=row["sigma"], games=row["games"], change=row["change"])


async def latest(reader: Reader, user: int, game: str) -> Rating:
    sql = "SELECT * FROM ratings WHERE user = :user AND game = :game ORDER BY games DESC LIMIT 1"
    row = await reader.one(sql, user=user, game=game)
    return _rating(row) if row else Rating()


async def in_chat(reader: Reader, chat: int, game: str, before: float = math.inf) -> dict[int, Rating]:
    """By user, as they stood after each one's last game there: a group learns nothing of later ones."""
    rows = await reader.all(
        "SELECT * FROM ratings NATURAL JOIN "
        "(SELECT user, game, max(games) games FROM ratings "
        "WHERE chat = :chat AND game = :game AND game_id NOT IN "
        "(SELECT id FROM games WHERE :is_bounded AND chat = :chat AND ended_at >= :before) GROUP BY user)",
        chat=chat,
        game=game,
        before=before,
        is_bounded=before < math.inf,
    )
    return {row["user"]: _rating(row) for row in rows}


async def over_time(
    reader: Reader, user: int, game: str, chat: int | None, start: float = -math.inf, end: float = math.inf
) -> list[Rating]:
    rows = await reader.all(
        "SELECT mu, sigma, games, change FROM ratings CROSS JOIN games played ON id = game_id "
        "WHERE user = :user AND ratings.game = :game AND (:chat IS NULL OR ratings.chat = :chat) "
        "AND ended_at >= :start AND ended_at < :end ORDER BY games",
        start=start,
        end=end,
        user=user,
        game=game,
        chat=chat,
    )
    return list(map(_rating, rows))


async def after_game(reader: Reader, game_id: int) -> list[Rated]:
    """Without anyone who is being forgotten: a table's messages are redrawn before their ratings go."""
    rows = await reader.all(
        "SELECT ratings.*, name FROM ratings LEFT JOIN users ON id = user "
        "WHERE game_id = :id AND erasure IS NULL ORDER BY change DESC",
        id=game_id,
    )
    return [Rated(row["user"], row["name"] or "", _rating(row)) for row in rows]


async def save(transaction: Transaction, game_id: int, game: str, ratings: Mapping[int, Rating]) -> None:
    await transaction.many(
        "INSERT INTO ratings (user, mu, sigma, games, change, game_id, game, chat) "
        "SELECT :user, :mu, :sigma, :games, :change, id, :game, chat FROM games WHERE id = :id",
        [{"id": game_id, "game": game, "user": user} | rating._asdict() for user, rating in ratings.items()],
    )
