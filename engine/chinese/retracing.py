"""A finished deal as it was set, whatever the rules say today."""

from dataclasses import dataclass, field, replace

from engine.cards import Card, rank_of
from engine.chinese.board import Board
from engine.chinese.notation import read_placement
from engine.chinese.record import Written


@dataclass(frozen=True, kw_only=True)
class Moment:
    """Every board and discard after a placement, and the cards of whoever places next."""

    boards: tuple[Board, ...]
    discards: tuple[tuple[Card, ...], ...]
    mover: int | None = None
    street: int = 0  # the mover's, from 1
    added: Board = field(default_factory=Board)
    thrown: tuple[Card, ...] = ()
    next_seat: int | None = None
    next_hand: tuple[Card, ...] = ()


def retrace(written: Written) -> list[Moment]:
    """The empty boards, and then each placement. A deal from a real table has only its finished boards."""
    finished, placements = written.boards or (), written.placements or ()
    boards = [Board()] * len(finished) if placements else list(finished)
    discards: list[tuple[Card, ...]] = [()] * len(finished)
    moments = [Moment(boards=tuple(boards), discards=tuple(discards))]
    for made in placements:
        added, seat = read_placement(made.move), made.seat
        # Sorted, or their order would tell where they went.
        hand = sorted(added.cards + made.discards, key=lambda card: (-rank_of(card), card))
        moments[-1] = replace(moments[-1], next_seat=seat, next_hand=tuple(hand))
        boards[seat] += added
        discards[seat] += made.discards
        moments.append(
            Moment(
                boards=tuple(boards),
                discards=tuple(discards),
                mover=seat,
                street=1 + sum(each.mover == seat for each in moments),
                added=added,
                thrown=made.discards,
            )
        )
    return moments
