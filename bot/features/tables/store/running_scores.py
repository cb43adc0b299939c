"""The score that a game which is over offers to play on with. It is kept until a later game takes it up."""

import json
from collections.abc import Sequence

from bot.core.database import Reader, Transaction
from bot.features.tables.model.playing_on import RunningScore


async def save(transaction: Transaction, game_id: int, totals: Sequence[int]) -> None:
    sql = "UPDATE games SET running_score = :totals WHERE id = :id"
    await transaction.run(sql, id=game_id, totals=json.dumps(totals))


async def hand_over(transaction: Transaction, earlier: int, later: int, carried: Sequence[int]) -> None:
    await transaction.run("UPDATE games SET running_score = NULL WHERE id = :id", id=earlier)
    sql = "UPDATE games SET carried = :carried WHERE id = :id"
    await transaction.run(sql, id=later, carried=json.dumps(carried))


async def load(reader: Reader, game_id: int) -> RunningScore | None:
    seats = await reader.all(
        "SELECT user, players.name, level, total.value total FROM games, json_each(running_score) total "
        "JOIN players ON game_id = games.id AND seat = total.key WHERE games.id = :id ORDER BY seat",
        id=game_id,
    )
    if not seats:
        return None
    people = {seat["user"]: seat["total"] for seat in seats if seat["user"]}
    return RunningScore(people, {seat["name"]: seat["total"] for seat in seats if seat["level"]})
