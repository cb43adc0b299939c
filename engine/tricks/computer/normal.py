"""The `normal` player: rules of thumb, and an instant answer."""

from collections.abc import Sequence

from engine.cards import Card
from engine.game import Move
from engine.tricks.computer.bids import best_bid, expected_tricks, promise
from engine.tricks.computer.play import choose
from engine.tricks.computer.position import SUIT, Position, bits, each
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.views import SeatView


def move(view: SeatView) -> Move:
    position = Position.seen_in(view)
    match view.public.cloth.phase:
        case "naming":
            return _name_trump(view, position)
        case "bidding":
            return str(_bid(view, position))
    return position.written(choose(position))


def _name_trump(view: SeatView, position: Position) -> Move:
    def tricks(call: Move) -> float:
        position.trumps = SUIT[TRUMP_CALLS[call]]
        return promise(position, view.seat, position.hands[view.seat])

    return max(TRUMP_CALLS, key=tricks)


def _bid(view: SeatView, position: Position) -> int:
    rules, cloth = view.public.rules, view.public.cloth
    allowed = [int(bid) for bid in view.legal]
    if cloth.kind == "forehead":
        chance = _forehead_chance(view, position, view.foreheads)
        return max(
            allowed,
            key=lambda bid: (
                chance * rules.points("forehead", 1, bid, 1)
                + (1 - chance) * rules.points("forehead", 1, bid, 0)
            ),
        )
    if cloth.kind == "dark":
        tricks = cloth.cards / cloth.players
    else:
        tricks = expected_tricks(position, view.seat, [bid for bid in cloth.bids if bid is not None])
    return best_bid(rules, cloth.kind, cloth.cards, tricks, allowed)


def _forehead_chance(view: SeatView, position: Position, foreheads: Sequence[Card | None]) -> float:
    """The share of the cards that may be on our forehead which take the trick."""
    position.hands = [bits(position.rules, [card] if card else []) for card in foreheads]
    ours = each(position.live & ~sum(position.hands))
    won = 0
    for card in ours:
        trick = position.copy()
        trick.hands[view.seat] = card
        while trick.left:
            trick.play(choose(trick))
        won += trick.taken[view.seat]
    return won / len(ours)
