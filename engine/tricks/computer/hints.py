"""A searched move's reason, in the figures of the worlds that it was tried in."""

import numpy as np

from engine.arrays import Array
from engine.game import LOOK, Advice, Move
from engine.tricks.computer.aims import aims_by_bid
from engine.tricks.computer.position import Position
from engine.tricks.rules import has_bids
from engine.tricks.views import SeatView


def explained(view: SeatView, move: Move, ends: Position, chances: Array | None = None) -> Advice:
    cloth, seat = view.public.cloth, view.seat

    def mean(figures: Array) -> float:
        return float(np.average(figures, weights=chances))

    def percent_made(seat: int) -> int:
        return round(100 * mean(ends.bids[seat] == ends.taken[seat]))

    made, tricks, points = (
        percent_made(seat),
        round(mean(ends.taken[seat]), 1),
        round(mean(ends.points()[seat]), 1),
    )
    if move == LOOK:
        return Advice(LOOK, "tricks-look", {"points": points})
    if view.is_face_down:
        return Advice(move, "tricks-blind", {"made": made, "points": points})
    if cloth.phase == "naming":
        return Advice(move, "tricks-trump", {"made": made, "tricks": tricks})
    if not has_bids(cloth.kind):
        return Advice(move, "tricks-taken", {"tricks": tricks})
    if not aims_by_bid(view.public.rules, cloth.kind, cloth.cards)[int(ends.bids[seat, 0])].is_the_bid:
        return Advice(move, "tricks-points", {"points": points, "tricks": tricks})
    if cloth.phase == "bidding":
        return Advice(move, "tricks-bid", {"made": made, "tricks": tricks})
    if partners := [other for other in view.public.sheet.side_of(seat) if other != seat]:
        return Advice(move, "tricks-pair", {"made": made, "partner": percent_made(partners[0])})
    if made:
        return Advice(move, "tricks-card", {"made": made, "tricks": tricks})
    return Advice(move, "tricks-taken", {"tricks": tricks})
