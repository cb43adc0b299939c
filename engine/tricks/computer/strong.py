"""The `strong` player: tries each move in many deals of the unseen cards, played out by `normal`'s rules."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.game import LOOK, Advice, Move
from engine.tricks.bidding import next_bidder
from engine.tricks.computer import blind, normal
from engine.tricks.computer.bids import bids_follow_cards, earnings, usual_bid
from engine.tricks.computer.hints import explained
from engine.tricks.computer.position import (
    BELOW,
    EVERY_SUIT,
    JOKERS,
    SUIT,
    SUIT_OF,
    Choice,
    Position,
    each,
    high,
    low,
)
from engine.tricks.computer.race import LAP, Runner, race
from engine.tricks.computer.stakes import Stakes
from engine.tricks.computer.worlds import worlds
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.views import SeatView

_BLIND_BIDS = 3  # that are tried beside a look


def advise(view: SeatView, rng: Random, hurry: Callable[[], bool]) -> Advice:
    root, usual = Position.seen_in(view), normal.move(view)
    runners = sorted(_runners(view, root, usual), key=lambda runner: runner.move != usual)
    best = race(root, runners, worlds(view, root, rng), Stakes(view).value, hurry)
    return explained(view, best) if len(best.values) >= LAP else Advice(usual)


def _runners(view: SeatView, root: Position, usual: Move) -> list[Runner]:
    cloth = view.public.cloth
    match cloth.phase:
        case "naming":
            return [Runner(call, partial(_name_trump, view, call)) for call in TRUMP_CALLS]
        case "bidding" if view.is_face_down:
            prospects = blind.prospects(view)
            likeliest = sorted(view.legal, key=prospects.__getitem__, reverse=True)[:_BLIND_BIDS]
            runners = [Runner(bid, partial(_bid_blind, view, int(bid))) for bid in likeliest]
            return [Runner(LOOK, partial(_bid, view, None)), *runners]
        case "bidding":
            likeliest = _likeliest_bids(view, root, int(usual))[: 3 if cloth.cards < 7 else 5]
            return [Runner(bid, partial(_bid, view, int(bid))) for bid in likeliest]
    return [Runner(root.written(choice), partial(Position.play, choice=choice)) for choice in _choices(root)]


def _likeliest_bids(view: SeatView, root: Position, usual: int) -> list[Move]:
    cloth = view.public.cloth
    if bids_follow_cards(root.rules, cloth.kind, cloth.cards):
        return sorted(view.legal, key=lambda bid: abs(int(bid) - usual))
    points = earnings(root, cloth, cloth.bids, view.seat)
    return sorted(view.legal, key=lambda bid: -points[int(bid)])


def _choices(root: Position) -> list[Choice]:
    """One card of each run of equals, and a joker high or low: as a plain card it seldom does better."""
    hand = root.hands[root.turn]
    equals: dict[tuple[int, int, bool], Choice] = {}
    for card in each(root.owed()):
        equals.setdefault(
            (SUIT_OF[card], root.live & ~hand & BELOW[card], bool(root.suit and card & root.beaters)), card
        )
    suits = [root.suit] if root.suit else EVERY_SUIT
    return [*equals.values(), *(call(suit) for suit in suits for call in (high, low) if hand & JOKERS)]


def _name_trump(view: SeatView, call: Move, position: Position) -> None:
    position.trumps = SUIT[TRUMP_CALLS[call]]
    _bid(view, None, position)


def _bid_blind(view: SeatView, ours: int, position: Position) -> None:
    position.blind = (*position.blind, view.seat)
    _bid(view, ours, position)


def _bid(view: SeatView, ours: int | None, position: Position) -> None:
    """Make our bid, and let those after us look and bid as `normal` would. With None, so do we."""
    cloth = view.public.cloth
    bids = list(cloth.bids)
    bids[view.seat] = ours
    while (seat := next_bidder(bids, cloth.dealer)) is not None:
        bids[seat] = usual_bid(position, cloth, bids, seat)
    position.set_bids(cloth, bids)
