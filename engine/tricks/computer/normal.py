"""The `normal` player: rules of thumb, and an instant answer."""

from engine.game import Move
from engine.tricks.computer import blind
from engine.tricks.computer.bids import promise, usual_bid
from engine.tricks.computer.play import choose
from engine.tricks.computer.position import SUIT, Position
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.views import SeatView


def move(view: SeatView) -> Move:
    if view.is_face_down:
        prospects = blind.prospects(view)
        return max(prospects, key=prospects.__getitem__)
    cloth, position = view.public.cloth, Position.seen_in(view)

    def tricks_after(call: Move) -> float:
        position.trumps = SUIT[TRUMP_CALLS[call]]
        return promise(position, view.seat)

    match cloth.phase:
        case "naming":
            return max(TRUMP_CALLS, key=tricks_after)
        case "bidding":
            return str(usual_bid(position, cloth, cloth.bids, view.seat))
    return position.written(choose(position))
