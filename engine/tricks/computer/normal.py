"""The `normal` player: no search, and an instant answer."""

import numpy as np

from engine.game import Move
from engine.tricks.computer import blind
from engine.tricks.computer.bids import usual_bids
from engine.tricks.computer.masks import SUIT, laid_out
from engine.tricks.computer.odds import Odds
from engine.tricks.computer.play import choose
from engine.tricks.computer.position import Position
from engine.tricks.deal import TRUMP_CALLS
from engine.tricks.views import SeatView


def move(view: SeatView) -> Move:
    if view.is_face_down:
        prospects = blind.prospects(view)
        return max(prospects, key=prospects.__getitem__)
    cloth, position = view.public.cloth, Position.seen_in(view)
    match cloth.phase:
        case "naming":
            return _trump_call(view, position)
        case "bidding":
            return str(usual_bids(position, cloth, view.seat)[0])
    return position.written(int(choose(position)[0]))


def _trump_call(view: SeatView, position: Position) -> Move:
    """The suit, or none, in which the cards on view are worth most."""
    hand = position.hands[view.seat].repeat(len(TRUMP_CALLS))
    trumps = np.array([SUIT[suit] for suit in TRUMP_CALLS.values()])
    odds = Odds(
        laid_out(hand, len(view.hand)), position.live & ~hand, trumps, position.left, position.players - 1
    )
    return list(TRUMP_CALLS)[int(odds.kept.sum(axis=0).argmax())]
