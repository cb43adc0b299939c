"""Who is rated for a game that has ended, and in what order."""

from bot.features.tables.model.events import Finished
from bot.features.tables.model.table import NO_MOVES, AnyTable


def ranks(table: AnyTable, ending: Finished) -> dict[int, int]:
    """Places by user; empty if the game does not count.

    A player who left the game to others, or resigned, comes last. One who took a seat over gets no place,
    unless they too left it to the computer or resigned.
    """
    counts = ending.how == "finished" or table.is_past_half_way or ending.resigned is not None
    if not (counts and table.is_rated):
        return {}
    last = len(table.seats) + 1
    ranked: dict[int, int] = {}
    for seat, place in zip(table.seats, table.sheet.places, strict=True):
        ranked |= {each.user: last for each in seat.former if each.user and each.user != seat.user}
        never_came = seat.invited and not seat.own_moves and not seat.former
        if seat.user is None or never_came:
            continue
        if seat.was_covered or seat.user == ending.resigned:
            ranked[seat.user] = last
        elif seat.moves_before_takeover == NO_MOVES:
            ranked[seat.user] = place
    return ranked
