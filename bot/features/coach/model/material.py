"""What of a record can be reviewed, and the way back to one of its moments."""

from collections.abc import Collection, Container
from dataclasses import dataclass
from typing import Any

from bot.core.accounts import is_private
from bot.features.archive.model.archived import Archived
from bot.features.archive.model.players import Player
from bot.features.archive.model.record import Record
from bot.features.coach.model.puzzle import Puzzle
from engine.game import AnyPublicView, Better, Reopened
from engine.review import Decision, Mistake, decisions
from engine.sheet import Sheet


@dataclass(frozen=True)
class Material:
    """For one seat's review."""

    decisions: list[Decision]
    finished: list[Reopened[object]]  # the deals that its luck is counted over


@dataclass(frozen=True)
class Moment:
    decision: Decision
    step: int  # how many moves had been made in the deal
    public: AnyPublicView
    sheet: Sheet[Any]
    state: object  # only to check a move against: it holds every hand


@dataclass(frozen=True)
class Posed:
    """A puzzle with its position."""

    puzzle: Puzzle
    entry: Archived
    moment: Moment

    @property
    def mistake(self) -> Mistake:
        return Mistake(self.moment.decision, Better(self.puzzle.better, self.puzzle.loss))


def own_deals(entry: Archived, record: Record, user: int, rated: Collection[int]) -> list[int]:
    """The numbers of the user's deals, without those in which the moves may have been somebody else's.

    The first release recorded neither who made a move nor who had held a seat. It shows only that the
    computer had the seat at the end, or that the user took it over and so is not among the `rated`.
    """
    if (held := entry.deals_of(user)) is None:
        return []
    seat, deals = held
    shared_the_seat = entry.players[seat].gone or (bool(rated) and user not in rated)
    return [number for number in deals if not shared_the_seat or record.movers[number - 1]]


def choices_made(player: Player, user: int) -> int | None:
    """By a user whose seat was taken over: later ones in their last deal are the newcomer's.

    None for whoever kept the seat to the end, and in the games of releases that did not count them.
    """
    left = next((each for each in reversed(player.former) if each.user == user), None)
    is_counted = left and player.user != user and (left.own_moves or left.covered_moves)
    return left.own_moves if left and is_counted else None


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


def moment_of(record: Record, puzzle: Puzzle) -> Moment:
    game, seat = record.game, puzzle.seat
    reopened = game.reopen(record.rules, record.replay().sheet, record.deals)
    deal = next(each for each in reopened if each.number == puzzle.deal)
    step = [step for step, (mover, _) in enumerate(deal.moves) if mover == seat][puzzle.move_index]
    state = deal.state
    for mover, move in deal.moves[:step]:
        state = game.apply(state, mover, move)
    decision = Decision(
        deal.number, seat, puzzle.move_index, game.seat_view(state, seat), deal.moves[step][1]
    )
    return Moment(decision, step, game.public_view(state), game.sheet(state), state)


def group_of(entry: Archived) -> int | None:
    """The group that the game was played in, which may be shown a mistake."""
    return entry.chat if entry.chat and not is_private(entry.chat) else None
