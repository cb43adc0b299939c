"""What of a record can be reviewed, and what of a review is shown."""

from collections.abc import Container
from dataclasses import dataclass

from bot.core.accounts import is_private
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.record import Record
from engine.game import Reopened
from engine.review import Decision, Mistake, Review, decisions

SHOWN = 3  # of a review's mistakes


@dataclass(frozen=True)
class Material:
    """For one seat's review."""

    decisions: list[Decision]
    finished: list[Reopened[object]]  # the deals that its luck is counted over


def material(record: Record, seat: int, deals: Container[int] | None = None) -> Material:
    """From the deals with these numbers, leaving out the moves of the clock and of the computer."""
    sheet = record.replay().sheet
    reopened = record.game.reopen(record.rules, sheet, record.deals)
    chosen = [deal for deal in reopened if deals is None or deal.number in deals]
    made = (each for deal in chosen for each in decisions(record.game, deal, seat))
    return Material(
        [each for each in made if _was_own(record, each)],
        [deal for deal in chosen if deal.number <= len(sheet.rows)],
    )


def _was_own(record: Record, decision: Decision) -> bool:
    """A move counts as a person's unless the record says otherwise."""
    movers = record.movers[decision.deal - 1] if record.movers else None
    return not movers or movers[decision.seat][decision.index :][:1] in ((), ("person",))


def shown_mistakes(review: Review) -> list[Mistake]:
    return review.costliest[:SHOWN]


def group_of(entry: Archived) -> int | None:
    """The group that the game was played in, which may be shown a mistake."""
    return entry.chat if entry.chat and not is_private(entry.chat) else None
