"""Who is rated for a game that has ended, and in what order."""

from bot.features.archive.model.result import result_of
from bot.features.tables.model.events import Finished
from bot.features.tables.model.table import AnyTable


def ranks(table: AnyTable, ending: Finished) -> dict[int, int]:
    """Places by user; empty if the game is not rated. One who forfeited or resigned is below all the rest."""
    counts = ending.how == "finished" or table.is_past_half_way or ending.resigned is not None
    if not (counts and table.is_rated):
        return {}
    never_came = {seat.user for seat in table.seats if seat.invited and not (seat.own_moves or seat.former)}
    last = len(table.seats) + 1
    ranked = {
        user: last if placing.forfeit else placing.place
        for placing in result_of(table.archived()).placings
        if (user := placing.holder.user) and user not in never_came
    }
    return ranked | {ending.resigned: last} if ending.resigned and ranked else ranked
