"""A row for each person or guest in each finished game. Stats and seasons are counted from them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

from bot.core.database import Transaction
from bot.features.archive.model.archived import Mode
from locales.spelling import plain


@dataclass(frozen=True)
class ResultRow:
    seat: int
    user: int  # 0 for a guest
    guest: str  # a guest's name, folded; otherwise empty
    place: int
    total: int
    tally: str
    side: int | None = None  # in pairs


async def save(
    transaction: Transaction,
    game_id: int,
    game: str,
    mode: Mode,
    ended_at: float,
    results: Sequence[ResultRow],
) -> None:
    """In place of any that the game had. `game` is the discipline."""
    await transaction.run("DELETE FROM results WHERE game_id = :id", id=game_id)
    await transaction.many(
        "INSERT INTO results "
        "(seat, user, guest, place, total, tally, side, mode, ended_at, game_id, game, chat) "
        "SELECT :seat, :user, :guest, :place, :total, :tally, :side, :mode, :ended_at, id, :game, "
        "coalesce(filed_with, chat) FROM games WHERE id = :id",
        [
            {"id": game_id, "game": game, "mode": mode, "ended_at": ended_at} | asdict(result)
            for result in results
        ],
    )


def guest_key(name: str) -> str:
    return plain(name)
