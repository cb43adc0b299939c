"""Ratings, kept as they stood after each rated game."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.store.database import Reader, Transaction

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


_RATING = "mu, sigma, games, change"


async def latest(reader: Reader, user: int, game: str) -> Rating:
    row = await reader.one(
        f"SELECT {_RATING} FROM ratings WHERE user = ? AND game = ? ORDER BY games DESC LIMIT 1", user, game
    )
    return Rating(*row or ())


async def in_chat(reader: Reader, chat: int, game: str) -> dict[int, Rating]:
    """By user, as they stood after each one's last game there: a group learns nothing of later ones."""
    rows = await reader.all(
        f"SELECT user, {_RATING} FROM ratings NATURAL JOIN "
        "(SELECT user, game, max(games) games FROM ratings WHERE chat = ? AND game = ? GROUP BY user)",
        *(chat, game),
    )
    return {user: Rating(*rating) for user, *rating in rows}


async def over_time(reader: Reader, user: int, game: str, chat: int | None) -> list[Rating]:
    rows = await reader.all(
        f"SELECT {_RATING} FROM ratings WHERE user = ?1 AND game = ?2 AND (?3 IS NULL OR chat = ?3) "
        "ORDER BY games",
        *(user, game, chat),
    )
    return list(map(Rating._make, rows))


async def after_game(reader: Reader, game_id: int) -> list[Rated]:
    rows = await reader.all(
        f"SELECT user, coalesce(name, ''), {_RATING} FROM ratings LEFT JOIN users ON id = user "
        "WHERE game_id = ? ORDER BY change DESC",
        game_id,
    )
    return [Rated(user, name, Rating(*rating)) for user, name, *rating in rows]


async def save(transaction: Transaction, game_id: int, ratings: Mapping[int, Rating]) -> None:
    await transaction.many(
        f"INSERT INTO ratings (user, {_RATING}, game_id, game, chat) "
        "SELECT ?, ?, ?, ?, ?, id, game, chat FROM games WHERE id = ?",
        [(user, *rating, game_id) for user, rating in ratings.items()],
    )
