"""Where a table stands in its lesson. The moves made so far tell, so nothing more is stored."""

from dataclasses import dataclass

from bot.features.lessons.model import LEARNER, is_same_move
from bot.features.tables.model.deal_sources import Script, SetDeal
from bot.features.tables.model.table import AnyTable
from engine.game import Move


@dataclass(frozen=True)
class LessonStep:
    about_last_move: str | None  # the key of what the coach says
    about_next_move: str | None
    next_move: Move | None  # None while it is not the learner's turn, or they may choose


def lesson_step(table: AnyTable) -> LessonStep | None:
    """None in the real game that follows the set deals."""
    if not isinstance(script := table.deal_source, Script):
        return None
    seat, scored = table.seats[LEARNER], len(table.sheet.rows)
    number = scored if table.game.to_act(table.state) else scored - 1
    deal, moves_made = script.deals[number], len(seat.movers)
    about_last = _said_after(deal, moves_made) if moves_made else None
    if seat.turn is None:
        return LessonStep(about_last, None, None)
    return LessonStep(about_last, f"learn-{deal.name}-{moves_made + 1}", table.scripted_move(LEARNER))


def about_last_deal(table: AnyTable) -> str | None:
    """The key of the coach's last word on the set deal that was scored last."""
    if not (isinstance(script := table.deal_source, Script) and table.sheet.rows):
        return None
    deal = script.deals[len(table.sheet.rows) - 1]
    return _said_after(deal, len(deal.moves[LEARNER]))


def _said_after(deal: SetDeal, move_number: int) -> str:
    return f"learn-{deal.name}-{move_number}-done"


def taught_instead(table: AnyTable, move: Move) -> Move | None:
    """The move being taught, if the learner's is another. An illegal one raises the rule that it breaks."""
    taught = table.scripted_move(LEARNER) if table.venue.is_lesson else None
    if taught is None or is_same_move(move, taught):
        return None
    table.game.apply(table.state, LEARNER, move)
    return taught
