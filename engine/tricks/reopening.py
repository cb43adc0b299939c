"""A checked record's deals, laid out to be gone through move by move."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engine.game import Move, Reopened
from engine.tricks.deal import Deal
from engine.tricks.record import Written, blind_seats, lay_out
from engine.tricks.rules import Row, TrickRules


def reopen(rules: TrickRules, rows: Sequence[Row], deals: Sequence[Written]) -> Iterator[Reopened[Deal]]:
    last_winner = None
    for index, written in enumerate(deals):
        if not written.hands:
            last_winner = None
            continue
        start = lay_out(rules, written, written.hands, rows[:index], last_winner)
        trump, is_named = start.cloth.trump, was_trump_named(rules, index, written, start.cloth.players)
        cloth = replace(start.cloth, face_down=tuple(blind_seats(written)), naming=is_named)
        deal = start = replace(start, cloth=replace(cloth, trump=None if is_named else trump))
        plays, moves = iter(written.plays or ()), list[tuple[int, Move]]()
        while (seat := deal.cloth.turn) is not None:
            match deal.cloth.phase:
                case "naming":
                    move: Move | int | None = f"trump:{trump or 'none'}"
                case "bidding":
                    move = written.bids[seat] if written.bids else None
                case _:
                    move = next(plays, None)
            if move is None:
                break
            deal = deal.after(rules, seat, str(move))
            moves.append((seat, str(deal.plays[-1] if deal.plays else move)))
        last_winner = deal.cloth.trick.leader
        yield Reopened(index + 1, start, moves)


def was_trump_named(rules: TrickRules, index: int, written: Written, players: int) -> bool:
    """A record does not say so, and need not follow its rules' schedule."""
    planned = rules.schedule(players)[index : index + 1]
    return not written.turned and any(plan.trump_is_named and plan.cards == written.cards for plan in planned)
