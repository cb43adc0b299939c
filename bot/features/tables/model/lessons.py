"""Where a table stands in its lesson. The moves made so far tell, so nothing more is stored."""

from dataclasses import dataclass

from bot.features.lessons.model import LESSONS
from bot.features.lessons.model.lesson import SetDeal
from bot.features.tables.model.table import AnyTable
from bot.features.tables.model.venues import LessonVenue
from engine.game import Move

LEARNER = 0


@dataclass(frozen=True)
class LessonStep:
    """The keys of what the coach says."""

    done: str | None  # of the learner's last move
    coming: str | None  # of the one to be made now
    move: Move | None  # which that is


def set_deals(table: AnyTable) -> list[SetDeal]:
    is_set = isinstance(table.venue, LessonVenue) and not table.venue.is_real
    return list(LESSONS[table.game.name].deals) if is_set else []


def is_over(table: AnyTable) -> bool:
    return 0 < len(set_deals(table)) <= len(table.sheet.rows)


def taught_move(table: AnyTable, seat: int) -> Move | None:
    """For a seat that is to act. None where it may choose."""
    deals = set_deals(table)
    return deals[len(table.sheet.rows)].move(seat, len(table.seats[seat].movers)) if deals else None


def step(table: AnyTable) -> LessonStep | None:
    if not (deals := set_deals(table)):
        return None
    seat, scored = table.seats[LEARNER], len(table.sheet.rows)
    number, made = scored if table.game.to_act(table.state) else scored - 1, len(seat.movers)
    if made or not number:
        done = f"learn-{deals[number].name}-{made}-done" if made else None
    else:
        done = f"learn-{deals[number - 1].name}-{len(deals[number - 1].moves[LEARNER])}-done"
    if seat.turn is None:
        return LessonStep(done, None, None)
    return LessonStep(done, f"learn-{deals[number].name}-{made + 1}", taught_move(table, LEARNER))
