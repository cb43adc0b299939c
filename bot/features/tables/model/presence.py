"""Leaving, coming back, taking over and pausing: why nobody can block a game."""

from dataclasses import replace

from bot.core.accounts import Person
from bot.core.actor import Actor
from bot.core.names import distinct
from bot.core.outcome import Outcome, happened
from bot.features.archive.model.players import Forfeit, FormerPlayer
from bot.features.tables.model import lobby, turns
from bot.features.tables.model.events import (
    CameBack,
    PreferencesChanged,
    Resumed,
    SeatTakenOver,
    TableOutcome,
    WentAway,
)
from bot.features.tables.model.table import AnyTable, Away, MoveCounts, Seat
from bot.features.tables.model.turns import Moment
from engine.errors import RuleError

MOST_TAKEOVERS = 10  # in one game


def leave(table: AnyTable, user: int | None, moment: Moment) -> TableOutcome:
    """Give the seat up. In a game, the computer takes it with its hand and score."""
    index = table.require_seat(user)
    if table.status == "lobby":
        return lobby.unseat(table, index, moment.now)
    table.require_game()
    return Outcome(table) if table.seats[index].away == "left" else _send_away(table, index, "left", moment)


def hand_over(table: AnyTable, user: int | None, number: int, moment: Moment) -> TableOutcome:
    """Have the computer play for someone who holds up a game that has no clock."""
    table.require_game()
    if table.seat_of(user).away:
        raise RuleError("you-are-away")
    if table.status == "paused":
        raise RuleError("paused")
    for index, seat in enumerate(table.seats):
        if seat.present and seat.turn and seat.turn.number == number and seat.turn.overdue:
            return _send_away(table, index, "handed_over", moment)
    raise RuleError("not-overdue")


def _send_away(table: AnyTable, index: int, why: Away, moment: Moment) -> TableOutcome:
    table = table.with_seat(index, replace(table.seats[index], away=why, draft=""))
    return happened(table, WentAway(index, why)).then(_offer_again(table, index, moment))


def come_back(table: AnyTable, person: Person, moment: Moment) -> TableOutcome:
    table.require_game()
    index = table.require_seat(person.id)
    if not table.seats[index].away:
        return Outcome(table)
    if not person.reachable:
        raise RuleError("unblock-first")
    return happened(table, CameBack(index)).then(_occupy(table, index, table.seats[index], moment))


def take_seat(table: AnyTable, index: int, person: Person, moment: Moment) -> TableOutcome:
    table.require_game()
    if (own := table.index_of(person.id)) is not None:
        if own != index:
            raise RuleError("already-seated")
        return come_back(table, person, moment)
    if index >= len(table.seats) or table.seats[index].away != "left" or table.venue.is_tournament:
        raise RuleError("seat-taken")
    # By seat, this person's own earlier spell at the table.
    earlier = {
        i: each for i, seat in enumerate(table.seats) for each in seat.former if each.user == person.id
    }
    if earlier.keys() - {index}:
        raise RuleError("seen-another-hand")
    if sum(len(seat.former) for seat in table.seats) >= MOST_TAKEOVERS:
        raise RuleError("many-takeovers", most=MOST_TAKEOVERS)

    seat = table.seats[index]
    own_moves, covered_moves = (earlier[index].own_moves, earlier[index].covered_moves) if earlier else (0, 0)
    taken = replace(
        seat,
        name=(earlier and earlier[index].name) or distinct(person.name, names_at(table)),
        user=person.id,
        username=person.username,
        auto_play=person.auto_play,
        speed=person.speed,
        former=(*seat.former, _as_former(table, seat, "left")),
        moves_before_takeover=MoveCounts(seat.own_moves - own_moves, seat.covered_moves - covered_moves),
    )
    return happened(table, SeatTakenOver(index, seat.user)).then(_occupy(table, index, taken, moment))


def expel(table: AnyTable, user: int, computer_name: str, moment: Moment) -> TableOutcome:
    """A computer player takes the seat for good."""
    table.require_game()
    index = table.require_seat(user)
    seat = table.seats[index]
    taken = replace(
        seat,
        name=distinct(computer_name, names_at(table)),
        user=None,
        username=None,
        level="normal",
        away=None,
        draft="",
        former=(*seat.former, _as_former(table, seat, "removed")),
    )
    table = table.with_seat(index, taken)
    return happened(table, SeatTakenOver(index, user)).then(_offer_again(table, index, moment))


def _as_former(table: AnyTable, seat: Seat, why: Forfeit) -> FormerPlayer:
    """Once the seat has moved in a deal, that deal is the leaver's."""
    is_begun = bool(seat.movers) and bool(table.game.to_act(table.state))
    return FormerPlayer(
        name=seat.name,
        user=seat.user,
        last_deal=len(table.sheet.rows) + is_begun,
        forfeit=why,
        own_moves=seat.holders_moves.own,
        covered_moves=seat.holders_moves.covered,
    )


def names_at(table: AnyTable) -> list[str]:
    """Those of everyone who has or had a seat."""
    return [seat.name for seat in table.seats] + [each.name for seat in table.seats for each in seat.former]


def _occupy(table: AnyTable, index: int, seat: Seat, moment: Moment) -> TableOutcome:
    """A table that paused because everyone was away goes on when someone is there."""
    was_deserted = table.status == "paused" and not any(other.present for other in table.seats)
    table = table.with_seat(index, replace(seat, away=None, missed=0))
    return _go_on(table, moment) if was_deserted else _offer_again(table, index, moment)


def pause(table: AnyTable, actor: Actor, now: float) -> TableOutcome:
    table.require_game()
    table.require_seat(actor.user)
    if not table.venue.waits_for_players:
        raise RuleError("tournament-goes-on")
    if actor.user not in table.players:
        raise RuleError("you-are-away")
    return Outcome(table) if table.status == "paused" else turns.pause(table, now)


def resume(table: AnyTable, person: Person, moment: Moment) -> TableOutcome:
    outcome = come_back(table, person, moment)
    return outcome.then(_go_on(outcome.value, moment)) if outcome.value.status == "paused" else outcome


def _go_on(table: AnyTable, moment: Moment) -> TableOutcome:
    outcome: TableOutcome = happened(replace(table, status="playing"), Resumed())
    for index in range(len(table.seats)):
        outcome = outcome.then(_offer_again(outcome.value, index, moment))
    return outcome


def _offer_again(table: AnyTable, index: int, moment: Moment) -> TableOutcome:
    has_turn = table.status == "playing" and table.seats[index].turn
    return turns.offer(table, index, moment) if has_turn else Outcome(table)


def take_preferences(table: AnyTable, person: Person) -> TableOutcome:
    index = table.require_seat(person.id)
    seat = replace(table.seats[index], auto_play=person.auto_play, speed=person.speed)
    if seat == table.seats[index]:
        return Outcome(table)
    return happened(table.with_seat(index, seat), PreferencesChanged(index))
