"""The `strong` player: tries each move in many deals of the unseen cards, played out by `normal`'s rules."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.game import Advice, Move
from engine.tricks.bidding import next_bidder
from engine.tricks.computer import normal
from engine.tricks.computer.bids import usual_bid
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
from engine.tricks.rules import has_bids
from engine.tricks.views import SeatView


def advise(view: SeatView, rng: Random, hurry: Callable[[], bool]) -> Advice:
    root, usual = Position.seen_in(view), normal.move(view)
    runners = sorted(_runners(view, root, usual), key=lambda runner: runner.move != usual)
    best = race(root, view.seat, runners, worlds(view, root, rng), Stakes(view).value, hurry)
    return _explained(view, best) if len(best.values) >= LAP else Advice(usual)


def _runners(view: SeatView, root: Position, usual: Move) -> list[Runner]:
    cloth = view.public.cloth
    match cloth.phase:
        case "naming":
            return [Runner(call, partial(_name_trump, view, call)) for call in TRUMP_CALLS]
        case "bidding":
            nearest = sorted(map(int, view.legal), key=lambda bid: abs(bid - int(usual)))
            return [
                Runner(str(bid), partial(_bid, view, bid)) for bid in nearest[: 3 if cloth.cards < 7 else 5]
            ]
    return [Runner(root.written(choice), partial(Position.play, choice=choice)) for choice in _choices(root)]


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


def _bid(view: SeatView, ours: int | None, position: Position) -> None:
    """Make our bid, and let those after us bid as `normal` would."""
    cloth = view.public.cloth
    bids = list(cloth.bids)
    bids[view.seat] = ours
    while (seat := next_bidder(bids, cloth.dealer)) is not None:
        bids[seat] = usual_bid(position, cloth, bids, seat)
    position.bids = [bid or 0 for bid in bids]


def _explained(view: SeatView, best: Runner) -> Advice:
    cloth, deals = view.public.cloth, len(best.results)
    made = sum(bid == taken for bid, taken in best.results)
    tricks = round(sum(taken for _, taken in best.results) / deals, 1)
    if cloth.phase == "playing" and not (made and has_bids(cloth.kind)):
        return Advice(best.move, "tricks-taken", {"tricks": tricks})
    reason = {"naming": "trump", "bidding": "bid"}.get(cloth.phase, "card")
    return Advice(best.move, f"tricks-{reason}", {"made": round(100 * made / deals), "tricks": tricks})
