"""How long a table pauses. Each person has a speed, and a table goes at that of the slowest who is there."""

from dataclasses import dataclass

from bot.core.accounts import Speed
from bot.features.tables.model.table import AnyTable, Seat


@dataclass(frozen=True, slots=True, order=True)
class Tempo:
    """The greater is the slower."""

    thinking: tuple[float, float]  # the least and the most seconds before a computer player's move
    hold: float  # multiplies the time for which a full trick or a placement stays on the table
    between_deals: float  # multiplies the game's own pause


# A chat takes one edit a second, so a shorter hold would let a trick go unseen.
BRISK = Tempo(thinking=(0.12, 0.12), hold=1, between_deals=0.75)
NORMAL = Tempo(thinking=(0.9, 1.6), hold=1, between_deals=1)
SLOW = Tempo(thinking=(1.8, 2.6), hold=2.5, between_deals=2)

_CHOSEN: dict[Speed, Tempo] = {"slow": SLOW, "normal": NORMAL, "brisk": BRISK}


def tempo(table: AnyTable) -> Tempo:
    """A learner has a word to read on every move, so their table is brisk only by their own choice."""
    usual = BRISK if len(table.players) == 1 and not table.venue.is_lesson else NORMAL
    return max((_CHOSEN.get(seat.speed, usual) for seat in table.seats if seat.present), default=NORMAL)


def must_hide_forced_move(table: AnyTable, seat: Seat) -> bool:
    """From anyone else who has a seat, even one that they have left: they may come back."""
    return seat.present and any(other.user not in (None, seat.user) for other in table.seats)


def is_fleeting(table: AnyTable) -> bool:
    """Whether the next move comes so soon that the table as it stands is not worth a message."""
    return (
        table.status == "playing"
        and tempo(table) is BRISK
        and any(
            seat.turn is not None
            and seat.turn.automatic_after is not None
            and seat.level != "strong"  # its search takes a while
            and not must_hide_forced_move(table, seat)
            and not table.game.pacing(table.view_of(index)).hold
            for index, seat in enumerate(table.seats)
        )
    )
