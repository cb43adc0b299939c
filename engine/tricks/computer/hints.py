"""A searched move's reason, in the figures of the deals that it was tried on."""

from statistics import fmean

from engine.game import LOOK, Advice
from engine.tricks.computer.race import Runner
from engine.tricks.views import SeatView


def explained(view: SeatView, best: Runner) -> Advice:
    cloth, seat, ends = view.public.cloth, view.seat, best.ends

    def percent_made(seat: int) -> int:
        return round(100 * sum(end.bids[seat] == end.taken[seat] for end in ends) / len(ends))

    made = percent_made(seat)
    tricks = round(fmean(end.taken[seat] for end in ends), 1)
    points = round(fmean(end.points(seat) for end in ends), 1)
    if best.move == LOOK:
        return Advice(LOOK, "tricks-look", {"points": points})
    if view.is_face_down:
        return Advice(best.move, "tricks-blind", {"made": made, "points": points})
    if cloth.phase == "naming":
        return Advice(best.move, "tricks-trump", {"made": made, "tricks": tricks})
    if (bid := ends[0].bids[seat]) is not None and not ends[0].aims[seat].is_the_bid:
        return Advice(best.move, "tricks-points", {"points": points, "tricks": tricks})
    if cloth.phase == "bidding":
        return Advice(best.move, "tricks-bid", {"made": made, "tricks": tricks})
    partners = [other for other in view.public.sheet.side_of(seat) if other != seat]
    if partners and bid is not None:
        return Advice(best.move, "tricks-pair", {"made": made, "partner": percent_made(partners[0])})
    if made:
        return Advice(best.move, "tricks-card", {"made": made, "tricks": tricks})
    return Advice(best.move, "tricks-taken", {"tricks": tricks})
