"""A Chinese poker deal as the record writes it, and its checking."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from engine.cards import DECK_52, Card, check_from_deck, read_card
from engine.chinese.board import Board
from engine.chinese.deal import Deal, Placement
from engine.chinese.notation import read_placement
from engine.chinese.rules import Rules
from engine.chinese.sheet import Row, fantasy_streak, show_down, stacks_after
from engine.errors import MalformedError, RuleError, located
from engine.game import Replay
from engine.sheet import Sheet


@dataclass(frozen=True, kw_only=True)
class Written:
    dealer: int
    fantasy: tuple[int, ...] | None = None  # left out, nobody is in fantasy
    boards: tuple[Board, ...] | None = None
    placements: tuple[Placement, ...] | None = None  # of an online deal, in the order they were made
    points: tuple[int, ...] | None = None
    next_fantasy: tuple[int, ...] | None = None  # for a deal without boards, which would tell


def replay(rules: Rules, players: int, deals: Sequence[Written]) -> Replay[Row]:
    rows: list[Row] = []
    reports: list[dict[str, Any]] = []
    stacks = stacks_after(rules, players, rows)
    for number, written in enumerate(deals, start=1):
        with located(deal=number):
            _check_shape(rules, players, written)
            fantasy = written.fantasy or (0,) * players
            recent = rows[-(rules.fantasy_cap or 1) :]  # a longer run of fantasy hands changes nothing
            _check_cap(rules, recent, fantasy)
            boards = tuple(map(_read_board, written.boards or ()))
            if written.placements is not None:
                deal = _play_through(rules, written.dealer, fantasy, written.placements)
                _check_same(boards, deal.boards)
                boards = deal.boards
                if to_act := sorted(deal.to_act(rules)):
                    if number < len(deals):
                        raise RuleError("unfinished-deal")
                    # A record does not hold the cards still to come, so no move can be listed.
                    turn = {"seat": to_act[0], "seats": to_act, "legal": []}
                    return Replay(Sheet(players, tuple(rows)), {"deals": [*reports, {}], "next": turn})
            if boards:
                _check_full(boards)
                rows.append(Row.of(show_down(rules, recent, written.dealer, fantasy, boards, stacks)))
            else:
                rows.append(_bare_row(rules, recent, written, fantasy))
            stacks = stacks and _paid_from(stacks, rows[-1].points)
            reports.append(_report(rows[-1]))
    return Replay(Sheet(players, tuple(rows)), {"deals": reports})


def as_dealt(written: Written, players: int) -> Deal:
    """A checked deal before its first placement."""
    to_come: list[tuple[Card, ...]] = [()] * players
    for made in written.placements or ():
        to_come[made.seat] += _hand_of(made)
    return Deal(written.dealer, written.fantasy or (0,) * players, tuple(to_come), (Board(),) * players)


def _hand_of(made: Placement) -> tuple[Card, ...]:
    return read_placement(made.move).cards + tuple(map(read_card, made.discards))


def _paid_from(stacks: Sequence[int], points: Sequence[int]) -> tuple[int, ...]:
    for seat, stack in enumerate(stacks):
        if stack + points[seat] < 0:
            raise RuleError("over-the-stack", seat=seat, stack=str(stack))
    return tuple(stack + won for stack, won in zip(stacks, points, strict=True))


def _report(row: Row) -> dict[str, Any]:
    details = {"foul": row.foul, "royalties": row.royalties} if row.judged else {}
    return {"points": row.points, **details, "next_fantasy": row.next_fantasy}


def _check_shape(rules: Rules, players: int, written: Written) -> None:
    if not 0 <= written.dealer < players:
        raise MalformedError("no-such-seat", field="dealer", most=players - 1)
    for name in ("fantasy", "boards", "points", "next_fantasy"):
        if (values := getattr(written, name)) and len(values) != players:
            raise MalformedError("one-per-player", field=name, players=players, count=len(values))
    for size in (*(written.fantasy or ()), *(written.next_fantasy or ())):
        if size and size not in rules.fantasy_sizes:
            raise RuleError("fantasy-size", count=size) if rules.has_fantasy else RuleError("no-fantasy-here")


def _check_cap(rules: Rules, rows: Sequence[Row], fantasy: Sequence[int]) -> None:
    for seat, size in enumerate(fantasy):
        if size and not rules.may_stay(streak := fantasy_streak(rows, seat)):
            raise RuleError("fantasy-cap", seat=seat, most=streak)


def _check_full(boards: Sequence[Board]) -> None:
    for seat, board in enumerate(boards):
        with located(move=f"boards[{seat}]"):
            board.check_full()
    check_from_deck((card for board in boards for card in board.cards), DECK_52)


def _check_same(stated: Sequence[Board], played: Sequence[Board]) -> None:
    for seat, board in enumerate(stated):
        if list(map(sorted, board.rows)) != list(map(sorted, played[seat].rows)):
            raise RuleError("board-differs", seat=seat)


def _read_board(board: Board) -> Board:
    return Board(*(tuple(map(read_card, row)) for row in board.rows))


def _bare_row(rules: Rules, rows: Sequence[Row], written: Written, fantasy: tuple[int, ...]) -> Row:
    """A deal written down at a real table with only its points."""
    if not written.points:
        raise MalformedError("missing-field", field="boards")
    if total := sum(written.points):
        raise RuleError("points-sum", total=total)
    row = Row(written.dealer, fantasy, written.points, written.next_fantasy or (0,) * len(fantasy))
    _check_cap(rules, [*rows, row], row.next_fantasy)
    return row


def _play_through(rules: Rules, dealer: int, fantasy: tuple[int, ...], made: Sequence[Placement]) -> Deal:
    players = len(fantasy)
    deal = Deal(dealer, fantasy, ((),) * players, (Board(),) * players)
    dealt: list[Card] = []
    for index, placement in enumerate(made):
        with located(move=f"placements[{index}] = {placement.move[:50]}"):
            if not 0 <= placement.seat < players:
                raise MalformedError("no-such-seat", field="seat", most=players - 1)
            deal.check_turn(rules, placement.seat)
            added, hand = read_placement(placement.move), _hand_of(placement)
            dealt += hand
            check_from_deck(dealt, DECK_52)
            if len(hand) != (due := deal.street(rules, placement.seat).dealt):
                raise RuleError("wrong-hand-size", seat=placement.seat, count=len(hand), cards=due)
            deal = replace(deal, to_come=(hand,) * players).after(rules, placement.seat, added)
    return deal
