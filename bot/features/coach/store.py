"""Reviews and their puzzles. They go with their game."""

from sqlite3 import Row

from bot.core.codec import codec
from bot.core.database import Reader, Transaction
from bot.features.coach.model.puzzle import Puzzle, Reviewed, StoredReview
from engine.review import Retry, Review

_REVIEWS = (
    "SELECT game_id, game, coalesce(ended_at, updated_at) ended_at, scale, decisions, loss, luck "
    "FROM reviews JOIN games ON id = game_id WHERE user = :user"
)
_DUE = "FROM puzzles WHERE user = :user AND due_at <= :now"


async def review(reader: Reader, game_id: int, user: int) -> StoredReview | None:
    if (row := await reader.one(f"{_REVIEWS} AND game_id = :id", user=user, id=game_id)) is None:
        return None
    sql = "SELECT * FROM puzzles WHERE user = :user AND game_id = :id ORDER BY id"
    puzzles = await reader.all(sql, user=user, id=game_id)
    return StoredReview(Reviewed(**dict(row)), [_puzzle(each) for each in puzzles])


async def history(reader: Reader, user: int, most: int) -> list[Reviewed]:
    """The latest so many of each game, in the order played."""
    rows = await reader.all(
        "SELECT game_id, game, ended_at, scale, decisions, loss, luck FROM ("
        "SELECT *, row_number() OVER (PARTITION BY game ORDER BY ended_at DESC, game_id DESC) age "
        f"FROM ({_REVIEWS} AND decisions > 0)) WHERE age <= :most ORDER BY ended_at, game_id",
        user=user,
        most=most,
    )
    return [Reviewed(**dict(row)) for row in rows]


async def save_review(transaction: Transaction, game_id: int, user: int, scale: float, found: Review) -> None:
    """Nothing is kept if the game was deleted, or its player forgotten, while it was being reviewed."""
    is_theirs = await transaction.value(
        "SELECT :user IN (SELECT user FROM players WHERE game_id = :id "
        "UNION SELECT user FROM former_players WHERE game_id = :id) "
        "AND NOT EXISTS (SELECT 1 FROM users WHERE id = :user AND erasure IS NOT NULL)",
        id=game_id,
        user=user,
    )
    if not is_theirs or await review(transaction, game_id, user):
        return
    key = {"user": user, "game_id": game_id}
    figures = {"scale": scale, "decisions": found.decisions, "loss": found.loss, "luck": found.luck}
    await transaction.put("reviews", key | figures)
    puzzles = (
        {"seat": each.decision.seat, "deal": each.decision.deal, "move_index": each.decision.index}
        | {"better": each.better.move, "loss": each.better.loss}
        for each in found.costliest
    )
    await transaction.put("puzzles", *(key | each for each in puzzles))


async def puzzle(reader: Reader, puzzle_id: int, user: int) -> Puzzle | None:
    row = await reader.one("SELECT * FROM puzzles WHERE id = :id AND user = :user", id=puzzle_id, user=user)
    return _puzzle(row) if row else None


async def place_of(reader: Reader, puzzle: Puzzle) -> tuple[int, int]:
    [(number, count)] = await reader.all(
        "SELECT count(*) FILTER (WHERE id < :id), count(*) "
        "FROM puzzles WHERE user = :user AND game_id = :game",
        id=puzzle.id,
        user=puzzle.user,
        game=puzzle.game_id,
    )
    return number, count


async def count_due(reader: Reader, user: int, now: float) -> int:
    return int(await reader.value(f"SELECT count(*) {_DUE}", user=user, now=now))


async def next_due(reader: Reader, user: int, now: float, game_id: int) -> int | None:
    """From that game; then those that have returned, oldest first; then the latest game's costliest."""
    order = "game_id != :id, tries = 0, due_at, game_id DESC, id"
    found: int | None = await reader.value(
        f"SELECT id {_DUE} ORDER BY {order} LIMIT 1", user=user, now=now, id=game_id
    )
    return found


async def standing(reader: Reader, user: int, now: float) -> tuple[int, int, float | None]:
    """How many are learnt, how many will return, and when the first of those does."""
    [(learnt, waiting, returns_at)] = await reader.all(
        "SELECT count(*) FILTER (WHERE due_at IS NULL), count(*) FILTER (WHERE due_at > :now), "
        "min(due_at) FILTER (WHERE due_at > :now) FROM puzzles WHERE user = :user",
        user=user,
        now=now,
    )
    return learnt, waiting, returns_at


async def save_try(transaction: Transaction, before: Puzzle, after: Puzzle) -> None:
    """Only while that try is open, so a late draft cannot undo an answer."""
    await transaction.run(
        "UPDATE puzzles SET due_at = :due_at, tries = :tries, streak = :streak, draft = :draft, "
        "retry = :retry WHERE id = :id AND tries = :tries_before",
        id=before.id,
        tries_before=before.tries,
        due_at=after.due_at,
        tries=after.tries,
        streak=after.streak,
        draft=after.draft,
        retry=after.retry and codec(Retry).dump_json(after.retry).decode(),
    )


async def forget(transaction: Transaction, user: int) -> None:
    await transaction.run("DELETE FROM reviews WHERE user = :user", user=user)


def _puzzle(row: Row) -> Puzzle:
    return Puzzle(**dict(row) | {"retry": row["retry"] and codec(Retry).validate_json(row["retry"])})
